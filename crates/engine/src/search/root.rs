//! Iterative deepening over the moves of the root, and when to end it.

use std::cmp::Reverse;
use std::time::Duration;

use super::pace::Pace;
use super::worker::{EXHAUSTIVE, Node, Worker};
use super::{Analysis, Query, Variation};
use crate::board::Cell;
use crate::score::{DECISIVE, INFINITE, Score, win_at};
use crate::threat::Threat;
use crate::weights::POLICY_SCALE;

const MAX_DEPTH: u32 = 60;
/// Iterations before this one have the whole window.
const ASPIRATION_DEPTH: u32 = 4;
/// A win or a loss is searched for this many more iterations, which may shorten or refute it.
const CONFIRMATIONS: u32 = 6;

#[derive(Clone)]
pub(super) struct RootMove {
    pub cell: Cell,
    /// Added to an estimate, so that a player varies among moves of like value.
    pub noise: i32,
    /// With the noise. Exact for the best moves, and an upper bound for the others.
    score: i32,
    line: Vec<Cell>,
    /// The nodes that have gone on this move.
    nodes: u64,
}

impl RootMove {
    pub fn new(cell: Cell, noise: i32) -> Self {
        Self { cell, noise, score: 0, line: Vec::new(), nodes: 0 }
    }
}

/// Adds to an estimate, and leaves a win or a loss as it is.
fn add_noise(score: i32, by: i32) -> i32 {
    if score.abs() >= DECISIVE { score } else { score + by }
}

pub(super) struct Root<'a> {
    pub worker: Worker<'a>,
    pub moves: Vec<RootMove>,
}

impl Root<'_> {
    /// Searches ever deeper, from this depth, and reports each iteration.
    pub fn deepen(
        &mut self,
        query: &Query,
        first_depth: u32,
        on_iteration: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let wanted = query.lines.clamp(1, self.moves.len());
        let estimate = self.worker.evaluate();
        self.moves.iter_mut().for_each(|root| root.score = estimate + root.noise);
        let mut analysis = self.analysis(0, wanted);
        let (mut pace, mut decided) = (Pace::default(), 0);
        for depth in first_depth..=query.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) {
            let (cell, score) = (self.moves[0].cell, self.moves[0].score);
            for rank in 0..wanted {
                self.aspire(rank, depth);
            }
            if self.worker.meter.is_spent() {
                // Half an iteration can improve on the best move, but cannot rank several.
                if wanted == 1 {
                    analysis = self.analysis(analysis.depth, wanted);
                }
                break;
            }
            self.moves[..wanted].sort_by_key(|root| Reverse(root.score));
            analysis = self.analysis(depth, wanted);
            on_iteration(&analysis);

            let is_decided = analysis.lines.iter().all(|line| line.score.is_decisive());
            decided = if is_decided { decided + 1 } else { 0 };
            pace.note(cell != self.moves[0].cell, score - self.moves[0].score);
            let is_exact = self.worker.board.empty_count() <= EXHAUSTIVE;
            // A count of nodes must give the same move on a slow machine.
            let time = query.limits.time.filter(|_| query.limits.nodes.is_none());
            let is_enough = query.stops_early && self.is_enough(time, &pace);
            if is_exact || is_enough || decided > CONFIRMATIONS {
                break;
            }
        }
        Analysis { nodes: self.worker.meter.nodes(), ..analysis }
    }

    /// Whether a player would move now: there is no choice, or more time is unlikely to change it.
    fn is_enough(&self, time: Option<Duration>, pace: &Pace) -> bool {
        let best = self.moves[0].score;
        let is_forced =
            best > -DECISIVE && self.moves[1..].iter().all(|root| root.score <= -DECISIVE);
        let is_obvious = is_forced || best >= win_at(3);
        let Worker { board, meter, .. } = &self.worker;
        let stones = board.rules().size().area() - board.empty_count();
        let share =
            pace.share(best, stones, self.moves[0].nodes as f32 / meter.nodes().max(1) as f32);
        is_obvious || time.is_some_and(|time| meter.elapsed() >= time.mul_f32(share))
    }

    /// Brings the best of the moves from `rank` on to that rank, widening the window as needed.
    fn aspire(&mut self, rank: usize, depth: u32) {
        let guess = self.moves[rank].score;
        let is_blind = depth < ASPIRATION_DEPTH || guess.abs() >= DECISIVE;
        let mut delta = if is_blind { 2 * INFINITE } else { self.worker.tuning.aspiration as i32 };
        let (mut alpha, mut beta) = (guess - delta, guess + delta);
        loop {
            let node = Node::root(alpha.max(-INFINITE), beta.min(INFINITE), depth as f32);
            let score = self.search_moves(rank, node);
            delta = if score.abs() >= DECISIVE { 2 * INFINITE } else { 2 * delta.min(INFINITE) };
            if self.worker.meter.is_spent() {
                return;
            } else if score <= alpha {
                alpha = score - delta;
            } else if score >= beta {
                beta = score + delta;
            } else {
                return;
            }
        }
    }

    fn search_moves(&mut self, rank: usize, mut node: Node) -> i32 {
        let mover = self.worker.board.to_move();
        let cells: Vec<Cell> = self.moves[rank..].iter().map(|root| root.cell).collect();
        let ratings = self.worker.evaluator.ratings(&mut self.worker.board, &cells);
        let top = ratings.iter().copied().max().unwrap_or(0);
        let mut best = -INFINITE;
        for (earlier, rating) in ratings.into_iter().enumerate() {
            let RootMove { cell, noise, .. } = self.moves[rank + earlier];
            let surprise = (top - rating) as f32 / POLICY_SCALE as f32;
            let reduction = (earlier > 0).then(|| self.worker.reduction(node, earlier, surprise));
            let before = self.worker.meter.nodes();
            let score = if self.worker.board.threat(cell, mover) == Threat::Five {
                self.worker.lines[1].clear();
                win_at(1)
            } else {
                let (alpha, beta) = (add_noise(node.alpha, -noise), add_noise(node.beta, -noise));
                let shifted = Node { alpha, beta, ..node };
                add_noise(self.worker.try_move(cell, shifted, node.depth - 1.0, reduction), noise)
            };
            if self.worker.meter.is_spent() {
                break;
            }
            self.moves[rank + earlier].score = score;
            self.moves[rank + earlier].nodes += self.worker.meter.nodes() - before;
            // A move that is seen to lose gives way even to one that has only failed low.
            let is_escape = best <= -DECISIVE && score > best;
            best = best.max(score);
            if score > node.alpha || is_escape {
                let line = self.worker.lines[1].iter().rev().copied();
                if score > node.alpha || earlier > 0 {
                    self.moves[rank + earlier].line = line.collect();
                }
                self.moves[rank..=rank + earlier].rotate_right(1);
                node.alpha = node.alpha.max(score);
                if score >= node.beta {
                    break;
                }
            }
        }
        best
    }

    fn analysis(&self, depth: u32, wanted: usize) -> Analysis {
        let variation = |root: &RootMove| {
            let cells = [&root.cell].into_iter().chain(&root.line);
            let moves = cells.map(|&cell| self.worker.board.point(cell)).collect();
            Variation { score: Score(add_noise(root.score, -root.noise)), moves }
        };
        let lines = self.moves[..wanted].iter().map(variation).collect();
        Analysis { depth, nodes: self.worker.meter.nodes(), lines }
    }
}
