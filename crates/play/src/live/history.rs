//! Undo and redo, and what they mean for a game's id.

use jiff::ZonedDateTime;
use wuzi_record::{DATE_FORMAT, Ending, Node, RecordCursor};
use wuzi_rules::{Clock, Color, Decision, Opening, Step};

use super::LiveGame;
use super::clock::Times;
use crate::{Event, Refusal, Seat};

/// A change to a game, with all that is needed to undo it and to make it again.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Move(Node),
    Decision { before: Opening, decision: Decision },
    Ending(Ending),
}

/// A change in the history, and the seat that made it.
#[derive(Clone, Debug)]
struct Entry {
    seat: Seat,
    change: Change,
    /// The clocks to go back to or, once the entry is undone, to go forward to.
    times: Times,
}

impl Entry {
    fn is_ending(&self) -> bool {
        matches!(self.change, Change::Ending(_))
    }
}

/// What is remembered of a finished game, so that redo can bring it back as it was.
#[derive(Clone, Copy, Debug)]
struct Finished {
    id: Option<u64>,
    /// If the game was resigned, agreed or lost on time, this is the length of its history.
    declared_at: Option<usize>,
    used_hints: bool,
    used_undo: bool,
}

/// The changes that can be undone, and those that can be redone.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Entry>,
    undone: Vec<Entry>,
    /// The finished game that undo has gone back into, until play goes another way.
    reopened: Option<Finished>,
    /// The id under which this game last ended.
    former_id: Option<u64>,
}

impl History {
    /// Rebuilds the changes that led to the end of a record, with their clocks as far as the
    /// record has them.
    pub fn of(open: &RecordCursor) -> Self {
        let whole_opening = open.record().whole_opening();
        let progress = whole_opening.progress(open.game().stone_count());
        let mut decisions = progress.decisions.into_iter().peekable();

        // These follow the game from its start.
        let mut opening = Opening::new(whole_opening.rule);
        let mut stones = open.game().setup().len();
        let mut times = open.info().clock.map(|clock| Clock::new(clock.control));
        let mut done = Vec::new();

        // Each round adds the decisions before a move, and then that move. The last round has the
        // ending in place of a move.
        for index in 0..=open.listed_count() {
            let next_move = open.listed_move(index);
            let to_move = next_move.map_or(open.game().to_move(), |(.., played)| played.color);
            while let Some((_, decision)) = decisions.next_if(|&(made_at, _)| made_at <= stones) {
                let seat = seat_to_act(&opening, stones, to_move);
                let change = Change::Decision { before: opening.clone(), decision };
                done.push(Entry { seat, change, times });
                opening.decide(decision);
            }
            let seat = seat_to_act(&opening, stones, to_move);
            let Some((_, id, played)) = next_move else {
                if let Some(ending) = open.info().ending {
                    done.push(Entry { seat, change: Change::Ending(ending), times });
                }
                break;
            };
            let node = open.record().node(id);
            done.push(Entry { seat, change: Change::Move(node.clone()), times });
            if let Some(clock) = &mut times
                && let Some(left) = node.notes().time_left
            {
                clock.left[seat.starting_color()] = left;
            }
            if played.point.is_some() {
                stones += 1;
            }
        }
        Self { done, ..Self::default() }
    }
}

/// Returns whose turn it is when an opening has come this far, with this many stones down.
fn seat_to_act(opening: &Opening, stones: usize, to_move: Color) -> Seat {
    let step = opening.progress(stones).next();
    let color = step.map_or(to_move, Step::actor);
    Seat::with_color(color, opening.is_swapped())
}

