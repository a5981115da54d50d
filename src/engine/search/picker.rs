//! Hands out a position's moves, the most promising first.

use std::sync::LazyLock;

use super::worker::Worker;
use crate::engine::board::Cell;
use crate::engine::weights::POLICY_SCALE;

/// No history is larger than this, in the policy's units.
const MAX_HISTORY: i32 = 2 * POLICY_SCALE;
/// Ratings are turned into probabilities in steps of this size.
const RATING_STEP: i32 = 8;

/// The probability of a move against the best, by how many steps its rating is lower.
static ODDS: LazyLock<[f32; 128]> = LazyLock::new(|| {
    let step = 1.0 - RATING_STEP as f32 / POLICY_SCALE as f32 * 0.94;
    let mut odds = [1.0; 128];
    for index in 1..odds.len() {
        odds[index] = odds[index - 1] * step;
    }
    odds
});

/// A logarithm that is quick, and the same on every machine. It is within 0.03 of the natural one.
pub(super) fn log(x: f32) -> f32 {
    (x.to_bits() as f32 / (1 << 23) as f32 - 126.96) * std::f32::consts::LN_2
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
        Self { first, ply, stage, start: worker.rated.len(), certain: 0.0 }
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
            let moves = &worker.rated[self.start..];
            let best = moves.iter().copied().max()?;
            let index = moves.iter().position(|&rated| rated == best)?;
            worker.rated.swap_remove(self.start + index);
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
        let history = &worker.history[worker.board.to_move() as usize][..];
        let (killer, bonus) = (worker.killers[self.ply], worker.tuning.killer as i32);
        for (rated, &cell) in ratings.iter_mut().zip(cells) {
            let learned = i32::from(history[cell.index()]) + i32::from(cell == killer) * bonus;
            *rated = (*rated + learned) << 16 | i32::from(cell.0);
        }
        worker.cells.truncate(start);

        let (moves, odds) = (&worker.rated[self.start..], &*ODDS);
        let top = moves.iter().copied().max().unwrap_or(0) >> 16;
        let steps = |rated: i32| (top - (rated >> 16)) as usize / RATING_STEP as usize;
        let total: f32 = moves.iter().map(|&rated| odds[steps(rated).min(odds.len() - 1)]).sum();
        self.certain = top as f32 + log(total.max(1.0)) * POLICY_SCALE as f32;
    }
}

impl Worker<'_> {
    /// Remembers the move that cut a position off, and those tried in vain before it.
    pub(super) fn reward(&mut self, best: Cell, tried: &[Cell], depth: f32, ply: usize) {
        self.killers[ply] = best;
        let history = &mut self.history[self.board.to_move() as usize];
        let bonus = ((self.tuning.history * depth) as i32).min(MAX_HISTORY / 2);
        for (cell, change) in tried.iter().map(|&cell| (cell, -bonus)).chain([(best, bonus)]) {
            let old = i32::from(history[cell.index()]);
            history[cell.index()] = (old + change - old * bonus / MAX_HISTORY) as i16;
        }
    }
}
