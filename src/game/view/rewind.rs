//! The [`Rewind`], by which the view shows an earlier position of a game that is over.

use bevy::prelude::*;

use crate::game::board::Board;

/// Hides the last stones of the position. The board itself does not change, and keeps its result.
#[derive(Resource, Default)]
pub struct Rewind {
    /// The board's revision that the rewind is for. Any change of position ends it.
    revision: u64,
    stone_count: usize,
}

impl Rewind {
    /// Shows only the first stones of the position that is on the board now.
    pub fn to(stone_count: usize, board: &Board) -> Self {
        Self { revision: board.revision(), stone_count }
    }

    /// Returns the number of stones to show, or `None` if the position is shown as it is.
    pub fn stone_count(&self, board: &Board) -> Option<usize> {
        (self.revision == board.revision()).then_some(self.stone_count)
    }
}
