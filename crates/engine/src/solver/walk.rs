//! Stepping into a move and out again, as both kinds of proof do.

use crate::board::{Board, Cell};
use crate::budget::Meter;

pub(super) trait Walk: Sized {
    fn board_and_meter(&mut self) -> (&mut Board, &mut Meter);

    /// Looks at the position after a move. None if the move is a foul.
    #[inline]
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let (board, meter) = self.board_and_meter();
        // A foul counts too, as it can be slow to find.
        meter.count();
        if !board.is_legal(cell) {
            return None;
        }
        board.play(cell);
        let seen = look(self);
        self.board_and_meter().0.undo();
        Some(seen)
    }
}
