//! Iterative deepening over the moves of the root, and when to end it.

use std::cmp::Reverse;

use super::query::Ending;
use super::time_manager::TimeManager;
use super::worker::{EXHAUSTIVE, Node, Worker};
use super::{Analysis, Query, Variation};
use crate::board::Cell;
use crate::budget::Limits;
use crate::score::{DECISIVE, INFINITE, Score, win_at};
use crate::threat::Threat;
use crate::weights::POLICY_SCALE;

const MAX_DEPTH: u32 = 60;
/// Aspiration windows are used from this depth on.
const ASPIRATION_DEPTH: u32 = 4;
/// A win or a loss is searched for this many more iterations, which may shorten or refute it.
const CONFIRMATIONS: u32 = 6;
/// A move of the root, and what the iterations so far have found out about it.
#[derive(Clone)]
pub(super) struct RootMove {
    cell: Cell,
    /// A bonus that is added to an estimate, so that a player varies among moves of like value.
    pub noise: i32,
    /// How many of the opponent's winning points the move spoils. It breaks ties between moves that
    /// lose, and is 0 unless the query asks for that.
    pub blocks: usize,
    /// The score with the noise. It is exact for the best moves, and an upper bound for the others.
    score: i32,
    /// The principal variation after the move.
    line: Vec<Cell>,
    /// The nodes that have gone on this move.
    nodes: u64,
}

impl RootMove {
    pub fn new(cell: Cell) -> Self {
        Self { cell, noise: 0, blocks: 0, score: 0, line: Vec::new(), nodes: 0 }
    }
}

/// Adds to an estimate, and leaves a win or a loss as it is.
fn add_noise(score: i32, by: i32) -> i32 {
    if score.abs() >= DECISIVE { score } else { score + by }
}

