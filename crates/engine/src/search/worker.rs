//! One thread's principal-variation search.

use super::history::History;
use super::picker::{Picker, log};
use super::table::{Bound, Entry, Table};
use super::tuning::Tuning;
use crate::board::{Board, Cell};
use crate::budget::Meter;
use crate::evaluator::Evaluator;
use crate::score::{DECISIVE, INFINITE, win_at};
use crate::threat::Threat;

pub(super) const MAX_PLY: usize = 160;
/// With no more empty points than this, nothing is pruned or reduced.
pub(crate) const EXHAUSTIVE: usize = 10;
/// How many of the moves that fail before a cut-off lose history for it.
const PENALISED: usize = 8;
/// The table's move is tested for being the only good one if its depth is this near.
const SINGULAR_SLACK: f32 = 3.0;

pub(super) struct Worker<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub table: &'a Table,
    pub tuning: Tuning,
    pub meter: Meter,
    pub history: History,
    /// The best line from each ply, last move first.
    pub lines: Vec<Vec<Cell>>,
    /// Stacks that hold the moves of every position on the path.
    pub cells: Vec<Cell>,
    pub rated: Vec<i32>,
}

/// What is asked of one position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: f32,
    pub ply: usize,
    pub expects_cut: bool,
    /// A move to leave out, to see how the others do.
    pub excluded: Cell,
}

/// What a kind of move takes from the depth.
struct Cost {
    depth: f32,
    /// Added to the reduction, if it is not the first move.
    reduction: f32,
}

impl Node {
    pub fn root(alpha: i32, beta: i32, depth: f32) -> Self {
        Self { alpha, beta, depth, ply: 0, expects_cut: false, excluded: Cell::NONE }
    }

    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The position after a move, with the same window.
    pub fn child(self, depth: f32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        let (alpha, beta, ply) = (-self.beta, -self.alpha, self.ply + 1);
        Self { alpha, beta, depth, ply, expects_cut, excluded: Cell::NONE }
    }

    /// The position after a move, asking only whether the move beats alpha.
    fn scout(self, depth: f32, expects_cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, expects_cut, ..self.child(depth) }
    }
}

impl<'a> Worker<'a> {
    pub fn new(
        board: Board,
        evaluator: Evaluator,
        table: &'a Table,
        tuning: Tuning,
        meter: Meter,
    ) -> Self {
        Self {
            history: History::new(&board),
            board,
            evaluator,
            table,
            tuning,
            meter,
            lines: vec![Vec::new(); MAX_PLY + 2],
            cells: Vec::new(),
            rated: Vec::new(),
        }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.meter.count();
        self.board.play(cell);
    }

    /// Starts to fetch what is known of the position after a move.
    #[inline]
    fn prefetch(&self, cell: Cell) {
        let hash = self.board.hash_after(cell);
        self.table.prefetch(hash);
        self.evaluator.prefetch(hash);
    }

    #[inline]
    pub fn evaluate(&mut self) -> i32 {
        self.evaluator.value(&mut self.board) + self.history.correction(&self.board)
    }

    /// False for a foul, which can be slow to find, and for any move once the meter is spent.
    #[inline]
    pub fn may_play(&mut self, cell: Cell) -> bool {
        !self.meter.is_spent() && self.board.is_legal(cell) || {
            self.meter.poll();
            false
        }
    }

