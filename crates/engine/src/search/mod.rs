//! The search: the best moves of a position, each with a score and a line.

mod config;
mod history;
mod horizon;
mod pace;
mod picker;
mod root;
mod table;
mod tuning;
mod worker;

use std::collections::HashSet;
use std::sync::Arc;
use std::thread;

pub use config::{NetworkChoice, SearchConfig};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use root::{Root, RootMove};
use table::Table;
pub use tuning::Tunings;
pub(super) use worker::EXHAUSTIVE;
use worker::Worker;
use wuzi_rules::{Game, Point, Rules};

use super::board::{Board, Cell};
use super::budget::{Limits, Meter};
use super::evaluator::Evaluator;
use super::model::Model;
use super::network::Cache;
use super::score::Score;
use super::stop::Stop;

const DEFAULT_MEMORY: usize = 64 << 20;
const LEAST_TABLE: usize = 1 << 16;
/// A search with no limit of time or nodes gets a table of this size.
const OPEN_ENDED_TABLE: usize = 16 << 20;
/// Enough for a second's search. A longer one has time to allocate its own table.
const RESERVED_TABLE: usize = 16 << 20;
/// Enough table for a node, and for the nodes of a millisecond, with some kept from earlier moves.
const BYTES_PER_NODE: u64 = 8;
const BYTES_PER_MILLISECOND: u64 = 16 << 10;

/// What to search for.
#[derive(Clone, Debug)]
pub struct Query {
    limits: Limits,
    lines: usize,
    moves: Option<Vec<Point>>,
    blocked: HashSet<Point>,
    stops_early: bool,
    /// The largest random bonus for a root move, and the seed that draws them.
    noise: (i32, u64),
}

impl Query {
    /// The one best move, within these limits.
    pub fn new(limits: Limits) -> Self {
        let blocked = HashSet::new();
        Self { limits, lines: 1, moves: None, blocked, stops_early: false, noise: (0, 0) }
    }

    /// Asks for the best so many moves.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Chooses among these moves alone. Any that is illegal is left out.
    pub fn among(self, moves: impl IntoIterator<Item = Point>) -> Self {
        Self { moves: Some(moves.into_iter().collect()), ..self }
    }

    /// Chooses none of these points, unless no other is legal. Later moves may still go there.
    pub fn avoiding(self, blocked: &HashSet<Point>) -> Self {
        Self { blocked: blocked.clone(), ..self }
    }

    /// Answers early when the move is forced or has settled, as a player does.
    pub(super) fn stop_early(self) -> Self {
        Self { stops_early: true, ..self }
    }

    /// Favours each move by a random amount up to this many points.
    pub(super) fn noise(self, points: i32, seed: u64) -> Self {
        Self { noise: (points, seed), ..self }
    }
}

/// A move, and what the search expects to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// For the side to move at the root.
    pub score: Score,
    /// Never empty: the move itself comes first. A winning line may end before the five.
    pub moves: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The iterations completed.
    pub depth: u32,
    pub nodes: u64,
    /// The best first. Empty only if the game is over or no move asked about is legal.
    pub lines: Vec<Variation>,
}

/// Searches positions, and keeps what it learns from one for the next.
pub struct Searcher {
    table: Table,
    values: Option<Cache>,
    /// An unused table that was allocated ahead of time, for a search to take.
    reserve: Option<Table>,
    memory: usize,
    threads: usize,
    config: SearchConfig,
    /// The models made so far from other weights than the built-in ones.
    models: Vec<Arc<Model>>,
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
    /// Cheap: the table is allocated by the first search, to suit its limits.
    pub fn new() -> Self {
        Self {
            table: Table::default(),
            values: None,
            reserve: None,
            memory: DEFAULT_MEMORY,
            threads: 1,
            config: SearchConfig::default(),
            models: Vec::new(),
            rules: None,
            loaded: None,
        }
    }

    /// A searcher that does without the network.
    pub fn fitted() -> Self {
        Self::with_config(SearchConfig {
            network: NetworkChoice::Nothing,
            ..SearchConfig::default()
        })
    }

