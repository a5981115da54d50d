//! The live game itself: what it expects, and what each action does to it.

use std::ops::Deref;
use std::time::Duration;

use wuzi_record::{Ending, EndingReason, Finish, Info, NodeId, OpenRecord, Record};
use wuzi_rules::{
    Breach, ByColor, Color, Decision, Game, IllegalMove, Opening, OpeningRule, Point, Progress,
    Rules, Step,
};

use super::clock::Clocks;
use super::history::{Change, History};
use super::seat::Seated;
use super::{Action, BySeat, Event, Expected, Refusal, Seat, Who};

/// An opening rule allows no pass before this many stones are down.
const STONES_BEFORE_PASS: usize = 6;

/// It dereferences to its record, which is one line, open at its end. The record has names, clocks
/// and scores by colour, as files do; they are copied there from the seats after each change.
#[derive(Clone, Debug)]
pub struct LiveGame {
    pub(super) open: OpenRecord,
    pub(super) seats: BySeat<Seated>,
    pub(super) clocks: Clocks,
    pub(super) history: History,
    /// The players change seats for the next game.
    pub(super) alternates: bool,
    pub(super) is_paused: bool,
    draw_offer: Option<Seat>,
}

impl LiveGame {
    /// An empty board. `info` brings names, a clock and the like.
    pub fn new(rules: Rules, players: ByColor<Who>, info: Info) -> Self {
        Self::under(info.swap2.and_then(|swap2| swap2.opening().rule), rules, players, info)
    }

    /// The same, under any opening rule.
    pub fn under(
        opening: Option<OpeningRule>,
        rules: Rules,
        players: ByColor<Who>,
        info: Info,
    ) -> Self {
        let mut record = Record::new(rules);
        record.info = info;
        record.set_opening(Opening::new(opening));
        Self::resume(record, players)
    }

    /// One side has so many stones on the board already.
    pub fn with_handicap(
        (color, count): (Color, u8),
        rules: Rules,
        players: ByColor<Who>,
        info: Info,
    ) -> Self {
        let mut record = Record::from_game(&Game::with_handicap(rules, color, count));
        record.info = info;
        Self::resume(record, players)
    }

    /// Goes on from the end of a record's main line. If the record has more than that line, this
    /// is a new game, without the record's id.
    pub fn resume(mut record: Record, players: ByColor<Who>) -> Self {
        let is_plain_move = |id: NodeId| {
            let node = record.node(id);
            node.played().is_some() && node.notes().setup.is_empty()
        };
        if record.leaf_count() > 1 || !record.line_from(NodeId::ROOT).skip(1).all(is_plain_move) {
            let mut line = Record::from_game(&record.final_position());
            line.info = Info { id: None, ..record.info };
            line.opening = record.opening;
            record = line;
        }
        if record.opening_rule().is_some() {
            record.set_opening(record.whole_opening().ready_to_resume(&record.final_position()));
        }
        let (info, is_swapped) = (&record.info, record.whole_opening().is_swapped());
        let seats = BySeat::from_fn(|seat| {
            let color = seat.color(is_swapped);
            Seated::new(players[color].clone(), &info.players[color], info.series[color])
        });
        let (clocks, open) = (Clocks::new(info.clock, is_swapped), OpenRecord::new(record));
        let history = History::of(&open);
        let mut game = Self {
            open,
            seats,
            clocks,
            history,
            alternates: false,
            is_paused: false,
            draw_offer: None,
        };
        game.copy_seats_to_record();
        game
    }

    /// Between the people and the levels that the record names.
    #[cfg(test)]
    pub fn as_recorded(record: Record) -> Self {
        let players = ByColor::from_fn(|color| Who::named_in(&record.info.players[color]));
        Self::resume(record, players)
    }

    pub fn who(&self, seat: Seat) -> &Who {
        &self.seats[seat].who
    }

    /// Whether a person plays this seat here. One who is far away does not count.
    pub fn is_human(&self, seat: Seat) -> bool {
        *self.who(seat) == Who::Human && !self.seats[seat].is_far
    }

