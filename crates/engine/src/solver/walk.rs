//! Stepping into a move and out again, as both kinds of proof do.

use crate::board::{Board, Cell};
use crate::budget::NodeCounter;

/// A solver that makes moves on a board, and counts them as nodes.
pub(super) trait Walk: Sized {
    fn board_and_counter(&mut self) -> (&mut Board, &mut NodeCounter);

    /// Looks at the position after a move. Returns `None` if the move is a foul.
    #[inline]
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let (board, counter) = self.board_and_counter();
        // A foul counts too, as it can be slow to find.
        counter.count();
        if !board.is_legal(cell) {
            return None;
        }
        board.play(cell);
        let seen = look(self);
        let (board, _) = self.board_and_counter();
        board.undo();
        Some(seen)
    }
}
