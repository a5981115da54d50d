//! Move ordering: hands out a position's moves, the most promising first.

use super::worker::Worker;
use crate::board::Cell;
use crate::weights::POLICY_SCALE;

/// Returns a logarithm that is quick, and the same on every machine. It is within 0.03 of the
/// natural one.
pub(super) fn log(x: f32) -> f32 {
    (x.to_bits() as f32 / (1 << 23) as f32 - 126.96) * std::f32::consts::LN_2
}

/// Returns the odds of a move that is rated so far below the best. It is the inverse of [`log`].
fn odds(below: i32) -> f32 {
    const BITS_PER_UNIT: i32 = ((1 << 23) as f32 * std::f32::consts::LOG2_E) as i32 / POLICY_SCALE;
    f32::from_bits(1.0_f32.to_bits() - (below.min(16 * POLICY_SCALE) * BITS_PER_UNIT) as u32)
}

/// Returns the sum of the packed moves' odds against the top rating. It keeps four sums at once, so
/// that it can use vector instructions.
fn total_odds(moves: &[i32], top: i32) -> f32 {
    let mut sums = [0.0; 4];
    let mut add = |moves: &[i32]| {
        for (sum, &packed) in sums.iter_mut().zip(moves) {
            *sum += odds(top - rating_of(packed));
        }
    };
    let (fours, rest) = moves.as_chunks::<4>();
    for four in fours {
        add(four);
    }
    add(rest);
    sums.iter().sum()
}

/// Packs a rating above a cell, so that moves compare by their ratings and no two are equal.
fn pack(rating: i32, cell: Cell) -> i32 {
    rating << 16 | i32::from(cell.0)
}

fn rating_of(packed: i32) -> i32 {
    packed >> 16
}

fn cell_of(packed: i32) -> Cell {
    Cell(packed as u16)
}

/// The moves of one position. They lie packed at the end of the worker's `rated` list, and are
/// generated only if the table's move causes no cut-off.
pub(super) struct MovePicker {
    /// The transposition table's move, or [`Cell::NONE`].
    first: Cell,
    ply: usize,
    stage: Stage,
    /// Where the moves start in the worker's `rated` list.
    start: usize,
    /// The rating of a move that had all the probability.
    certain: f32,
    /// The last move that was handed out, packed. Those above it have been handed out too.
    last: i32,
}

/// What a picker does next.
#[derive(PartialEq)]
enum Stage {
    First,
    Generate,
    Rest,
}

impl MovePicker {
    pub fn new(worker: &Worker, first: Cell, ply: usize) -> Self {
        let stage = if worker.board.is_empty(first) { Stage::First } else { Stage::Generate };
        Self { first, ply, stage, start: worker.rated.len(), certain: 0.0, last: i32::MAX }
    }

    /// Returns the next move and its surprise, which is minus the logarithm of its probability. The
    /// move may be a foul.
    pub fn next(&mut self, worker: &mut Worker) -> Option<(Cell, f32)> {
        if self.stage == Stage::First {
            self.stage = Stage::Generate;
            return Some((self.first, 0.0));
        }
        if self.stage == Stage::Generate {
            self.stage = Stage::Rest;
            self.generate(worker);
        }
        loop {
            let moves = worker.rated[self.start..].iter();
            let left = moves.map(|&packed| if packed < self.last { packed } else { i32::MIN });
            let best = left.max().filter(|&best| best != i32::MIN)?;
            self.last = best;
            let cell = cell_of(best);
            if cell != self.first {
                let surprise = (self.certain - rating_of(best) as f32) / POLICY_SCALE as f32;
                return Some((cell, surprise));
            }
        }
    }

    /// Drops the moves that are left.
    pub fn finish(self, worker: &mut Worker) {
        worker.rated.truncate(self.start);
    }

    /// Lists the moves, and rates each by the policy, its history and the killer.
    fn generate(&mut self, worker: &mut Worker) {
        let start = worker.cells.len();
        worker.board.push_moves(&mut worker.cells);
        worker.rated.resize(self.start + worker.cells.len() - start, 0);
        let cells = &worker.cells[start..];
        let ratings = &mut worker.rated[self.start..];
        worker.evaluator.rate(&mut worker.board, cells, ratings);
        let history = worker.history.of_moves(&worker.board);
        let killer = worker.history.killers[self.ply];
        let killer_bonus = worker.tuning.killer as i32;
        for (rating, &cell) in ratings.iter_mut().zip(cells) {
            let learned =
                i32::from(history[cell.index()]) + i32::from(cell == killer) * killer_bonus;
            *rating = pack(*rating + learned, cell);
        }
        worker.cells.truncate(start);

        let moves = &worker.rated[self.start..];
        let top = rating_of(moves.iter().copied().max().unwrap_or(0));
        self.certain = top as f32 + log(total_odds(moves, top).max(1.0)) * POLICY_SCALE as f32;
    }
}
