//! Undo and redo, and what they mean for a game's identity.

use jiff::ZonedDateTime;
use wuzi_record::{DATE_FORMAT, Ending, Node, OpenRecord};
use wuzi_rules::{Clock, Decision, Opening, Step};

use super::clock::Times;
use super::{Event, LiveGame, Refusal, Seat};

#[derive(Clone, Debug)]
pub(super) enum Change {
    Move(Node),
    /// With the opening as it was before.
    Decision(Opening, Decision),
    Ending(Ending),
}

#[derive(Clone, Debug)]
struct Turn {
    seat: Seat,
    change: Change,
    /// The clocks to go back to or, once the turn is undone, to go forward to.
    times: Times,
}

/// A game as it was when it ended.
#[derive(Clone, Copy, Debug)]
struct Finished {
    id: Option<u64>,
    /// It was resigned, agreed or lost on time, and that ending is the turn with this number.
    declared_at: Option<usize>,
    used_hints: bool,
    used_undo: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Turn>,
    undone: Vec<Turn>,
    /// The finished game that undo has gone back into, until play goes another way.
    reopened: Option<Finished>,
    /// The id under which this game last ended.
    former_id: Option<u64>,
}

impl History {
    /// The turns that led to the end of a record, with their clocks as far as it has them.
    pub fn of(open: &OpenRecord) -> Self {
        let (info, mut done) = (open.info(), Vec::new());
        let mut times = info.clock.map(|clock| Clock::new(clock.control));
        let whole = open.record().whole_opening();
        let (mut so_far, mut stones) = (Opening::new(whole.rule), open.game().setup().len());
        let mut decisions =
            whole.progress(open.game().stone_count()).decisions.into_iter().peekable();
        let seat_to_act = |opening: &Opening, stones, to_move| {
            let step = opening.progress(stones).next();
            Seat::with_color(step.map_or(to_move, Step::actor), opening.is_swapped())
        };
        for index in 0..=open.listed_count() {
            let next = open.listed_move(index);
            let to_move = next.map_or(open.game().to_move(), |(.., played)| played.color);
            while let Some((_, decision)) = decisions.next_if(|&(at, _)| at <= stones) {
                let seat = seat_to_act(&so_far, stones, to_move);
                done.push(Turn { seat, change: Change::Decision(so_far.clone(), decision), times });
                so_far.decide(decision);
            }
            let seat = seat_to_act(&so_far, stones, to_move);
            let Some((_, id, played)) = next else {
                done.extend(info.ending.map(|end| Turn {
                    seat,
                    change: Change::Ending(end),
                    times,
                }));
                break;
            };
            let node = open.record().node(id);
            done.push(Turn { seat, change: Change::Move(node.clone()), times });
            if let (Some(clock), Some(left)) = (&mut times, node.notes().time_left) {
                clock.left[seat.color(false)] = left;
            }
            stones += usize::from(played.point.is_some());
        }
        Self { done, ..Self::default() }
    }
}

impl LiveGame {
    /// The computer's opening move alone is not worth taking back: it would only come again.
    pub fn can_undo(&self) -> bool {
        let counts =
            |turn: &Turn| self.stops_at(turn.seat) || matches!(turn.change, Change::Ending(_));
        self.history.done.iter().any(counts)
    }

    /// Whether this seat has done anything that could be taken back.
    pub fn has_acted(&self, seat: Seat) -> bool {
        self.history.done.iter().any(|turn| turn.seat == seat)
    }

