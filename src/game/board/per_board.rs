//! A value, such as the zoom, that comes back when the player returns to its board.

use std::collections::BTreeMap;

use super::Board;

/// Keeps a value for each board that the player can still go back to.
pub struct PerBoard<T> {
    /// The id of the board that the value in use belongs to.
    current_id: u64,
    saved: BTreeMap<u64, T>,
}

impl<T> PerBoard<T> {
    /// Says whether the board has been replaced since the last [`Self::switch_to`].
    pub fn is_other_board(&self, board: &Board) -> bool {
        self.current_id != board.id
    }

    /// Saves the value of the board that was left, and returns any that was saved for this one.
    pub fn switch_to(&mut self, board: &Board, old_value: T) -> Option<T> {
        self.saved.insert(self.current_id, old_value);
        self.saved.retain(|&id, _| board.and_earlier().any(|earlier| earlier.id == id));
        self.current_id = board.id;
        self.saved.remove(&board.id)
    }
}

impl<T> Default for PerBoard<T> {
    fn default() -> Self {
        Self { current_id: 0, saved: BTreeMap::new() }
    }
}