/// One thread's search of the root.
pub(super) struct Root<'a> {
    pub worker: Worker<'a>,
    /// The moves, the best so far first. The list is never empty.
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
        for root_move in &mut self.moves {
            root_move.score = estimate + root_move.noise;
        }
        let mut analysis = self.analysis(0, wanted);
        let mut time_manager = TimeManager::default();
        let mut decided_iterations = 0;
        let last_depth = query.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        for depth in first_depth..=last_depth {
            let previous_move = self.moves[0].cell;
            let previous_score = self.moves[0].score;
            for rank in 0..wanted {
                self.aspiration_search(rank, depth);
            }
            if self.worker.counter.has_run_out() {
                // Half an iteration can improve on the best move, but cannot rank several.
                if wanted == 1 {
                    analysis = self.analysis(analysis.depth, wanted);
                }
                break;
            }
            self.moves[..wanted].sort_by_key(|root_move| Reverse(root_move.score));
            analysis = self.analysis(depth, wanted);
            on_iteration(&analysis);

            let is_decided = analysis.lines.iter().all(|line| line.score.is_decisive());
            decided_iterations = if is_decided { decided_iterations + 1 } else { 0 };
            let best = &self.moves[0];
            time_manager.note_iteration(best.cell != previous_move, previous_score - best.score);
            let is_exact = self.worker.board.empty_count() <= EXHAUSTIVE;
            if is_exact
                || decided_iterations > CONFIRMATIONS
                || self.may_end_early(query, &time_manager)
            {
                break;
            }
        }
        Analysis { nodes: self.worker.counter.nodes(), ..analysis }
    }

    /// Returns whether the query lets the search end now, before its limits.
    fn may_end_early(&self, query: &Query, time_manager: &TimeManager) -> bool {
        match query.ending {
            Ending::AtLimits => false,
            Ending::WhenObvious => self.is_obvious(),
            Ending::Paced => self.is_obvious() || self.has_had_its_time(query.limits, time_manager),
        }
    }

    /// Returns whether the best move wins at once, or is the only one that does not lose.
    fn is_obvious(&self) -> bool {
        let best = self.moves[0].score;
        let others_lose = self.moves[1..].iter().all(|other| other.score <= -DECISIVE);
        best >= win_at(3) || (best > -DECISIVE && others_lose)
    }

    /// Returns whether more time is unlikely to change the best move.
    fn has_had_its_time(&self, limits: Limits, time_manager: &TimeManager) -> bool {
        let Some(time) = limits.time else { return false };
        let Worker { board, counter, .. } = &self.worker;
        let best = &self.moves[0];
        let stones = board.rules().size().area() - board.empty_count();
        let effort = best.nodes as f32 / counter.nodes().max(1) as f32;
        counter.elapsed() >= time.mul_f32(time_manager.share(best.score, stones, effort))
    }

    /// Brings the best of the moves from `rank` on to that rank. It starts with a narrow window
    /// round the last score, and widens it as needed.
    fn aspiration_search(&mut self, rank: usize, depth: u32) {
        let guess = self.moves[rank].score;
        let needs_whole_window = depth < ASPIRATION_DEPTH || guess.abs() >= DECISIVE;
        let mut delta =
            if needs_whole_window { 2 * INFINITE } else { self.worker.tuning.aspiration as i32 };
        let mut alpha = guess - delta;
        let mut beta = guess + delta;
        loop {
            let node = Node::root(alpha.max(-INFINITE), beta.min(INFINITE), depth as f32);
            let score = self.search_moves(rank, node);
            if self.worker.counter.has_run_out() {
                return;
            }
            delta = if score.abs() >= DECISIVE { 2 * INFINITE } else { 2 * delta.min(INFINITE) };
            if score <= alpha {
                alpha = score - delta;
            } else if score >= beta {
                beta = score + delta;
            } else {
                return;
            }
        }
    }

    /// Searches the moves from `rank` on, moves the best to that rank, and returns its score.
    fn search_moves(&mut self, rank: usize, mut node: Node) -> i32 {
        let cells: Vec<Cell> = self.moves[rank..].iter().map(|root_move| root_move.cell).collect();
        let ratings = self.worker.evaluator.ratings(&mut self.worker.board, &cells);
        let top = ratings.iter().copied().max().unwrap_or(0);
        let mut best = -INFINITE;
        for (earlier, rating) in ratings.into_iter().enumerate() {
            let index = rank + earlier;
            let surprise = (top - rating) as f32 / POLICY_SCALE as f32;
            let reduction = (earlier > 0).then(|| self.worker.reduction(node, earlier, surprise));
            // While the best move loses, a better block need only lose as late to replace it.
            let is_lost = earlier > 0 && best <= -DECISIVE && best == node.alpha;
            let wins_tie = is_lost && self.moves[index].blocks > self.moves[rank].blocks;
            let alpha = if wins_tie { node.alpha - 1 } else { node.alpha };

            let nodes_before = self.worker.counter.nodes();
            let score = self.search_move(index, Node { alpha, ..node }, reduction);
            if self.worker.counter.has_run_out() {
                break;
            }
            self.moves[index].score = score;
            self.moves[index].nodes += self.worker.counter.nodes() - nodes_before;

            // A move that is seen to lose gives way even to one that has only failed low.
            let is_escape = best <= -DECISIVE && score > best;
            best = best.max(score);
            if score > alpha || is_escape {
                if score > alpha || earlier > 0 {
                    self.moves[index].line = self.worker.lines[1].iter().rev().copied().collect();
                }
                self.moves[rank..=index].rotate_right(1);
                node.alpha = node.alpha.max(score);
                if score >= node.beta {
                    break;
                }
            }
        }
        best
    }

    /// Returns the score of one move, with its noise.
    fn search_move(&mut self, index: usize, node: Node, reduction: Option<f32>) -> i32 {
        let RootMove { cell, noise, .. } = self.moves[index];
        let board = &self.worker.board;
        if board.threat(cell, board.to_move()) == Threat::Five {
            self.worker.lines[1].clear();
            return win_at(1);
        }
        let without_noise = Node {
            alpha: add_noise(node.alpha, -noise),
            beta: add_noise(node.beta, -noise),
            ..node
        };
        let score = self.worker.try_move(cell, without_noise, node.depth - 1.0, reduction);
        add_noise(score, noise)
    }

    /// Returns the first `wanted` moves as they stand, without their noise.
    fn analysis(&self, depth: u32, wanted: usize) -> Analysis {
        let variation = |root_move: &RootMove| {
            let cells = std::iter::once(&root_move.cell).chain(&root_move.line);
            let moves = cells.map(|&cell| self.worker.board.point(cell)).collect();
            Variation { score: Score(add_noise(root_move.score, -root_move.noise)), moves }
        };
        let lines = self.moves[..wanted].iter().map(variation).collect();
        Analysis { depth, nodes: self.worker.counter.nodes(), lines }
    }
}
