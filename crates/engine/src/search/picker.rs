//! Hands out a position's moves, the most promising first.

use super::worker::Worker;
use crate::board::Cell;
use crate::weights::POLICY_SCALE;

/// A logarithm that is quick, and the same on every machine. It is within 0.03 of the natural one.
pub(super) fn log(x: f32) -> f32 {
    (x.to_bits() as f32 / (1 << 23) as f32 - 126.96) * std::f32::consts::LN_2
}

/// The odds of a move that is rated so far below the best: the inverse of [`log`].
fn odds(below: i32) -> f32 {
    const BITS_PER_UNIT: i32 = ((1 << 23) as f32 * std::f32::consts::LOG2_E) as i32 / POLICY_SCALE;
    f32::from_bits(1.0_f32.to_bits() - (below.min(16 * POLICY_SCALE) * BITS_PER_UNIT) as u32)
}

/// The sum of the moves' odds against the best. Four sums at once can use vector instructions.
fn total_odds(moves: &[i32], top: i32) -> f32 {
    let mut sums = [0.0; 4];
    let mut add = |moves: &[i32]| {
        sums.iter_mut().zip(moves).for_each(|(sum, rated)| *sum += odds(top - (rated >> 16)));
    };
    let (fours, rest) = moves.as_chunks::<4>();
    fours.iter().for_each(|four| add(four));
    add(rest);
    sums.iter().sum()
}

/// The moves of one position. They lie at the end of the worker's `rated` list, each as a rating
/// above a cell, and are made only if the table's move does not cut the position off.
pub(super) struct Picker {
    first: Cell,
    ply: usize,
    stage: Stage,
    start: usize,
    /// The rating of a move that had all the probability.
    certain: f32,
    /// The last move that was handed out, with its rating. Those above it have been too.
    last: i32,
}

#[derive(PartialEq)]
enum Stage {
    First,
    Generate,
    Rest,
}

impl Picker {
    pub fn new(worker: &Worker, first: Cell, ply: usize) -> Self {
        let stage = if worker.board.is_empty(first) { Stage::First } else { Stage::Generate };
        Self { first, ply, stage, start: worker.rated.len(), certain: 0.0, last: i32::MAX }
    }

    /// The next move, and minus the logarithm of its probability. It may be a foul.
    pub fn next(&mut self, worker: &mut Worker) -> Option<(Cell, f32)> {
        if self.stage == Stage::First {
            self.stage = Stage::Generate;
            return Some((self.first, 0.0));
        } else if self.stage == Stage::Generate {
            self.stage = Stage::Rest;
            self.generate(worker);
        }
        loop {
            let moves = worker.rated[self.start..].iter();
            let left = moves.map(|&rated| if rated < self.last { rated } else { i32::MIN });
            let best = left.max().filter(|&best| best != i32::MIN)?;
            self.last = best;
            let cell = Cell(best as u16);
            if cell != self.first {
                return Some((cell, (self.certain - (best >> 16) as f32) / POLICY_SCALE as f32));
            }
        }
    }

    /// Drops the moves that are left.
    pub fn finish(self, worker: &mut Worker) {
        worker.rated.truncate(self.start);
    }

    fn generate(&mut self, worker: &mut Worker) {
        let start = worker.cells.len();
        worker.board.push_moves(&mut worker.cells);
        worker.rated.resize(self.start + worker.cells.len() - start, 0);
        let (cells, ratings) = (&worker.cells[start..], &mut worker.rated[self.start..]);
        worker.evaluator.rate(&mut worker.board, cells, ratings);
        let history = worker.history.of_moves(&worker.board);
        let (killer, bonus) = (worker.history.killers[self.ply], worker.tuning.killer as i32);
        for (rated, &cell) in ratings.iter_mut().zip(cells) {
            let learned = i32::from(history[cell.index()]) + i32::from(cell == killer) * bonus;
            *rated = (*rated + learned) << 16 | i32::from(cell.0);
        }
        worker.cells.truncate(start);

        let moves = &worker.rated[self.start..];
        let top = moves.iter().copied().max().unwrap_or(0) >> 16;
        self.certain = top as f32 + log(total_odds(moves, top).max(1.0)) * POLICY_SCALE as f32;
    }
}