    /// Undoes the last thing that this seat did, and all that came after it.
    pub fn undo_turn_of(&mut self, seat: Seat) -> Result<Event, Refusal> {
        let last = self.history.done.iter().rposition(|turn| turn.seat == seat);
        let kept = last.ok_or(Refusal::NotNow)?;
        while self.history.done.len() > kept {
            self.undo()?;
        }
        self.copy_seats_to_record();
        Ok(Event::Undone)
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Gives the game an id and a date, if it is new or play has left a finished game.
    ///
    /// A finished game that is being undone has no id, as it is only a part of one that is kept.
    pub fn identify(&mut self, now: impl FnOnce() -> ZonedDateTime) {
        if self.info().id.is_none() && self.history.reopened.is_none() {
            let (now, info) = (now(), self.info_mut());
            info.id = u64::try_from(now.timestamp().as_microsecond()).ok();
            info.date = now.strftime(DATE_FORMAT).to_string();
        }
    }

    /// The id that the game had when it last ended, if it was undone after that.
    pub fn former_id(&self) -> Option<u64> {
        self.history.former_id
    }

    /// For a game that was saved without an id, while it was being undone.
    pub fn set_former_id(&mut self, id: Option<u64>) {
        self.history.former_id = id;
    }

    /// Adds a change that has just been made to the history.
    pub(super) fn remember(&mut self, seat: Seat, change: Change) {
        let is_ending = matches!(change, Change::Ending(_));
        self.history.done.push(Turn { seat, change, times: self.clocks.begin_turn() });
        self.history.undone.clear();
        // The same moves with another ending are the same game.
        if let Some(finished) = self.history.reopened.take()
            && is_ending
            && finished.declared_at == Some(self.history.done.len())
        {
            self.info_mut().id = finished.id;
        }
    }

    pub(super) fn make(&mut self, change: &Change) {
        match change {
            Change::Move(node) => self.open.put_back(node),
            Change::Decision(before, decision) => {
                let mut opening = before.clone();
                opening.decide(*decision);
                self.open.record_mut().set_opening(opening);
            }
            Change::Ending(ending) => self.info_mut().ending = Some(*ending),
        }
    }

    pub(super) fn undo(&mut self) -> Result<Event, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NotNow);
        }
        if self.finish().is_some() {
            let (turns, info) = (self.history.done.len(), self.info_mut());
            let declared_at = info.ending.map(|_| turns);
            let (id, used_hints, used_undo) = (info.id.take(), info.used_hints, info.used_undo);
            self.history.reopened = Some(Finished { id, declared_at, used_hints, used_undo });
            self.history.former_id = id;
        }
        while let Some(turn) = self.history.done.pop() {
            match &turn.change {
                Change::Move(_) => _ = self.open.take_back(),
                Change::Decision(before, _) => self.open.record_mut().set_opening(before.clone()),
                Change::Ending(_) => self.info_mut().ending = None,
            }
            let is_enough = self.stops_at(turn.seat) || matches!(turn.change, Change::Ending(_));
            self.history.undone.push(Turn { times: self.clocks.begin_turn_at(turn.times), ..turn });
            if is_enough {
                break;
            }
        }
        self.info_mut().used_undo = true;
        self.after_undo_or_redo();
        Ok(Event::Undone)
    }

    pub(super) fn redo(&mut self) -> Result<Event, Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NotNow);
        }
        while let Some(turn) = self.history.undone.pop() {
            self.make(&turn.change);
            self.history.done.push(Turn { times: self.clocks.begin_turn_at(turn.times), ..turn });
            if self.stops_at(self.to_act()) {
                break;
            }
        }
        let is_over = self.finish().is_some();
        if let Some(finished) = self.history.reopened.take_if(|_| is_over) {
            let info = self.info_mut();
            (info.id, info.used_hints, info.used_undo) =
                (finished.id, finished.used_hints, finished.used_undo);
        }
        self.after_undo_or_redo();
        Ok(Event::Redone)
    }

    /// Undo and redo stop at a person's turn or, between two computers, at any.
    fn stops_at(&self, seat: Seat) -> bool {
        self.is_human(seat) || !self.has_human()
    }

    /// A review was of the game as it ended, so it goes.
    fn after_undo_or_redo(&mut self) {
        for index in 0..self.listed_count() {
            if let Some((_, id, _)) = self.listed_move(index)
                && self.record().node(id).notes().review.is_some()
            {
                self.open.record_mut().notes_mut(id).review = None;
            }
        }
        self.is_paused = !self.has_human();
    }
}
