//! Something of the window's, such as the zoom, that comes back with the board that it belongs to.

use super::Board;

pub struct PerBoard<T> {
    shown: u64,
    kept: Vec<(u64, T)>,
}

impl<T> PerBoard<T> {
    /// Says whether another board is shown than before. If so, keeps this value for the old one.
    pub fn leave(&mut self, board: &Board, value: T) -> bool {
        let old = std::mem::replace(&mut self.shown, board.id);
        if old != board.id {
            self.kept.push((old, value));
            self.kept.retain(|(id, _)| board.and_earlier().any(|board| board.id == *id));
        }
        old != board.id
    }

    /// What was kept for this board.
    pub fn take(&mut self, board: &Board) -> Option<T> {
        self.kept.extract_if(.., |(id, _)| *id == board.id).last().map(|(_, value)| value)
    }
}

impl<T> Default for PerBoard<T> {
    fn default() -> Self {
        Self { shown: 0, kept: Vec::new() }
    }
}
