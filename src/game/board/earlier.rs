//! The stack of earlier boards.
//!
//! A replay, an editor or an exercise keeps the board that it was opened from, so that Back returns
//! there. A restarted game keeps the game that it replaced, so that Undo does.

use std::iter::successors;

use wuzi_coach::Attempt;
use wuzi_study::{Editor, Replay};

use super::{Board, Content};

/// A restart can be undone for this many moves.
const UNDO_RESTART_MOVES: usize = 4;
/// Two computers move faster, so their restart can be undone for this many.
const UNDO_WATCHED_RESTART_MOVES: usize = 20;

impl Board {
    /// Returns a new board that leads back to this one.
    pub fn leading_to(self, content: Content) -> Self {
        let is_of_strict_game = self.hides_fouls();
        Self { is_of_strict_game, previous: Some(Box::new(self)), ..Self::new(content) }
    }

    /// Returns a replay of what this board shows, which leads back to it.
    pub fn into_replay(self) -> Self {
        let id = self.id;
        let replay = Replay::new(vec![self.record().clone()], 0);
        Self { id, ..self.leading_to(Content::Replay(replay)) }
    }

    /// Returns an editor of the position that this board shows, which leads back to it.
    pub fn into_editor(self) -> Self {
        let editor = Editor::new(self.game());
        self.leading_to(Content::Editor(editor))
    }

    /// Returns the next exercise, if there is one. It leads back to where this board does.
    pub fn into_next_exercise(self) -> Self {
        let Some(next) = self.puzzle().and_then(Attempt::next) else { return self };
        self.replaced_by(Content::Puzzle(Box::new(next)))
    }

    /// Returns a new board that leads back to where this one does.
    pub fn replaced_by(self, content: Content) -> Self {
        Self { previous: self.previous, ..Self::new(content) }
    }

    /// Returns the next game of the series, from which Undo comes back to this one.
    pub fn restarted(mut self) -> Self {
        let Some(game) = self.live() else { return self };
        let mut next = Self::new(Content::Live(Box::new(game.next_game())));
        // A second press of Restart must not push the game that matters out of reach.
        let is_worth_keeping = game.can_undo() || game.can_redo() || game.game().stone_count() > 1;
        if is_worth_keeping {
            self.previous = None;
            next.previous = Some(Box::new(self));
        } else {
            next.previous = self.previous;
        }
        next
    }

    /// Returns the board before this one, or this one if there is none.
    pub fn into_previous(self) -> Self {
        match self.previous {
            Some(previous) => *previous,
            None => self,
        }
    }

    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    /// Returns the live game, or the opened record, that this board is or was opened from.
    pub fn source(&self) -> &Self {
        let is_source = |board: &&Self| board.live().is_some() || !board.has_previous();
        self.and_earlier().find(is_source).unwrap_or(self)
    }

    /// Returns this board, and then each board that it leads back to.
    pub fn and_earlier(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |board| board.previous.as_deref())
    }

    /// Drops the game that a restart replaced, once the new one is under way. It stays in My games.
    pub(super) fn forget_old_restart(&mut self) {
        let limit = if self.is_watched() { UNDO_WATCHED_RESTART_MOVES } else { UNDO_RESTART_MOVES };
        if self.game().moves().len() > limit {
            self.previous = None;
        }
    }
}