impl LiveGame {
    /// Returns whether there is anything to undo. The computer's first move alone does not count,
    /// as it would only be played again.
    pub fn can_undo(&self) -> bool {
        self.history.done.iter().any(|entry| self.undo_stops_at(entry))
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Returns whether this seat has done anything that could be taken back.
    pub fn has_acted(&self, seat: Seat) -> bool {
        self.history.done.iter().any(|entry| entry.seat == seat)
    }

    /// Undoes the last thing that this seat did, and all that came after it.
    pub fn undo_turn_of(&mut self, seat: Seat) -> Result<Event, Refusal> {
        let last_entry = self.history.done.iter().rposition(|entry| entry.seat == seat);
        let entries_kept = last_entry.ok_or(Refusal::NotNow)?;
        while self.history.done.len() > entries_kept {
            self.undo()?;
        }
        self.copy_seats_to_record();
        Ok(Event::Undone)
    }

    /// Gives the game an id and a date, if it is new or play has branched off a finished game.
    ///
    /// A finished game that is being undone has no id, as it is only a part of one that is kept.
    pub fn identify(&mut self, now: impl FnOnce() -> ZonedDateTime) {
        if self.info().id.is_some() || self.history.reopened.is_some() {
            return;
        }
        let now = now();
        let info = self.info_mut();
        info.id = u64::try_from(now.timestamp().as_microsecond()).ok();
        info.date = now.strftime(DATE_FORMAT).to_string();
    }

    /// Returns the id that the game had when it last ended, if it was undone after that.
    pub fn former_id(&self) -> Option<u64> {
        self.history.former_id
    }

    /// Restores the former id of a game that was saved while it was being undone, and so had no id.
    pub fn set_former_id(&mut self, id: Option<u64>) {
        self.history.former_id = id;
    }

    /// Adds a change that has just been made to the history.
    pub(super) fn remember(&mut self, seat: Seat, change: Change) {
        let entry = Entry { seat, change, times: self.clocks.begin_turn() };
        let is_ending = entry.is_ending();
        self.history.done.push(entry);
        self.history.undone.clear();
        // The same moves with another ending are the same game.
        if let Some(finished) = self.history.reopened.take()
            && is_ending
            && finished.declared_at == Some(self.history.done.len())
        {
            self.info_mut().id = finished.id;
        }
    }

    /// Writes a change to the record.
    pub(super) fn make_change(&mut self, change: &Change) {
        match change {
            Change::Move(node) => self.open.put_back(node),
            Change::Decision { before, decision } => {
                let mut opening = before.clone();
                opening.decide(*decision);
                self.open.record_mut().set_opening(opening);
            }
            Change::Ending(ending) => self.info_mut().ending = Some(*ending),
        }
    }

    /// Takes the latest change out of the record.
    fn revert_change(&mut self, change: &Change) {
        match change {
            Change::Move(_) => {
                self.open.take_back();
            }
            Change::Decision { before, .. } => self.open.record_mut().set_opening(before.clone()),
            Change::Ending(_) => self.info_mut().ending = None,
        }
    }

    pub(super) fn undo(&mut self) -> Result<Event, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NotNow);
        }
        if self.finish().is_some() {
            self.reopen();
        }
        while let Some(mut entry) = self.history.done.pop() {
            self.revert_change(&entry.change);
            let is_far_enough = self.undo_stops_at(&entry);
            entry.times = self.clocks.begin_turn_at(entry.times);
            self.history.undone.push(entry);
            if is_far_enough {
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
        while let Some(mut entry) = self.history.undone.pop() {
            self.make_change(&entry.change);
            entry.times = self.clocks.begin_turn_at(entry.times);
            self.history.done.push(entry);
            if self.stops_at_turn_of(self.to_act()) {
                break;
            }
        }
        if self.finish().is_some()
            && let Some(finished) = self.history.reopened.take()
        {
            let info = self.info_mut();
            info.id = finished.id;
            info.used_hints = finished.used_hints;
            info.used_undo = finished.used_undo;
        }
        self.after_undo_or_redo();
        Ok(Event::Redone)
    }

    /// Takes the id from a finished game that is about to be undone, and remembers how it stood.
    fn reopen(&mut self) {
        let entries = self.history.done.len();
        let info = self.info_mut();
        let finished = Finished {
            id: info.id.take(),
            declared_at: info.ending.is_some().then_some(entries),
            used_hints: info.used_hints,
            used_undo: info.used_undo,
        };
        self.history.reopened = Some(finished);
        self.history.former_id = finished.id;
    }

    /// Returns whether undo goes no further once it has taken this entry back.
    fn undo_stops_at(&self, entry: &Entry) -> bool {
        entry.is_ending() || self.stops_at_turn_of(entry.seat)
    }

    /// Returns whether undo and redo stop at this seat's turn. They stop at a person's turn or,
    /// between two computers, at any.
    fn stops_at_turn_of(&self, seat: Seat) -> bool {
        self.is_human(seat) || !self.has_human()
    }

    /// Drops any review, which was of the game as it ended, and pauses a game between computers.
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