    pub fn with_config(config: SearchConfig) -> Self {
        Self { config, ..Self::new() }
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// The most that the transposition table may take.
    pub fn set_memory(&mut self, bytes: usize) {
        self.memory = bytes.max(LEAST_TABLE);
    }

    /// Forgets every earlier search, so that the next goes as it would in a new searcher.
    pub fn forget(&mut self) {
        (self.table, self.values) = Default::default();
    }

    /// Builds the pattern tables and reads the network for these rules, once.
    pub(super) fn load(&mut self, rules: Rules) {
        if self.loaded.replace(rules) != Some(rules) {
            // Another searcher does it, so that this one's table stays as it is.
            let (mut other, query) =
                (Self::with_config(self.config.clone()), Query::new(Limits::nodes(1)));
            other.search(&Game::new(rules), &query, &Stop::default());
        }
    }

    /// Allocates a table ahead of the first search. Searches go as they would without it.
    pub(super) fn reserve_table(&mut self, stop: &Stop) {
        if self.reserve.is_none() && self.table.bytes() == 0 {
            self.reserve = Some(Table::new(RESERVED_TABLE.min(self.memory), || stop.is_stopped()));
        }
    }

    pub fn search(&mut self, game: &Game, query: &Query, stop: &Stop) -> Analysis {
        self.search_with(game, query, stop, |_| {})
    }

    /// Like [`Searcher::search`], and reports each iteration as it ends.
    pub fn search_with(
        &mut self,
        game: &Game,
        query: &Query,
        stop: &Stop,
        mut on_iteration: impl FnMut(&Analysis),
    ) -> Analysis {
        let start = stop.stopwatch();
        let (mut board, mut evaluator) = self.judged_board(game);
        let tuning = self.config.tuning(&evaluator);
        let moves = root_moves(game, &mut board, &mut evaluator, query);
        if moves.is_empty() {
            return Analysis::default();
        }
        self.prepare_table(query.limits, stop);

        let root = |board, limits, stop: &Stop| {
            let meter = Meter::new(limits, stop, start.clone());
            let worker = Worker::new(board, evaluator.clone(), &self.table, tuning, meter);
            Root { worker, moves: moves.clone() }
        };
        // The other threads search the same position, and help only by filling the table.
        let (done, endless) = (Stop::default(), Query::new(Limits::default()));
        thread::scope(|scope| {
            let spawn = |index: usize| {
                let (mut root, query) = (root(board.clone(), endless.limits, &done), &endless);
                let help = move || root.deepen(query, 1 + index as u32 % 2, &mut |_| {}).nodes;
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (1..self.threads).map_while(spawn).collect();
            let mut analysis = root(board, query.limits, stop).deepen(query, 1, &mut on_iteration);
            done.stop();
            for helper in helpers {
                analysis.nodes += helper.join().unwrap_or_else(|e| std::panic::resume_unwind(e));
            }
            analysis
        })
    }

    /// The moves that a search would choose among, the most promising first.
    pub(super) fn likely_moves(&mut self, game: &Game) -> Vec<Point> {
        let (mut board, mut evaluator) = self.judged_board(game);
        evaluator.ranked_moves(&mut board).into_iter().map(|cell| board.point(cell)).collect()
    }

    fn judged_board(&mut self, game: &Game) -> (Board, Evaluator) {
        if self.rules.replace(game.rules()) != Some(game.rules()) {
            self.forget();
        }
        let mut board = self.board(game);
        let evaluator = self.config.evaluator(&mut board, &mut self.values);
        (board, evaluator)
    }

    /// A board that is evaluated with this searcher's weights.
    pub(super) fn board(&mut self, game: &Game) -> Board {
        match &self.config.weights {
            Some(weights) => {
                Board::with_model(game, Model::cached(&mut self.models, game.rules(), weights))
            }
            None => Board::new(game),
        }
    }

    fn prepare_table(&mut self, limits: Limits, stop: &Stop) {
        let by_nodes = limits.nodes.map(|nodes| nodes.saturating_mul(BYTES_PER_NODE));
        let by_time = limits.time.map(|time| {
            let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
            millis.saturating_mul(BYTES_PER_MILLISECOND * self.threads as u64)
        });
        // Nodes come first, so that a search that they limit is the same whatever the time.
        let wanted = by_nodes.or(by_time).map_or(OPEN_ENDED_TABLE, |bytes| {
            usize::try_from(bytes).unwrap_or(usize::MAX).clamp(LEAST_TABLE, usize::MAX / 2)
        });
        let (wanted, held) = (wanted.min(self.memory), self.table.bytes());
        if held > self.memory || wanted >= 2 * held {
            self.table = Table::default();
            let start = stop.stopwatch();
            let is_overdue = || limits.time.is_some_and(|time| start.elapsed() > time / 4);
            // The brief searches of Swap2 leave the reserve for the first move.
            let is_brief = limits.nodes.is_none() && wanted < RESERVED_TABLE / 8;
            let reserved =
                self.reserve.take_if(|_| !is_brief).and_then(|table| table.cut_to(wanted));
            self.table = reserved
                .unwrap_or_else(|| Table::new(wanted, || stop.is_stopped() || is_overdue()));
        }
        self.table.begin_search();
    }
}

fn root_moves(
    game: &Game,
    board: &mut Board,
    evaluator: &mut Evaluator,
    query: &Query,
) -> Vec<RootMove> {
    let cells = match &query.moves {
        _ if game.outcome().is_some() => Vec::new(),
        None if query.blocked.is_empty() => evaluator.ranked_moves(board),
        None => unblocked_moves(game, evaluator.ranked_moves(board), board, &query.blocked),
        Some(points) => {
            let is_new = |&(index, point): &(usize, &Point)| !points[..index].contains(point);
            let distinct = points.iter().enumerate().filter(is_new).map(|(_, &point)| point);
            distinct.filter(|&point| game.check(point).is_ok()).map(|p| board.cell(p)).collect()
        }
    };
    let (points, seed) = query.noise;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    cells.into_iter().map(|cell| RootMove::new(cell, rng.random_range(0..=points))).collect()
}

/// The ranked moves that are not blocked. Points far from the stones join them if no near one is
/// left, or if so few are open that they must have been picked for comparison.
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
