//! One thread's principal-variation search.

use super::history::History;
use super::move_picker::{MovePicker, log};
use super::transposition::{Bound, Entry, TranspositionTable};
use super::tuning::Tuning;
use crate::board::{Board, Cell};
use crate::budget::NodeCounter;
use crate::evaluator::Evaluator;
use crate::score::{DECISIVE, INFINITE, win_at};
use crate::threat::Threat;

/// No line is searched further from the root than this.
pub(super) const MAX_PLY: usize = 160;
/// With no more empty points than this, nothing is pruned or reduced.
pub(crate) const EXHAUSTIVE: usize = 10;
/// How many of the moves that fail before a cut-off lose history for it.
const PENALISED: usize = 8;
/// The table's move is tested for being singular only if its entry is at most this much shallower.
const SINGULAR_SLACK: f32 = 3.0;

/// The state of one thread's search.
pub(super) struct Worker<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub table: &'a TranspositionTable,
    pub tuning: Tuning,
    pub counter: NodeCounter,
    pub history: History,
    /// The best line from each ply, last move first.
    pub lines: Vec<Vec<Cell>>,
    /// A stack of the blocks and fours of the positions on the path from the root.
    pub cells: Vec<Cell>,
    /// A stack of the moves of each [`MovePicker`] on that path.
    pub rated: Vec<i32>,
}

/// What is asked of one position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: f32,
    pub ply: usize,
    /// Whether a move is expected to cause a cut-off here.
    pub expects_cut: bool,
    /// A move to leave out, to see how the others do.
    pub excluded: Cell,
}

/// What a kind of move takes from the depth.
struct MoveCost {
    depth: f32,
    /// This is added to the reduction, unless the move is the first.
    reduction: f32,
}

impl Node {
    pub fn root(alpha: i32, beta: i32, depth: f32) -> Self {
        Self { alpha, beta, depth, ply: 0, expects_cut: false, excluded: Cell::NONE }
    }

    /// Returns whether the node is on the principal variation, as all others have a null window.
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Returns the node after a move, with the same window.
    pub fn child(self, depth: f32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            expects_cut,
            excluded: Cell::NONE,
        }
    }

    /// Returns the node after a move, with a null window that asks only whether the move beats
    /// alpha.
    fn scout(self, depth: f32, expects_cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, expects_cut, ..self.child(depth) }
    }
}

impl<'a> Worker<'a> {
    pub fn new(
        board: Board,
        evaluator: Evaluator,
        table: &'a TranspositionTable,
        tuning: Tuning,
        counter: NodeCounter,
    ) -> Self {
        Self {
            history: History::new(&board),
            board,
            evaluator,
            table,
            tuning,
            counter,
            lines: vec![Vec::new(); MAX_PLY + 2],
            cells: Vec::new(),
            rated: Vec::new(),
        }
    }