    pub fn has_human(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.is_human(seat))
    }

    /// The person's seat, when one person plays the computer or someone far away.
    pub fn lone_human(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_human(seat) && !self.is_human(!seat))
    }

    /// The seat that resigns or offers a draw from this window: between two people, the one to act.
    pub fn own_seat(&self) -> Seat {
        self.lone_human().unwrap_or(self.to_act())
    }

    /// Until an opening settles the colours, the first seat stands for Black.
    pub fn color_of(&self, seat: Seat) -> Color {
        seat.color(self.is_swapped())
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        Seat::with_color(color, self.is_swapped())
    }

    pub fn opening(&self) -> Opening {
        self.record().whole_opening()
    }

    pub fn progress(&self) -> Progress {
        self.opening().progress(self.game().stone_count())
    }

    /// None once the opening is over.
    pub fn opening_step(&self) -> Option<Step> {
        self.progress().next()
    }

    /// The seat whose turn it is. In an opening it may place stones of both colours.
    pub fn to_act(&self) -> Seat {
        self.seat_of(self.opening_step().map_or(self.game().to_move(), Step::actor))
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The seat whose offer of a draw waits for an answer.
    pub fn draw_offer(&self) -> Option<Seat> {
        self.draw_offer
    }

    pub fn expects(&self) -> Expected {
        match self.opening_step() {
            _ if self.is_paused || self.finish().is_some() => Expected::Nothing,
            Some(Step::Choose(..) | Step::Declare(..)) => Expected::Choice(self.to_act()),
            _ => Expected::Stone(self.to_act()),
        }
    }

    /// What it means to point at the board now.
    pub fn action_at(&self, point: Point) -> Action {
        match self.opening_step() {
            Some(Step::Offer(_)) => Action::Decide(Decision::Offer(point)),
            _ => Action::Place(point),
        }
    }

    /// Whether [`LiveGame::action_at`] would be taken here. In a strict game a foul is, and loses.
    pub fn check(&self, seat: Seat, point: Point) -> Result<(), Refusal> {
        self.check_in_play()?;
        match self.game().check(point) {
            _ if self.expects() == Expected::Choice(seat) => {
                Err(Refusal::Opening(Breach::DecideFirst))
            }
            _ if self.expects() != Expected::Stone(seat) => Err(Refusal::NotNow),
            Err(IllegalMove::Forbidden(_)) if self.info().strict => Ok(()),
            Err(why) => Err(why.into()),
            Ok(()) => self.opening().check(self.game(), point).map_err(Refusal::Opening),
        }
    }

    pub fn can_pass(&self, seat: Seat) -> bool {
        let is_late = self.game().stone_count() >= STONES_BEFORE_PASS;
        self.rules().is_renju()
            && self.expects() == Expected::Stone(seat)
            && (is_late || self.record().opening_rule().is_none())
    }

    /// `now` is measured from any fixed moment. If a flag has fallen by then, the game ends, and
    /// the action comes too late.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        if let Some(flag) = self.charge_time(now) {
            return Ok(vec![flag]);
        }
        let mut events = match action {
            Action::Place(point) => vec![self.place(seat, point)?],
            Action::Pass => vec![self.pass(seat)?],
            Action::Decide(decision) => vec![self.decide(seat, decision)?],
            Action::Resign => self.lose(seat, EndingReason::Resignation).map(|()| Vec::new())?,
            Action::Forfeit => self.lose(seat, EndingReason::Forfeit).map(|()| Vec::new())?,
            Action::OfferDraw => {
                self.check_in_play()?;
                self.draw_offer = Some(seat);
                return Ok(vec![Event::DrawOffered(seat)]);
            }
            Action::AcceptDraw | Action::DeclineDraw if self.draw_offer != Some(!seat) => {
                return Err(Refusal::NotNow);
            }
            Action::AcceptDraw => {
                self.end(seat, Ending { winner: None, reason: EndingReason::Agreement });
                Vec::new()
            }
            Action::DeclineDraw => Vec::new(),
            Action::Undo => vec![self.undo()?],
            Action::Redo => vec![self.redo()?],
            Action::Pause | Action::Resume => {
                self.check_in_play()?;
                self.is_paused = action == Action::Pause;
                return Ok(vec![if self.is_paused { Event::Paused } else { Event::Resumed }]);
            }
        };
        self.copy_seats_to_record();
        let declined = self.draw_offer.take().map(|_| Event::DrawDeclined);
        events.extend(self.finish().map(Event::Ended).or(declined));
        Ok(events)
    }

    /// Charges the time up to `now`, and then runs or stops the clock of whoever is to act. It is
    /// stopped until this starts it. Returns the end of the game, if a flag has fallen.
    pub fn run_clock(&mut self, should_run: bool, now: Duration) -> Option<Event> {
        let flag = self.charge_time(now);
        self.clocks.run(should_run, now);
        flag
    }

    /// Marks a game that goes on as played with help.
    pub fn mark_helped(&mut self) {
        self.info_mut().used_hints |= self.finish().is_none();
    }

    /// Changes the notes on the moves, as a review does.
    pub fn annotate(&mut self, write: impl FnOnce(&mut Record)) {
        write(self.open.record_mut());
    }

    pub(super) fn info_mut(&mut self) -> &mut Info {
        &mut self.open.record_mut().info
    }

    pub(super) fn copy_seats_to_record(&mut self) {
        let seated = |color| &self.seats[self.seat_of(color)];
        let players = ByColor::from_fn(|color| seated(color).player.clone());
        let series = ByColor::from_fn(|color| seated(color).wins);
        let clock = self.clocks.by_color(self.is_swapped());
        let info = self.info_mut();
        (info.players, info.series, info.clock) = (players, series, clock);
    }

    fn is_swapped(&self) -> bool {
        self.opening().is_swapped()
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        self.finish().map_or(Ok(()), |_| Err(IllegalMove::GameOver.into()))
    }

    fn charge_time(&mut self, now: Duration) -> Option<Event> {
        let seat = Some(self.to_act()).filter(|_| self.expects() != Expected::Nothing);
        let flagged = self.clocks.charge(seat, now);
        self.info_mut().clock = self.clocks.by_color(self.is_swapped());
        self.lose(flagged?, EndingReason::Time).ok()?;
        self.draw_offer = None;
        self.finish().map(Event::Ended)
    }

    fn place(&mut self, seat: Seat, point: Point) -> Result<Event, Refusal> {
        self.check(seat, point)?;
        if self.action_at(point) != Action::Place(point) {
            return Err(Refusal::NotNow);
        }
        let (color, is_opening) = (self.game().to_move(), self.opening_step().is_some());
        self.open.play(point)?;
        self.end_move(seat, is_opening);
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

    fn end_move(&mut self, seat: Seat, is_opening: bool) {
        let (at, spent) = (self.at(), self.clocks.turn_time());
        self.press_clock(seat);
        // An opening's stones belong to no colour's clock.
        let left = self.clocks.left(seat).filter(|_| !is_opening);
        let notes = self.open.record_mut().notes_mut(at);
        (notes.spent, notes.time_left) = (Some(spent), left);
        self.remember(seat, Change::Move(self.record().node(at).clone()));
    }

    fn decide(&mut self, seat: Seat, decision: Decision) -> Result<Event, Refusal> {
        let before = self.opening();
        let is_due = self.expects() != Expected::Nothing && self.to_act() == seat;
        if !is_due || !before.allows(self.game().stone_count(), decision) {
            return Err(Refusal::NotNow);
        } else if let Decision::Offer(point) = decision {
            self.check(seat, point)?;
        }
        let change = Change::Decision(before, decision);
        self.make(&change);
        self.press_clock(seat);
        self.remember(seat, change);
        Ok(Event::Decided(seat, decision))
    }

    fn lose(&mut self, seat: Seat, reason: EndingReason) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.end(seat, Ending { winner: Some(self.color_of(!seat)), reason });
        Ok(())
    }

    fn end(&mut self, seat: Seat, ending: Ending) {
        self.make(&Change::Ending(ending));
        self.remember(seat, Change::Ending(ending));
    }

    /// A seat that acts several times running, as in an opening, does so on one turn's time.
    fn press_clock(&mut self, seat: Seat) {
        if self.to_act() != seat {
            self.clocks.press(seat);
        }
    }

    /// The seat that won, if one has.
    pub(super) fn winner(&self) -> Option<Seat> {
        self.finish().and_then(Finish::winner).map(|color| self.seat_of(color))
    }
}

impl Deref for LiveGame {
    type Target = OpenRecord;

    fn deref(&self) -> &OpenRecord {
        &self.open
    }
}
