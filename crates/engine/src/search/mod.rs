//! The search: the best moves of a position, each with a score and a principal variation.

mod config;
mod history;
mod horizon;
mod move_picker;
mod query;
mod root;
mod time_manager;
mod transposition;
mod tuning;
mod worker;

use std::collections::HashSet;
use std::sync::Arc;
use std::thread;

pub use config::{NetworkChoice, SearchConfig};
pub use query::{Analysis, Query, Variation};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use root::{Root, RootMove};
use transposition::TranspositionTable;
pub use tuning::Tunings;
pub(crate) use worker::EXHAUSTIVE;
use worker::Worker;
use wuzi_rules::{Game, Point, Rules};

use crate::board::{Board, Cell};
use crate::budget::{Limits, NodeCounter};
use crate::evaluator::Evaluator;
use crate::lookup::LookupTables;
use crate::network::Cache;
use crate::stop::Stop;

/// The most bytes that the transposition table takes, unless another limit is set.
const DEFAULT_MEMORY: usize = 64 << 20;
/// The fewest bytes that the transposition table takes.
const LEAST_TABLE: usize = 1 << 16;
/// A search with no limit of time or nodes gets a table of this size.
const OPEN_ENDED_TABLE: usize = 16 << 20;
/// A table that is allocated ahead of time is enough for a second's search. A longer search has
/// time to allocate its own.
const RESERVED_TABLE: usize = 16 << 20;
/// A search gets this much table for each node, which leaves room for entries from earlier moves.
const BYTES_PER_NODE: u64 = 8;
/// A search that is limited only by time gets this much table for each millisecond and thread.
const BYTES_PER_MILLISECOND: u64 = 16 << 10;