    /// The score of the position. It means nothing once the meter is spent.
    pub fn search(&mut self, mut node: Node) -> i32 {
        self.lines[node.ply].clear();
        if let Some(score) = self.immediate_result(node.ply) {
            return score;
        } else if node.ply >= MAX_PLY || self.meter.is_spent() {
            return self.evaluate();
        }
        let opposing = self.board.threats(!self.board.to_move());
        if opposing.has(Threat::Five) {
            return self.block(node);
        }
        // `immediate_result` has ruled out a win in three plies and a loss in two.
        if win_at(node.ply + 3) <= node.alpha {
            return node.alpha;
        } else if -win_at(node.ply + 4) >= node.beta {
            return node.beta;
        }
        let is_exhaustive = self.board.empty_count() <= EXHAUSTIVE;
        if is_exhaustive {
            node.depth = node.depth.max(EXHAUSTIVE as f32);
        } else if node.depth <= 0.0 {
            let entry = self.table.probe(self.board.hash(), node.ply);
            let entry = entry.filter(|entry| !node.is_principal() && entry.settles(node.beta));
            return entry.map_or_else(|| self.horizon(node), |entry| entry.score);
        }

        let is_whole = node.excluded == Cell::NONE;
        let entry = self.table.probe(self.board.hash(), node.ply).filter(|_| is_whole);
        if !node.is_principal() && is_whole {
            let slack = if is_exhaustive { 0.0 } else { self.tuning.table_slack };
            if let Some(entry) = entry.filter(|entry| cuts_off(*entry, node, slack)) {
                return entry.score;
            } else if !is_exhaustive && let Some(score) = self.prune(node, entry) {
                return score;
            }
        }
        if is_whole && entry.is_none_or(|entry| entry.best == Cell::NONE) && node.depth > 2.0 {
            node.depth -= self.tuning.unknown_reduction;
        }

        let (mut score, best) = self.search_moves(node, entry);
        let is_estimate = !is_exhaustive && node.beta.abs() < DECISIVE;
        if is_estimate && (node.beta..DECISIVE).contains(&score) {
            score -= ((score - node.beta) as f32 * self.tuning.doubt) as i32;
        }
        if is_whole && !self.meter.is_spent() {
            let bound = match score {
                _ if score >= node.beta => Bound::Lower,
                _ if score <= node.alpha => Bound::Upper,
                _ => Bound::Exact,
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

    /// Settles a position by its evaluation, if that is far outside the window.
    fn prune(&mut self, node: Node, entry: Option<Entry>) -> Option<i32> {
        if node.beta.abs() >= DECISIVE {
            return None;
        }
        let mut estimate = self.evaluate();
        if let Some(entry) = entry.filter(|e| e.settles(estimate) && e.score.abs() < DECISIVE) {
            estimate = entry.score;
        }
        let tuning = &self.tuning;
        let is_threatened = self.board.is_threatened();
        let caution = if is_threatened { tuning.futility_threatened } else { 0.0 };
        if estimate - (tuning.futility_base + tuning.futility * node.depth + caution) as i32
            >= node.beta
        {
            Some((estimate + node.beta) / 2)
        } else if estimate + (tuning.razor + tuning.razor_per_ply * node.depth) as i32 <= node.alpha
        {
            Some(self.win_by_fours(node.ply).unwrap_or(estimate))
        } else {
            None
        }
    }

    /// The best score, and the move that raised alpha if one did.
    fn search_moves(&mut self, mut node: Node, entry: Option<Entry>) -> (i32, Cell) {
        let first = entry.map_or(Cell::NONE, |entry| entry.best);
        let extension = entry.map_or(0.0, |entry| self.singular_extension(node, entry));
        let may_prune = self.board.empty_count() > EXHAUSTIVE;
        let is_threatened = self.board.is_threatened();
        let tuning = &self.tuning;
        let wider = if node.is_principal() { tuning.principal_width } else { 0.0 };
        let width = (tuning.width + tuning.width_per_ply * node.depth + wider) as usize;
        let max_surprise = tuning.surprise + tuning.surprise_per_ply * node.depth + wider / 2.0;

        let (mut best_score, mut best) = (-INFINITE, Cell::NONE);
        let (mut tried, mut count) = ([Cell::NONE; PENALISED], 0);
        let mut picker = Picker::new(self, first, node.ply);
        while let Some((cell, surprise)) = picker.next(self) {
            // While every move loses, none is dropped: a loss must hold against all of them.
            let is_late = count >= width || surprise > max_surprise;
            if (may_prune && best_score > -DECISIVE && is_late) || self.meter.is_spent() {
                break;
            } else if cell == node.excluded || !self.may_play(cell) {
                continue;
            }
            let cost = self.cost(cell);
            let depth = node.depth - cost.depth + if cell == first { extension } else { 0.0 };
            let reduction =
                (count > 0).then(|| self.reduction(node, count, surprise) + cost.reduction);
            let score = self.try_move(cell, node, depth, reduction);
            if self.meter.is_spent() {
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
        if best_score == -INFINITE {
            best_score = if is_threatened { -win_at(node.ply + 4) } else { 0 };
        }
        (best_score, best)
    }

    /// Searches a first move with the whole window. A later one has a reduction, and must first
    /// beat alpha at the lesser depth and then at the full one.
    pub fn try_move(&mut self, cell: Cell, node: Node, depth: f32, reduction: Option<f32>) -> i32 {
        self.prefetch(cell);
        self.play(cell);
        let mut score = INFINITE;
        if let Some(reduction) = reduction.map(|it| it.max(0.0)) {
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

    fn cost(&self, cell: Cell) -> Cost {
        let (tuning, mover) = (&self.tuning, self.board.to_move());
        let (made, opposing) = (self.board.threat(cell, mover), self.board.threats(!mover));
        let (depth, reduction) = match (made.is_forcing(), self.board.is_threatened()) {
            (true, true) => (tuning.four_cost, tuning.delay_reduction),
            (true, false) => (tuning.four_cost, -tuning.attack_relief),
            (false, true) => (tuning.defence_cost, 0.0),
            _ if made >= Threat::Three => (tuning.sharp_cost, -tuning.attack_relief),
            _ if opposing.has(Threat::FourThree) || opposing.has(Threat::DoubleThree) => {
                (tuning.sharp_cost, 0.0)
            }
            _ => (tuning.move_cost, 0.0),
        };
        Cost { depth, reduction }
    }

    /// How much less deeply to try a move that has `earlier` moves before it. Below 0 counts as 0.
    pub fn reduction(&self, node: Node, earlier: usize, surprise: f32) -> f32 {
        let tuning = &self.tuning;
        let when = |condition: bool, amount: f32| if condition { amount } else { 0.0 };
        let lateness = log(node.depth.max(1.0)) * log((earlier + 1) as f32);
        tuning.late_reduction * lateness
            + tuning.surprise_reduction * surprise
            + when(node.expects_cut, tuning.cut_reduction)
            - when(node.is_principal(), tuning.principal_relief)
    }

    /// The extra depth for the table's move, if a shallow search finds no other near it.
    /// It is negative if another is near and a cut-off is likely.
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
        let (alpha, depth) = (beta - 1, node.depth / 2.0);
        let others = self.search(Node { alpha, beta, depth, excluded: entry.best, ..node });
        if others < beta {
            self.tuning.singular_extension
        } else if entry.score >= node.beta || node.expects_cut {
            -self.tuning.plural_reduction
        } else {
            0.0
        }
    }

    /// Makes this ply's line the move and the next ply's line.
    fn extend_line(&mut self, node: Node, cell: Cell) {
        if node.is_principal() {
            self.lines.swap(node.ply, node.ply + 1);
            self.lines[node.ply].push(cell);
        }
    }
}

/// Whether the table answers a search with no window. A win or a loss holds at any depth.
fn cuts_off(entry: Entry, node: Node, slack: f32) -> bool {
    let is_final = if entry.score >= node.beta { entry.score } else { -entry.score } >= DECISIVE;
    entry.settles(node.beta) && (entry.depth + slack >= node.depth || is_final)
}
