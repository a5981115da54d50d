//! What each action does to a live game, and when it is refused.

use std::time::Duration;

use wuzi_record::{Ending, EndingReason};
use wuzi_rules::{Decision, IllegalMoveError, OpeningRuleError, Point, Step};

use super::LiveGame;
use super::history::Change;
use crate::{Action, Event, Expected, Refusal, Seat};

/// An opening rule allows no pass before this many stones are down.
const STONES_BEFORE_PASS: usize = 6;

impl LiveGame {
    /// Takes a seat's action, and returns what happened.
    ///
    /// `now` is measured from any fixed moment. If a player has run out of time by then, the game
    /// ends, and the action comes too late.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        if let Some(lost_on_time) = self.charge_time(now) {
            return Ok(vec![lost_on_time]);
        }
        let mut events = Vec::new();
        match action {
            // These three leave the record as it is, and decline no offer of a draw.
            Action::OfferDraw => return Ok(vec![self.offer_draw(seat)?]),
            Action::Pause => return Ok(vec![self.set_paused(true)?]),
            Action::Resume => return Ok(vec![self.set_paused(false)?]),

            Action::Place(point) => events.push(self.place(seat, point)?),
            Action::Pass => events.push(self.pass(seat)?),
            Action::Decide(decision) => events.push(self.decide(seat, decision)?),
            Action::Undo => events.push(self.undo()?),
            Action::Redo => events.push(self.redo()?),
            Action::Resign => self.lose(seat, EndingReason::Resignation)?,
            Action::Forfeit => self.lose(seat, EndingReason::Forfeit)?,
            Action::AcceptDraw => self.accept_draw(seat)?,
            Action::DeclineDraw => self.check_draw_offered_to(seat)?,
        }
        self.copy_seats_to_record();
        let had_draw_offer = self.draw_offer.take().is_some();
        if let Some(finish) = self.finish() {
            events.push(Event::Ended(finish));
        } else if had_draw_offer {
            events.push(Event::DrawDeclined);
        }
        Ok(events)
    }

    /// Gives the game the result that an arbiter has decided, in place of any that was declared. A
    /// game that has ended on the board keeps that result. Returns the end, if it is new.
    pub fn adjudicate(&mut self, winner: Option<Seat>) -> Option<Event> {
        let was_in_play = self.finish().is_none();
        let winner = winner.map(|seat| self.color_of(seat));
        self.end(self.to_act(), Ending { winner, reason: EndingReason::Unstated });
        self.draw_offer = None;
        self.finish().filter(|_| was_in_play).map(Event::Ended)
    }

    /// Returns the action that picking a point means now: an offer, or a stone.
    pub fn action_at(&self, point: Point) -> Action {
        match self.opening_step() {
            Some(Step::Offer(_)) => Action::Decide(Decision::Offer(point)),
            _ => Action::Place(point),
        }
    }

    /// Checks whether a seat may take [`LiveGame::action_at`] at a point. A strict game allows a
    /// foul, which then loses.
    pub fn check(&self, seat: Seat, point: Point) -> Result<(), Refusal> {
        self.check_in_play()?;
        let expected = self.expects();
        if expected == Expected::Choice(seat) {
            return Err(Refusal::Opening(OpeningRuleError::DecideFirst));
        }
        if expected != Expected::Stone(seat) {
            return Err(Refusal::NotNow);
        }
        match self.game().check(point) {
            Err(IllegalMoveError::Forbidden(_)) if self.info().strict => Ok(()),
            Err(why) => Err(why.into()),
            Ok(()) => self.opening().check(self.game(), point).map_err(Refusal::Opening),
        }
    }

    /// Returns whether a seat may pass now.
    pub fn can_pass(&self, seat: Seat) -> bool {
        let is_too_early = self.record().opening_rule().is_some()
            && self.game().stone_count() < STONES_BEFORE_PASS;
        self.rules().is_renju() && self.expects() == Expected::Stone(seat) && !is_too_early
    }

    /// Charges the time up to `now`, and then runs or stops the clock of whoever is to act. The
    /// clock stands still until this starts it. Returns the end of the game, if the time ran out.
    pub fn run_clock(&mut self, should_run: bool, now: Duration) -> Option<Event> {
        let lost_on_time = self.charge_time(now);
        if should_run {
            self.clocks.start(now);
        } else {
            self.clocks.stop();
        }
        lost_on_time
    }

    /// Returns the time that a seat has left, or `None` in a game without clocks.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        self.clocks.left(seat)
    }

    /// Charges the seat to act for the time up to `now`. Returns the end of the game, if its time
    /// ran out.
    fn charge_time(&mut self, now: Duration) -> Option<Event> {
        let elapsed = self.clocks.advance_to(now);
        let seat = self.to_act();
        let mut is_out_of_time = false;
        if let Some(elapsed) = elapsed
            && self.expects() != Expected::Nothing
        {
            self.clocks.charge(seat, elapsed);
            is_out_of_time = self.clocks.has_run_out(seat);
        }
        self.info_mut().clock = self.clocks.by_color(self.is_swapped());
        if !is_out_of_time {
            return None;
        }
        self.lose(seat, EndingReason::Time).ok()?;
        self.draw_offer = None;
        self.finish().map(Event::Ended)
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        if self.finish().is_some() { Err(IllegalMoveError::GameOver.into()) } else { Ok(()) }
    }

    fn place(&mut self, seat: Seat, point: Point) -> Result<Event, Refusal> {
        self.check(seat, point)?;
        if self.action_at(point) != Action::Place(point) {
            return Err(Refusal::NotNow);
        }
        let color = self.game().to_move();
        let is_opening_stone = self.opening_step().is_some();
        self.open.play(point)?;
        self.end_move(seat, is_opening_stone);
        Ok(Event::Placed(seat, point, color))
    }

    fn pass(&mut self, seat: Seat) -> Result<Event, Refusal> {
        if !self.can_pass(seat) {
            return Err(Refusal::NotNow);
        }
        self.open.pass()?;
        self.end_move(seat, false);
        Ok(Event::Passed(seat))
    }

    /// Notes the times on the move that has just been played, and adds it to the history.
    fn end_move(&mut self, seat: Seat, is_opening_stone: bool) {
        let node = self.at();
        let spent = self.clocks.turn_time();
        self.press_clock(seat);
        // An opening's stones belong to no colour's clock.
        let time_left = if is_opening_stone { None } else { self.clocks.left(seat) };
        let notes = self.open.record_mut().notes_mut(node);
        notes.spent = Some(spent);
        notes.time_left = time_left;
        self.remember(seat, Change::Move(self.record().node(node).clone()));
    }

    fn decide(&mut self, seat: Seat, decision: Decision) -> Result<Event, Refusal> {
        let before = self.opening();
        let is_due = self.expects() != Expected::Nothing && self.to_act() == seat;
        if !is_due || !before.allows(self.game().stone_count(), decision) {
            return Err(Refusal::NotNow);
        }
        if let Decision::Offer(point) = decision {
            self.check(seat, point)?;
        }
        let change = Change::Decision { before, decision };
        self.make_change(&change);
        self.press_clock(seat);
        self.remember(seat, change);
        Ok(Event::Decided(seat, decision))
    }

    fn offer_draw(&mut self, seat: Seat) -> Result<Event, Refusal> {
        self.check_in_play()?;
        self.draw_offer = Some(seat);
        Ok(Event::DrawOffered(seat))
    }

    fn accept_draw(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_draw_offered_to(seat)?;
        self.end(seat, Ending { winner: None, reason: EndingReason::Agreement });
        Ok(())
    }

    fn check_draw_offered_to(&self, seat: Seat) -> Result<(), Refusal> {
        if self.draw_offer == Some(!seat) { Ok(()) } else { Err(Refusal::NotNow) }
    }

    fn set_paused(&mut self, is_paused: bool) -> Result<Event, Refusal> {
        self.check_in_play()?;
        self.is_paused = is_paused;
        Ok(if is_paused { Event::Paused } else { Event::Resumed })
    }

    fn lose(&mut self, seat: Seat, reason: EndingReason) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.end(seat, Ending { winner: Some(self.color_of(!seat)), reason });
        Ok(())
    }

    fn end(&mut self, seat: Seat, ending: Ending) {
        let change = Change::Ending(ending);
        self.make_change(&change);
        self.remember(seat, change);
    }

    /// Presses a seat's clock, if its turn is over. A seat that acts several times running, as in
    /// an opening, does so on one turn's time.
    fn press_clock(&mut self, seat: Seat) {
        if self.to_act() != seat {
            self.clocks.press(seat);
        }
    }
}
