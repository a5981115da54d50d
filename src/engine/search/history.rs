//! What a search learns as it goes: which moves do well, and where the evaluation errs.

use super::table::Bound;
use super::tuning::Tuning;
use super::worker::MAX_PLY;
use crate::engine::board::{Board, Cell};
use crate::engine::threat::Threat;
use crate::engine::weights::POLICY_SCALE;

/// No history is larger than this, in the policy's units.
const MAX_HISTORY: i32 = 2 * POLICY_SCALE;
/// An error counts for no more than this many points, and its search for no more plies than the next.
const MAX_ERROR: i32 = 150;
const MAX_TRUST: f32 = 6.0;
/// Without a bound, a move that always wins would be corrected until its estimate passed for a win.
const MAX_CORRECTION: f32 = 200.0;

pub(super) struct Lessons {
    /// By colour, by whether a three must be answered, and by cell: how well a move has done.
    history: [[Vec<i16>; 2]; 2],
    /// By ply, the latest move to refute.
    pub killers: [Cell; MAX_PLY + 1],
    /// By the last move and the side to move, the points that searches add to the evaluation.
    corrections: Vec<[f32; 2]>,
}

fn is_threatened(board: &Board) -> usize {
    board.threats(!board.to_move()).has(Threat::Win).into()
}

impl Lessons {
    pub fn new(board: &Board) -> Self {
        Self {
            history: [(); 2].map(|()| [(); 2].map(|()| vec![0; board.cell_count()])),
            killers: [Cell::NONE; MAX_PLY + 1],
            corrections: vec![[0.0; 2]; board.cell_count()],
        }
    }

    /// By cell, for the side to move.
    pub fn history(&self, board: &Board) -> &[i16] {
        &self.history[board.to_move() as usize][is_threatened(board)]
    }

    /// Remembers the move that cut a position off, and those tried in vain before it.
    pub fn reward(&mut self, board: &Board, best: Cell, tried: &[Cell], depth: f32, by: &Tuning) {
        let bonus = ((by.history_base + by.history * depth) as i32).min(MAX_HISTORY / 2);
        let shared = (bonus as f32 * by.shared_history) as i32;
        let mover = board.to_move() as usize;
        for (side, kind, bonus) in [(mover, is_threatened(board), bonus), (1 - mover, 0, shared)] {
            let history = &mut self.history[side][kind];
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

    /// Takes in that a search came to `error` points more than the corrected evaluation.
    pub fn correct(&mut self, board: &Board, error: i32, bound: Bound, depth: f32, by: &Tuning) {
        if bound != if error > 0 { Bound::Upper } else { Bound::Lower } {
            let error = error.clamp(-MAX_ERROR, MAX_ERROR) as f32;
            let points = &mut self.corrections[board.recent(0).index()][board.to_move() as usize];
            *points += error * depth.min(MAX_TRUST) * by.correction;
            *points = points.clamp(-MAX_CORRECTION, MAX_CORRECTION);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::Tunings;
    use crate::rules::{Game, Rules};

    #[test]
    fn a_correction_follows_what_searches_show_and_stays_an_estimate() {
        let (board, tuning) = (Board::new(&Game::new(Rules::GOMOKU)), Tunings::default().network);
        let mut lessons = Lessons::new(&board);
        lessons.correct(&board, 100, Bound::Upper, 4.0, &tuning);
        lessons.correct(&board, -100, Bound::Lower, 4.0, &tuning);
        assert_eq!(lessons.correction(&board), 0);
        lessons.correct(&board, -100, Bound::Exact, 4.0, &tuning);
        assert!((-100..0).contains(&lessons.correction(&board)));
        (0..100_000).for_each(|_| lessons.correct(&board, 29_990, Bound::Lower, 9.0, &tuning));
        assert_eq!(lessons.correction(&board), MAX_CORRECTION as i32);
    }
}
