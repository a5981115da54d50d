//! The finished games that the coach has still to go through for drills.

use serde::{Deserialize, Serialize};
use wuzi_rules::Color;

use super::Results;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwedGame {
    /// The game's id, which names its file in My games.
    pub id: u64,
    /// The colour that the player had.
    pub color: Color,
}

impl Results {
    /// The games that are waiting, the oldest first.
    pub fn owed(&self) -> &[OwedGame] {
        &self.owed
    }

    pub fn owe(&mut self, game: OwedGame) {
        self.cancel_owed(game.id);
        self.owed.push(game);
    }

    pub fn cancel_owed(&mut self, id: u64) {
        self.owed.retain(|game| game.id != id);
    }
}
