//! What a search learns as it goes: which moves do well, and where the evaluation errs.

use super::transposition::Entry;
use super::tuning::Tuning;
use super::worker::MAX_PLY;
use crate::board::{Board, Cell};
use crate::weights::POLICY_SCALE;

/// No history is larger than this, in the policy's units.
const MAX_HISTORY: i32 = 2 * POLICY_SCALE;
/// An error counts for no more than this many points.
const MAX_ERROR: i32 = 150;
/// A deeper search counts for more in a correction, up to this many plies.
const MAX_TRUST: f32 = 6.0;
/// No correction is larger than this. Without a bound, a move that always wins would be corrected
/// until its estimate passed for a win.
const MAX_CORRECTION: f32 = 200.0;

/// The history, killer and correction tables of one thread.
pub(super) struct History {
    /// How well each move has done: by colour, by whether a three must be answered, and by cell.
    moves: [[Vec<i16>; 2]; 2],
    /// The latest move to cause a cut-off, by ply.
    pub killers: [Cell; MAX_PLY + 1],
    /// The points that are added to the evaluation, by the last move and the side to move.
    corrections: Vec<[f32; 2]>,
}

impl History {
    pub fn new(board: &Board) -> Self {
        let by_cell = || vec![0; board.cell_count()];
        Self {
            moves: [[by_cell(), by_cell()], [by_cell(), by_cell()]],
            killers: [Cell::NONE; MAX_PLY + 1],
            corrections: vec![[0.0; 2]; board.cell_count()],
        }
    }

    /// Returns the history of each cell, for the side to move.
    pub fn of_moves(&self, board: &Board) -> &[i16] {
        &self.moves[board.to_move() as usize][usize::from(board.is_threatened())]
    }

    /// Remembers the move that caused a cut-off, and those that were tried in vain before it.
    pub fn reward(
        &mut self,
        board: &Board,
        best: Cell,
        tried: &[Cell],
        depth: f32,
        tuning: &Tuning,
    ) {
        let bonus = ((tuning.history_base + tuning.history * depth) as i32).min(MAX_HISTORY / 2);
        let mover = board.to_move();
        let own = &mut self.moves[mover as usize][usize::from(board.is_threatened())];
        update(own, best, tried, bonus);

        // A good point for one side is often a good one for the other.
        let shared_bonus = (bonus as f32 * tuning.shared_history) as i32;
        let opposing = &mut self.moves[!mover as usize][0];
        update(opposing, best, tried, shared_bonus);
    }

    /// Returns the points to add to the evaluation of the board's position.
    #[inline]
    pub fn correction(&self, board: &Board) -> i32 {
        self.corrections[board.recent(0).index()][board.to_move() as usize] as i32
    }

    /// Adjusts a correction towards what a search found, where the corrected evaluation was
    /// `estimate`.
    pub fn correct(&mut self, board: &Board, estimate: i32, found: Entry, tuning: &Tuning) {
        if found.settles(estimate) {
            let error = (found.score - estimate).clamp(-MAX_ERROR, MAX_ERROR) as f32;
            let points = &mut self.corrections[board.recent(0).index()][board.to_move() as usize];
            *points += error * found.depth.min(MAX_TRUST) * tuning.correction;
            *points = points.clamp(-MAX_CORRECTION, MAX_CORRECTION);
        }
    }
}

/// Takes a bonus from the moves that were tried, and gives it to the best. Each history also
/// decays, which keeps it within [`MAX_HISTORY`].
fn update(history: &mut [i16], best: Cell, tried: &[Cell], bonus: i32) {
    let mut add = |cell: Cell, change: i32| {
        let old = i32::from(history[cell.index()]);
        history[cell.index()] = (old + change - old * bonus / MAX_HISTORY) as i16;
    };
    for &cell in tried {
        add(cell, -bonus);
    }
    add(best, bonus);
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Game, Rules};

    use super::*;
    use crate::search::Tunings;
    use crate::search::transposition::Bound;

    #[test]
    fn a_correction_follows_what_searches_show_and_stays_an_estimate() {
        let board = Board::new(&Game::new(Rules::GOMOKU));
        let tuning = Tunings::default().network;
        let mut history = History::new(&board);
        let mut after = |score, bound| {
            let found = Entry { best: Cell::NONE, score, depth: 4.0, bound };
            history.correct(&board, 0, found, &tuning);
            history.correction(&board)
        };
        assert_eq!([after(100, Bound::Upper), after(-100, Bound::Lower)], [0, 0]);
        assert!((-100..0).contains(&after(-100, Bound::Exact)));
        let most = (0..100_000).map(|_| after(29_990, Bound::Lower)).max();
        assert_eq!(most, Some(MAX_CORRECTION as i32));
    }
}
