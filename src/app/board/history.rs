//! Undo and redo in a live game, and taking back a restart.

use std::time::Duration;

use super::Board;
use crate::record::{Ending, Node, NodeId};
use crate::rules::{Color, Swap2, Swap2Choice};

/// For how many moves a restart can be undone. Two computers get through them sooner.
const GRACE_MOVES: usize = 4;
const WATCHED_GRACE_MOVES: usize = 20;

/// Something that was undone.
#[derive(Clone)]
pub(super) enum Step {
    Move(Node),
    Choice(Swap2Choice),
    Ending(Ending),
}

impl Board {
    /// Starts the next game, and keeps this one for [`Board::undo`].
    pub fn restart(&mut self) {
        let next = self.next_game();
        let mut old = std::mem::replace(self, next);
        // A second press must not push the game that matters out of reach.
        let is_worth_keeping =
            old.has_step_to_undo() || old.can_redo() || old.game.stone_count() > 1;
        let earlier = old.previous.take();
        self.previous = if is_worth_keeping { Some(Box::new(old)) } else { earlier };
    }

    /// Once the new game is under way, undo belongs to it. The old one is in My games.
    pub(super) fn forget_restart(&mut self) {
        let grace = if self.has_human() { GRACE_MOVES } else { WATCHED_GRACE_MOVES };
        self.previous.take_if(|_| self.game.moves().len() > grace);
    }

    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    /// Returns to the game that a restart replaced, or that this replay came from.
    pub fn restore_previous(&mut self) {
        if let Some(previous) = self.previous.take() {
            *self = *previous;
            self.touch();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.has_previous() || self.has_step_to_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to the last thing that a person did. Two computers go back one move, and wait.
    pub fn undo(&mut self) {
        let is_watched = !self.has_human() && !self.held && self.finish().is_none();
        let is_fresh_restart = self.has_previous() && is_watched;
        if is_fresh_restart || !self.has_step_to_undo() {
            return self.restore_previous();
        }
        // The finished game stays as it was filed. If play goes another way, that is a new one.
        if self.finish().is_some() {
            self.finished_id = self.record.info.id.take();
        }
        while let Some(step) = self.step_back() {
            let was_ending = matches!(step, Step::Ending(_));
            self.undone.push(step);
            if was_ending || self.is_stopping_point() {
                break;
            }
        }
        self.record.info.used_undo = true;
        self.settle();
    }

    pub fn redo(&mut self) {
        if !self.can_redo() {
            return;
        }
        while let Some(step) = self.undone.pop() {
            self.step_forward(step);
            if self.is_stopping_point() {
                break;
            }
        }
        if self.finish().is_some() {
            self.record.info.id = self.record.info.id.or(self.finished_id);
        }
        self.settle();
    }

    fn is_stopping_point(&self) -> bool {
        !self.has_human() || self.is_human(self.actor())
    }

    /// The computer's opening move alone is not worth taking back: it would only come again.
    fn has_step_to_undo(&self) -> bool {
        let moves = self.game.moves();
        let by_person = match (self.lone_human(), self.info().swap2) {
            (None, _) => !moves.is_empty(),
            (Some(seat), None) => moves.iter().any(|played| played.color == seat),
            (Some(seat), Some(swap2)) => {
                let has_opened = (seat == Color::Black) != swap2.is_swapped();
                if has_opened { !moves.is_empty() } else { swap2 != Swap2::default() }
            }
        };
        by_person || self.info().ending.is_some()
    }

    fn step_back(&mut self) -> Option<Step> {
        let info = &mut self.record.info;
        if let Some(ending) = info.ending.take() {
            return Some(Step::Ending(ending));
        }
        if let Some(swap2) = &mut info.swap2 {
            let was_swapped = swap2.is_swapped();
            if let Some(choice) = swap2.take_back(self.game.stone_count()) {
                if swap2.is_swapped() != was_swapped {
                    self.change_seats();
                }
                return Some(Step::Choice(choice));
            }
        }
        self.game.undo()?;
        self.depth -= 1;
        self.line.end_at(self.depth);
        self.record.pop().map(Step::Move)
    }

    fn step_forward(&mut self, step: Step) {
        match step {
            Step::Ending(ending) => self.record.info.ending = Some(ending),
            Step::Choice(choice) => {
                self.apply_choice(choice);
            }
            Step::Move(node) => {
                if node.apply(&mut self.game).is_ok() {
                    let id = self.extend_line();
                    *self.record.notes_mut(id) = node.notes().clone();
                }
            }
        }
    }

    /// Sets the clocks to what they showed here, and drops a review of a game that has changed.
    fn settle(&mut self) {
        if let Some(mut clock) = self.info().clock {
            for color in Color::BOTH {
                let moves = (0..self.listed_count()).rev().filter_map(|n| self.listed_move(n));
                let own_moves = moves.filter(|(.., played)| played.color == color);
                let mut left =
                    own_moves.filter_map(|(_, id, _)| self.record.node(id).notes().time_left);
                // A Swap2 opening's stones belong to no clock, and its time stays spent.
                let has_opening = self.info().swap2.is_some() && !clock.has_flagged(color);
                let at_first =
                    if has_opening { clock.left[color] } else { clock.control.initial() };
                clock.left[color] = left.next().unwrap_or(at_first);
            }
            self.record.info.clock = Some(clock);
        }
        let is_reviewed = |id: &NodeId| self.record.node(*id).notes().review.is_some();
        for id in self.line.iter().copied().filter(is_reviewed).collect::<Vec<_>>() {
            self.record.notes_mut(id).review = None;
        }
        self.held = !self.has_human();
        self.thought = Duration::ZERO;
        self.touch();
    }
}