/// Searches positions, and keeps what it learns from one for the next.
pub struct Searcher {
    table: TranspositionTable,
    /// The network's values of recent positions.
    values: Option<Cache>,
    /// An unused table that was allocated ahead of time, for a search to take.
    reserve: Option<TranspositionTable>,
    /// The most bytes that the table may take.
    memory: usize,
    threads: usize,
    config: SearchConfig,
    /// The look-up tables made so far from other weights than the built-in ones.
    custom_tables: Vec<Arc<LookupTables>>,
    /// The rules that the table was filled under.
    rules: Option<Rules>,
    /// The rules that [`Searcher::load`] was last called for.
    loaded: Option<Rules>,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl Searcher {
    /// Returns a searcher with the built-in network. This is cheap, as the first search allocates
    /// the table, to suit its limits.
    pub fn new() -> Self {
        Self {
            table: TranspositionTable::default(),
            values: None,
            reserve: None,
            memory: DEFAULT_MEMORY,
            threads: 1,
            config: SearchConfig::default(),
            custom_tables: Vec::new(),
            rules: None,
            loaded: None,
        }
    }

    /// Returns a searcher that evaluates by the fitted weights, and does without the network.
    pub fn fitted() -> Self {
        Self::with_config(SearchConfig {
            network: NetworkChoice::Disabled,
            ..SearchConfig::default()
        })
    }

    /// Returns a searcher with another network, other weights or another tuning.
    pub fn with_config(config: SearchConfig) -> Self {
        Self { config, ..Self::new() }
    }

    /// Sets the number of threads. A search on more than one is not repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Sets the most that the transposition table may take.
    pub fn set_memory(&mut self, bytes: usize) {
        self.memory = bytes.max(LEAST_TABLE);
    }

    /// Forgets every earlier search, so that the next goes as it would in a new searcher.
    pub fn forget(&mut self) {
        self.table = TranspositionTable::default();
        self.values = None;
    }

    /// Builds the pattern tables and reads the network for these rules, once.
    pub(crate) fn load(&mut self, rules: Rules) {
        if self.loaded.replace(rules) != Some(rules) {
            // Another searcher does it, so that this one's table stays as it is.
            let mut other = Self::with_config(self.config.clone());
            other.search(&Game::new(rules), &Query::new(Limits::nodes(1)), &Stop::default());
        }
    }

    /// Allocates a table ahead of the first search. Searches go as they would without it.
    pub(crate) fn reserve_table(&mut self, stop: &Stop) {
        if self.reserve.is_none() && self.table.bytes() == 0 {
            let bytes = RESERVED_TABLE.min(self.memory);
            self.reserve = Some(TranspositionTable::new(bytes, || stop.is_stopped()));
        }
    }

    /// Searches a position until it meets the query's limits or is stopped.
    pub fn search(&mut self, game: &Game, query: &Query, stop: &Stop) -> Analysis {
        self.search_with(game, query, stop, |_| {})
    }

    /// Searches as [`Searcher::search`] does, and reports each iteration as it ends.
    pub fn search_with(
        &mut self,
        game: &Game,
        query: &Query,
        stop: &Stop,
        mut on_iteration: impl FnMut(&Analysis),
    ) -> Analysis {
        let start = stop.stopwatch();
        let (mut board, mut evaluator) = self.board_and_evaluator(game);
        let tuning = self.config.tuning(&evaluator);
        let moves = root_moves(game, &mut board, &mut evaluator, query);
        if moves.is_empty() {
            return Analysis::default();
        }
        self.prepare_table(query.limits, stop);

        let new_root = |board, limits, stop: &Stop| {
            let counter = NodeCounter::new(limits, stop, start.clone());
            let worker = Worker::new(board, evaluator.clone(), &self.table, tuning, counter);
            Root { worker, moves: moves.clone() }
        };
        // This is Lazy SMP: the other threads search the same position, and help only by filling
        // the table.
        let helper_stop = Stop::default();
        let helper_query = &Query::new(Limits::default());
        let mut analysis = thread::scope(|scope| {
            let spawn = |index: usize| {
                let mut root = new_root(board.clone(), helper_query.limits, &helper_stop);
                let first_depth = 1 + index as u32 % 2;
                let help = move || root.deepen(helper_query, first_depth, &mut |_| {}).nodes;
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (1..self.threads).map_while(spawn).collect();

            let mut root = new_root(board, query.limits, stop);
            let mut analysis = root.deepen(query, 1, &mut on_iteration);
            helper_stop.stop();
            for helper in helpers {
                analysis.nodes +=
                    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
            analysis
        });
        for line in &mut analysis.lines {
            analysis.nodes += self.lengthen(game, &mut line.moves, query, stop);
        }
        analysis
    }

    /// Continues a variation until it is as long as the query asks, or the game ends, and returns
    /// the nodes that this took.
    ///
    /// A principal variation is cut short by the depth, by a win that needs no search, and by a
    /// limit that falls in the middle of an iteration.
    fn lengthen(&mut self, game: &Game, line: &mut Vec<Point>, query: &Query, stop: &Stop) -> u64 {
        let mut nodes = 0;
        while line.len() < query.min_line_length && !stop.is_stopped() {
            let mut end = game.clone();
            let is_legal = line.iter().all(|&point| end.play(point).is_ok());
            if !is_legal || end.outcome().is_some() {
                break;
            }
            let continuation = self.search(&end, &Query::new(query.limits), stop);
            nodes += continuation.nodes;
            let Some(best) = continuation.lines.first() else { break };
            line.extend(&best.moves);
        }
        nodes
    }

    /// Returns the moves that a search would choose among, the most promising first.
    pub(crate) fn likely_moves(&mut self, game: &Game) -> Vec<Point> {
        let (mut board, mut evaluator) = self.board_and_evaluator(game);
        evaluator.ranked_moves(&mut board).into_iter().map(|cell| board.point(cell)).collect()
    }

    /// Sets a game up for a search. A change of rules empties the table.
    fn board_and_evaluator(&mut self, game: &Game) -> (Board, Evaluator) {
        if self.rules.replace(game.rules()) != Some(game.rules()) {
            self.forget();
        }
        let mut board = self.board(game);
        let evaluator = self.config.evaluator(&mut board, &mut self.values);
        (board, evaluator)
    }

    /// Returns a board that is evaluated with this searcher's weights.
    pub(crate) fn board(&mut self, game: &Game) -> Board {
        match &self.config.weights {
            Some(weights) => {
                let tables = LookupTables::cached(&mut self.custom_tables, game.rules(), weights);
                Board::with_tables(game, tables)
            }
            None => Board::new(game),
        }
    }

    /// Replaces the table if it is too large for the memory, or much too small for these limits.
    fn prepare_table(&mut self, limits: Limits, stop: &Stop) {
        let wanted = self.table_size_for(limits).min(self.memory);
        let held = self.table.bytes();
        if held > self.memory || wanted >= 2 * held {
            // The old table is freed first, so that the two are never held at once.
            self.table = TranspositionTable::default();
            self.table = self.new_table(wanted, limits, stop);
        }
        self.table.begin_search();
    }

    /// Returns the bytes of table that a search within these limits can use.
    fn table_size_for(&self, limits: Limits) -> usize {
        // Nodes come first, so that a search that they limit is the same whatever the time.
        let bytes = if let Some(nodes) = limits.nodes {
            nodes.saturating_mul(BYTES_PER_NODE)
        } else if let Some(time) = limits.time {
            let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
            millis.saturating_mul(BYTES_PER_MILLISECOND * self.threads as u64)
        } else {
            return OPEN_ENDED_TABLE;
        };
        usize::try_from(bytes).unwrap_or(usize::MAX).clamp(LEAST_TABLE, usize::MAX / 2)
    }

    /// Takes the reserve if it suits, or else allocates a table within a quarter of the time.
    fn new_table(&mut self, bytes: usize, limits: Limits, stop: &Stop) -> TranspositionTable {
        let start = stop.stopwatch();
        // The brief searches of an opening leave the reserve for the first move.
        let is_brief = limits.nodes.is_none() && bytes < RESERVED_TABLE / 8;
        if !is_brief
            && let Some(reserve) = self.reserve.take()
            && let Some(table) = reserve.cut_to(bytes)
        {
            return table;
        }
        let is_overdue = || limits.time.is_some_and(|time| start.elapsed() > time / 4);
        TranspositionTable::new(bytes, || stop.is_stopped() || is_overdue())
    }
}

/// Returns the moves that a query asks about, in the order in which they are first searched.
fn root_moves(
    game: &Game,
    board: &mut Board,
    evaluator: &mut Evaluator,
    query: &Query,
) -> Vec<RootMove> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let cells = match &query.moves {
        Some(points) => distinct_legal_moves(game, board, points),
        None if query.blocked.is_empty() => evaluator.ranked_moves(board),
        None => unblocked_moves(game, evaluator.ranked_moves(board), board, &query.blocked),
    };
    let blocks = if query.blocks_when_lost { board.partial_blocks() } else { Vec::new() };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(query.seed);
    let root_move = |cell| {
        let mut root_move = RootMove::new(cell);
        root_move.noise = rng.random_range(0..=query.noise);
        root_move.blocks = blocks.iter().filter(|&&block| block == cell).count();
        root_move
    };
    cells.into_iter().map(root_move).collect()
}

fn distinct_legal_moves(game: &Game, board: &Board, points: &[Point]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        if !points[..index].contains(&point) && game.check(point).is_ok() {
            cells.push(board.cell(point));
        }
    }
    cells
}

/// Returns the ranked moves that are not blocked. Points far from the stones join them if no near
/// one is left, or if so few are open that they must have been picked for comparison.
fn unblocked_moves(
    game: &Game,
    ranked: Vec<Cell>,
    board: &Board,
    blocked: &HashSet<Point>,
) -> Vec<Cell> {
    let is_open = |point: &Point| !blocked.contains(point) && game.stone(*point).is_none();
    let mut moves: Vec<Cell> =
        ranked.iter().copied().filter(|&cell| is_open(&board.point(cell))).collect();
    let open = || game.size().points().filter(is_open);
    if moves.is_empty() || open().count() <= ranked.len() {
        let legal = open().filter(|&point| game.check(point).is_ok());
        moves.extend(legal.map(|point| board.cell(point)).filter(|cell| !ranked.contains(cell)));
    }
    if moves.is_empty() { ranked } else { moves }
}
