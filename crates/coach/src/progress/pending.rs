//! The finished games that the coach has still to go through for drills.

use serde::{Deserialize, Serialize};
use wuzi_rules::Color;

use super::Progress;

/// A finished game that is waiting to be gone through for drills.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PendingGame {
    /// The game's id, which names its file in My games.
    pub id: u64,
    /// The colour that the player had.
    pub color: Color,
}

impl Progress {
    /// Returns the games that are waiting, the oldest first.
    pub fn pending_games(&self) -> &[PendingGame] {
        &self.pending
    }

    /// Puts a game at the end of the queue, even if it was waiting already.
    pub fn add_pending_game(&mut self, game: PendingGame) {
        self.remove_pending_game(game.id);
        self.pending.push(game);
    }

    pub fn remove_pending_game(&mut self, id: u64) {
        self.pending.retain(|game| game.id != id);
    }
}
