//! What a search learns as it goes: which moves do well, and where the evaluation errs.

use super::table::Entry;
use super::tuning::Tuning;
use super::worker::MAX_PLY;
use crate::board::{Board, Cell};
use crate::weights::POLICY_SCALE;

/// No history is larger than this, in the policy's units.
const MAX_HISTORY: i32 = 2 * POLICY_SCALE;
/// An error counts for no more than this many points.
const MAX_ERROR: i32 = 150;
/// A deeper search counts for more, up to this many plies.
const MAX_TRUST: f32 = 6.0;
/// Without a bound, a move that always wins would be corrected until its estimate passed for a win.
const MAX_CORRECTION: f32 = 200.0;

pub(super) struct History {
    /// By colour, by whether a three must be answered, and by cell: how well a move has done.
    moves: [[Vec<i16>; 2]; 2],
    /// By ply, the latest move to refute.
    pub killers: [Cell; MAX_PLY + 1],
    /// By the last move and the side to move, the points that searches add to the evaluation.
    corrections: Vec<[f32; 2]>,
}

impl History {
    pub fn new(board: &Board) -> Self {
        Self {
            moves: [(); 2].map(|()| [(); 2].map(|()| vec![0; board.cell_count()])),
            killers: [Cell::NONE; MAX_PLY + 1],
            corrections: vec![[0.0; 2]; board.cell_count()],
        }
    }

    /// By cell, for the side to move.
    pub fn of_moves(&self, board: &Board) -> &[i16] {
        &self.moves[board.to_move() as usize][usize::from(board.is_threatened())]
    }

    /// Remembers the move that cut a position off, and those tried in vain before it.
    pub fn reward(&mut self, board: &Board, best: Cell, tried: &[Cell], depth: f32, by: &Tuning) {
        let bonus = ((by.history_base + by.history * depth) as i32).min(MAX_HISTORY / 2);
        let shared = (bonus as f32 * by.shared_history) as i32;
        let mover = board.to_move() as usize;
        for (side, kind, bonus) in
            [(mover, usize::from(board.is_threatened()), bonus), (1 - mover, 0, shared)]
        {
            let history = &mut self.moves[side][kind];
            for (cell, change) in tried.iter().map(|&cell| (cell, -bonus)).chain([(best, bonus)]) {
                let old = i32::from(history[cell.index()]);
                history[cell.index()] = (old + change - old * bonus / MAX_HISTORY) as i16;
            }
        }
    }

    #[inline]
    pub fn correction(&self, board: &Board) -> i32 {
        self.corrections[board.recent(0).index()][board.to_move() as usize] as i32
    }

    /// Takes in what a search found, where the corrected evaluation was `estimate`.
    pub fn correct(&mut self, board: &Board, estimate: i32, found: Entry, by: &Tuning) {
        if found.settles(estimate) {
            let error = (found.score - estimate).clamp(-MAX_ERROR, MAX_ERROR) as f32;
            let points = &mut self.corrections[board.recent(0).index()][board.to_move() as usize];
            *points += error * found.depth.min(MAX_TRUST) * by.correction;
            *points = points.clamp(-MAX_CORRECTION, MAX_CORRECTION);
        }
    }
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Game, Rules};

    use super::*;
    use crate::search::Tunings;
    use crate::search::table::Bound;

    #[test]
    fn a_correction_follows_what_searches_show_and_stays_an_estimate() {
        let (board, tuning) = (Board::new(&Game::new(Rules::GOMOKU)), Tunings::default().network);
        let mut history = History::new(&board);
        let mut after = |score, bound| {
            history.correct(
                &board,
                0,
                Entry { best: Cell::NONE, score, depth: 4.0, bound },
                &tuning,
            );
            history.correction(&board)
        };
        assert_eq!([after(100, Bound::Upper), after(-100, Bound::Lower)], [0, 0]);
        assert!((-100..0).contains(&after(-100, Bound::Exact)));
        let most = (0..100_000).map(|_| after(29_990, Bound::Lower)).max();
        assert_eq!(most, Some(MAX_CORRECTION as i32));
    }
}
