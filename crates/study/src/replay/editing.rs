//! Makes, undoes and redoes a replay's edits.

use std::sync::Arc;

use wuzi_record::{LeftOut, Record, RuleSource};
use wuzi_rules::{IllegalMoveError, Point, Rule};

use super::Replay;
use crate::history::{AppliedEdit, EditEntry, NodePath};
use crate::saving::fresh_id;
use crate::{Change, GameFile};

impl Replay {
    /// Follows the record's move on this point, or adds it as a variation. A move to a position that
    /// the record has in another order is followed too, and adds nothing.
    pub fn try_move(&mut self, point: Point) -> Result<(), IllegalMoveError> {
        let is_in_record =
            self.continuations().any(|(_, next)| next.and_then(|next| next.point) == Some(point));
        if !is_in_record {
            self.game().check(point)?;
        }
        if is_in_record || self.position_info.moves.contains(&point) {
            self.pass_through(&[point]);
        } else {
            self.edit(Change::Moves(vec![point]));
        }
        Ok(())
    }

    /// Makes an edit at the position shown, and returns whether it has changed anything.
    pub fn edit(&mut self, change: Change) -> bool {
        self.apply(change, &mut LeftOut::default())
    }

    /// Merges a file's games. Returns whether that has changed anything, and what it has left out.
    pub fn merge(&mut self, file: Arc<GameFile>) -> (bool, LeftOut) {
        let mut left_out = LeftOut::default();
        let is_changed = self.apply(Change::Merge(file), &mut left_out);
        (is_changed, left_out)
    }

    fn apply(&mut self, change: Change, left_out: &mut LeftOut) -> bool {
        let shown_before = self.at();
        let entry = self.entry(change);
        let original = &self.games[self.index];
        let (patch, shown_after) =
            entry.change.apply(self.open.record_mut(), shown_before, original, left_out);
        let is_changed = !patch.is_empty();
        if is_changed {
            self.history.done.push(AppliedEdit {
                id: fresh_id(),
                entry,
                patch,
                shown_before,
                shown_after,
            });
            self.history.undone.clear();
        }
        self.visit(shown_after);
        is_changed
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(mut edit) = self.history.done.pop() {
            self.show_game(edit.entry.game);
            edit.patch.toggle(self.open.record_mut());
            self.visit(edit.shown_before);
            self.history.undone.push(edit);
        }
    }

    pub fn redo(&mut self) {
        if let Some(mut edit) = self.history.undone.pop() {
            self.show_game(edit.entry.game);
            edit.patch.toggle(self.open.record_mut());
            self.visit(edit.shown_after);
            self.history.done.push(edit);
        }
    }

    /// Returns a number that differs for each state of the edits.
    pub fn edit_id(&self) -> u64 {
        self.history.latest_id()
    }

    /// Describes a change at the position shown, without making it.
    pub(crate) fn entry(&self, change: Change) -> EditEntry {
        let at = NodePath::to(self.record(), self.at());
        EditEntry { game: self.index, rule: self.rules().rule(), at, change }
    }

    /// Lists the edits that stand, with the latest last.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &EditEntry> {
        self.history.done.iter().map(|edit| &edit.entry)
    }

    /// Opens a file, and makes these edits on it again. The error is the number, from 1, of the first
    /// edit that does not fit.
    pub(crate) fn with_edits(
        file: GameFile,
        edits: impl IntoIterator<Item = EditEntry>,
    ) -> Result<Self, usize> {
        let mut replay = Self::from_file(file);
        for (number, EditEntry { game, rule, at, change }) in (1_usize..).zip(edits) {
            replay.return_to(game, rule, &at).ok_or(number)?;
            replay.edit(change);
        }
        Ok(replay)
    }

    /// Goes to a place in a file that has been read again, or returns `None` if the file lacks it.
    pub(super) fn return_to(&mut self, game: usize, rule: Rule, path: &NodePath) -> Option<()> {
        self.show_game(game)?;
        if rule != self.rules().rule() {
            self.annotate(|record| record.set_rule(rule, RuleSource::Assumed));
        }
        let node = path.follow(self.open.record_mut())?;
        self.visit(node);
        Some(())
    }

    /// Changes the notes or the details, as a review does. It is no edit, so the original changes too.
    pub fn annotate(&mut self, write: impl Fn(&mut Record)) {
        write(self.open.record_mut());
        write(&mut Arc::make_mut(&mut self.games)[self.index]);
    }

    /// Marks one of the player's own games as played with help, if it can still go on.
    pub fn mark_helped(&mut self) {
        if self.info().id.is_some() && self.original().result().is_none() {
            self.annotate(|record| record.info.used_hints = true);
        }
    }
}
