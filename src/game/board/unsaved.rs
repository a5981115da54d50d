//! Work that is in no file yet: edited records and positions that have been set up.
//!
//! The board only finds such work, and asks about it. `saving` shows the question.

use bevy::prelude::*;
use wuzi_study::Replay;

use super::{Board, Content};
use crate::ui::intent::Intent;

/// Asks for an intent that clears the board. The player is asked about any unsaved work first.
#[derive(Event, Clone)]
pub struct LeaveBoard(pub Intent);

/// Asks the player what is to become of unsaved work.
#[derive(Event)]
pub struct AskAboutUnsaved {
    /// The work, which is still on the board unless a friend's game has taken its place unasked.
    pub work: Replay,
    /// What the player wanted, which is asked for again if they discard the work.
    pub wanted: Intent,
}

impl Board {
    /// Returns what a save of this board would store: its replay, or the position set up on it.
    pub fn saveable(&self) -> Option<&Replay> {
        match &self.content {
            Content::Replay(replay) => Some(replay),
            Content::Editor(editor) => editor.study(),
            _ => None,
        }
    }

    /// Returns the unsaved work on this board, and then on those that it was opened from.
    pub fn unsaved(&self) -> impl Iterator<Item = &Replay> {
        self.and_earlier().filter_map(Self::saveable).filter(|work| work.is_unsaved())
    }

    /// Says whether this work is among the board's unsaved work.
    pub fn holds_unsaved(&self, work: &Replay) -> bool {
        self.unsaved().any(|held| held.file_id() == work.file_id())
    }

    /// Goes back to the nearest board that has unsaved work.
    pub fn back_to_unsaved(mut self) -> Self {
        while self.has_previous() && !self.saveable().is_some_and(Replay::is_unsaved) {
            self = self.into_previous();
        }
        self
    }

    /// Returns the positions that were set up on this board, and on those that it was opened from.
    pub fn set_up_positions(&self) -> impl Iterator<Item = &Replay> {
        let is_editor = |board: &&Self| matches!(board.content, Content::Editor(_));
        self.and_earlier().filter(is_editor).filter_map(Self::saveable)
    }
}