    /// Plays a move, and counts it as a node.
    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.counter.count();
        self.board.play(cell);
    }

    /// Starts to fetch what is known of the position after a move.
    #[inline]
    fn prefetch(&self, cell: Cell) {
        let hash = self.board.hash_after(cell);
        self.table.prefetch(hash);
        self.evaluator.prefetch(hash);
    }

    /// Returns the corrected evaluation for the side to move.
    #[inline]
    pub fn evaluate(&mut self) -> i32 {
        self.evaluator.value(&mut self.board) + self.history.correction(&self.board)
    }

    /// Returns false for a foul, and for any move once the search must stop.
    #[inline]
    pub fn may_play(&mut self, cell: Cell) -> bool {
        if !self.counter.has_run_out() && self.board.is_legal(cell) {
            return true;
        }
        // A foul can be slow to find, and counts as no node.
        self.counter.poll();
        false
    }

    /// Returns the score of the position. It means nothing if the search had to stop.
    pub fn search(&mut self, mut node: Node) -> i32 {
        self.lines[node.ply].clear();
        if let Some(score) = self.immediate_result(node.ply) {
            return score;
        }
        if node.ply >= MAX_PLY || self.counter.has_run_out() {
            return self.evaluate();
        }
        let opposing = self.board.threats(!self.board.to_move());
        if opposing.has(Threat::Five) {
            return self.block(node);
        }
        // `immediate_result` has ruled out a win in three plies and a loss in two.
        if win_at(node.ply + 3) <= node.alpha {
            return node.alpha;
        }
        if -win_at(node.ply + 4) >= node.beta {
            return node.beta;
        }

        let is_exhaustive = self.board.empty_count() <= EXHAUSTIVE;
        if is_exhaustive {
            node.depth = node.depth.max(EXHAUSTIVE as f32);
        } else if node.depth <= 0.0 {
            return match self.table.probe(self.board.hash(), node.ply) {
                Some(entry) if !node.is_principal() && entry.settles(node.beta) => entry.score,
                _ => self.horizon(node),
            };
        }

        // The table knows nothing of a position with a move left out.
        let has_all_moves = node.excluded == Cell::NONE;
        let entry = self.table.probe(self.board.hash(), node.ply).filter(|_| has_all_moves);
        if !node.is_principal() && has_all_moves {
            let slack = if is_exhaustive { 0.0 } else { self.tuning.table_slack };
            if let Some(entry) = entry
                && cuts_off(entry, node, slack)
            {
                return entry.score;
            }
            if !is_exhaustive && let Some(score) = self.prune(node, entry) {
                return score;
            }
        }
        let has_table_move = entry.is_some_and(|entry| entry.best != Cell::NONE);
        if has_all_moves && !has_table_move && node.depth > 2.0 {
            node.depth -= self.tuning.unknown_reduction;
        }

        let (mut score, best) = self.search_moves(node, entry);
        let is_estimate = !is_exhaustive && node.beta.abs() < DECISIVE;
        if is_estimate && (node.beta..DECISIVE).contains(&score) {
            score -= ((score - node.beta) as f32 * self.tuning.doubt) as i32;
        }
        if has_all_moves && !self.counter.has_run_out() {
            let bound = if score >= node.beta {
                Bound::Lower
            } else if score <= node.alpha {
                Bound::Upper
            } else {
                Bound::Exact
            };
            let entry = Entry { best, score, depth: node.depth, bound };
            if is_estimate {
                let estimate = self.evaluate();
                self.history.correct(&self.board, estimate, entry, &self.tuning);
            }
            self.table.store(self.board.hash(), node.ply, entry);
        }
        score
    }

    /// Answers a four, which costs no depth.
    fn block(&mut self, mut node: Node) -> i32 {
        let start = self.cells.len();
        self.push_blocks();
        let mut best = -win_at(node.ply + 2);
        for index in start..self.cells.len() {
            let cell = self.cells[index];
            if node.alpha >= node.beta || !self.board.is_legal(cell) {
                continue;
            }
            self.prefetch(cell);
            self.play(cell);
            let score = -self.search(node.child(node.depth));
            self.board.undo();
            if score > best {
                best = score;
                self.extend_line(node, cell);
                node.alpha = node.alpha.max(score);
            }
        }
        self.cells.truncate(start);
        best
    }

    /// Settles a position by its evaluation, if that is far outside the window: by futility pruning
    /// above it, and by razoring below.
    fn prune(&mut self, node: Node, entry: Option<Entry>) -> Option<i32> {
        if node.beta.abs() >= DECISIVE {
            return None;
        }
        let mut estimate = self.evaluate();
        if let Some(entry) = entry
            && entry.settles(estimate)
            && entry.score.abs() < DECISIVE
        {
            estimate = entry.score;
        }
        let tuning = &self.tuning;
        let is_threatened = self.board.is_threatened();
        let caution = if is_threatened { tuning.futility_threatened } else { 0.0 };
        let futility_margin =
            (tuning.futility_base + tuning.futility * node.depth + caution) as i32;
        let razor_margin = (tuning.razor + tuning.razor_per_ply * node.depth) as i32;
        if estimate - futility_margin >= node.beta {
            Some((estimate + node.beta) / 2)
        } else if estimate + razor_margin <= node.alpha {
            Some(self.vcf(node.ply).unwrap_or(estimate))
        } else {
            None
        }
    }

    /// Returns the best score, and the move that raised alpha if one did.
    fn search_moves(&mut self, mut node: Node, entry: Option<Entry>) -> (i32, Cell) {
        let first = entry.map_or(Cell::NONE, |entry| entry.best);
        let extension = entry.map_or(0.0, |entry| self.singular_extension(node, entry));
        let may_prune = self.board.empty_count() > EXHAUSTIVE;
        let is_threatened = self.board.is_threatened();
        let tuning = &self.tuning;
        let wider = if node.is_principal() { tuning.principal_width } else { 0.0 };
        let width = (tuning.width + tuning.width_per_ply * node.depth + wider) as usize;
        let max_surprise = tuning.surprise + tuning.surprise_per_ply * node.depth + wider / 2.0;

        let mut best_score = -INFINITE;
        let mut best = Cell::NONE;
        let mut tried = [Cell::NONE; PENALISED];
        let mut count = 0;
        let mut picker = MovePicker::new(self, first, node.ply);
        while let Some((cell, surprise)) = picker.next(self) {
            // While every move loses, none is dropped: a loss must hold against all of them.
            let is_late = count >= width || surprise > max_surprise;
            if (may_prune && best_score > -DECISIVE && is_late) || self.counter.has_run_out() {
                break;
            }
            if cell == node.excluded || !self.may_play(cell) {
                continue;
            }
            let cost = self.cost(cell);
            let mut depth = node.depth - cost.depth;
            if cell == first {
                depth += extension;
            }
            let reduction =
                (count > 0).then(|| self.reduction(node, count, surprise) + cost.reduction);
            let score = self.try_move(cell, node, depth, reduction);
            if self.counter.has_run_out() {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                best = cell;
                self.extend_line(node, cell);
                if score >= node.beta {
                    let tried = &tried[..count.min(PENALISED)];
                    self.history.killers[node.ply] = cell;
                    self.history.reward(&self.board, cell, tried, node.depth, &self.tuning);
                    break;
                }
                node.alpha = score;
            }
            tried[count.min(PENALISED - 1)] = cell;
            count += 1;
        }
        picker.finish(self);
        // With no legal move, the side to move loses to a three, and otherwise draws.
        if best_score == -INFINITE {
            best_score = if is_threatened { -win_at(node.ply + 4) } else { 0 };
        }
        (best_score, best)
    }

    /// Returns the score of a move. A first move is searched with the whole window. A later one has
    /// a reduction, and must first beat alpha at the lesser depth and then at the full one.
    pub fn try_move(&mut self, cell: Cell, node: Node, depth: f32, reduction: Option<f32>) -> i32 {
        self.prefetch(cell);
        self.play(cell);
        let mut score = INFINITE;
        if let Some(reduction) = reduction {
            let reduction = reduction.max(0.0);
            score = -self.search(node.scout(depth - reduction, true));
            if score > node.alpha && reduction > 0.0 && depth > 0.0 && score < DECISIVE {
                score = -self.search(node.scout(depth, !node.expects_cut));
            }
        }
        if reduction.is_none() || (node.is_principal() && score > node.alpha) {
            score = -self.search(node.child(depth));
        }
        self.board.undo();
        score
    }

    /// Returns what a move takes from the depth. Forcing moves take less than quiet ones.
    fn cost(&self, cell: Cell) -> MoveCost {
        let tuning = &self.tuning;
        let mover = self.board.to_move();
        let made = self.board.threat(cell, mover);
        let opposing = self.board.threats(!mover);
        let is_threatened = self.board.is_threatened();
        if made.is_forcing() {
            let reduction =
                if is_threatened { tuning.delay_reduction } else { -tuning.attack_relief };
            MoveCost { depth: tuning.four_cost, reduction }
        } else if is_threatened {
            MoveCost { depth: tuning.defence_cost, reduction: 0.0 }
        } else if made >= Threat::Three {
            MoveCost { depth: tuning.sharp_cost, reduction: -tuning.attack_relief }
        } else if opposing.has(Threat::FourThree) || opposing.has(Threat::DoubleThree) {
            MoveCost { depth: tuning.sharp_cost, reduction: 0.0 }
        } else {
            MoveCost { depth: tuning.move_cost, reduction: 0.0 }
        }
    }

    /// Returns how much less deeply to try a move that has `earlier` moves before it. The result
    /// may be negative, which counts as 0.
    pub fn reduction(&self, node: Node, earlier: usize, surprise: f32) -> f32 {
        let tuning = &self.tuning;
        let when = |condition: bool, amount: f32| if condition { amount } else { 0.0 };
        let lateness = log(node.depth.max(1.0)) * log((earlier + 1) as f32);
        tuning.late_reduction * lateness
            + tuning.surprise_reduction * surprise
            + when(node.expects_cut, tuning.cut_reduction)
            - when(node.is_principal(), tuning.principal_relief)
    }

    /// Returns the extra depth for the table's move, if a shallow search finds no other near it.
    /// The result is negative if another is near and a cut-off is likely.
    fn singular_extension(&mut self, node: Node, entry: Entry) -> f32 {
        if node.depth < self.tuning.singular_depth
            || entry.bound == Bound::Upper
            || entry.depth < node.depth - SINGULAR_SLACK
            || entry.score.abs() >= DECISIVE
            || self.board.empty_count() <= EXHAUSTIVE
        {
            return 0.0;
        }
        let beta = entry.score - (self.tuning.singular_margin * node.depth) as i32;
        let without_best =
            Node { alpha: beta - 1, beta, depth: node.depth / 2.0, excluded: entry.best, ..node };
        let others = self.search(without_best);
        if others < beta {
            self.tuning.singular_extension
        } else if entry.score >= node.beta || node.expects_cut {
            -self.tuning.plural_reduction
        } else {
            0.0
        }
    }

    /// Sets this ply's principal variation to the move, followed by the next ply's.
    fn extend_line(&mut self, node: Node, cell: Cell) {
        if node.is_principal() {
            self.lines.swap(node.ply, node.ply + 1);
            self.lines[node.ply].push(cell);
        }
    }
}

/// Returns whether the table answers a search with a null window. A win or a loss holds at any
/// depth.
fn cuts_off(entry: Entry, node: Node, slack: f32) -> bool {
    let is_final =
        if entry.score >= node.beta { entry.score >= DECISIVE } else { entry.score <= -DECISIVE };
    entry.settles(node.beta) && (entry.depth + slack >= node.depth || is_final)
}
