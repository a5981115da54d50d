//! Fixed positions and workloads, for measuring speed and pinning the search.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use wuzi_rules::{Game, Point, Rule, Rules, Size};

use crate::board::{Board, Cell};
use crate::network::{Inference, InstructionSet, Network};
use crate::{Budget, Computer, Level, Limits, Query, Searcher, Stop};

/// Even positions from self-play on 15×15, legal under every rule.
const POSITIONS: [&str; 8] = [
    "j13 m13 m11 k12 k13 l12",
    "m6 m7 m10 k6 j7 k8 k7 j5 l10 j10",
    "g3 g4 d7 c6 e6 d5 e4 e5 f5 g6 d8 c8 c7 f7",
    "f5 j8 i9 f6 h3 e6 g6 e4 e3 e5 g7 f4 e7 c6 g3 f3 g4 g5",
    "k12 k9 i10 g12 e9 j11 j10 k10 i12 i9 j9 j8 k7 k8 l8 g11 h10 g10 g9 i11 h11 h9",
    "d9 g5 h6 f6 e7 e5 g7 f5 d5 f7 f8 i5 h5 d6 f4 h4 g9 e9 g8 g10 h7 h8 i6 j5 j7 k8",
    "k8 h9 i4 j9 j7 h7 i6 h5 h6 i5 k6 j6 k7 k5 j5 l7 i9 j8 k10 k9 l9 m10 j11 i12 l5 m4 i7 h11 k4 m6",
    "j9 j10 i8 k9 k10 l11 l8 l10 j8 k8 i9 k7 i10 i11 j11 h9 h7 g6 i6 i7 j5 g8 k6 l7 l9 m8 j6 j7 m7 l6",
];

const SIGNATURE_DEPTH: u32 = 8;
/// The number of stones that [`placing_time`] places.
const PLACINGS: u32 = 2_000_000;
/// The number of rounds of which [`least_time`] takes the quickest.
const ROUNDS: u32 = 200;

/// Returns the rules of five in a row on a square board. It panics if five do not fit.
pub fn rules(side: u8, rule: Rule) -> Rules {
    let size = Size::new(side.into(), side.into()).expect("the side is in range");
    Rules::new(size, 5, rule).expect("five fit")
}

/// Returns the fixed positions, in the middle of a square board of at least 15×15.
pub fn positions(rules: Rules) -> Vec<Game> {
    let margin = (rules.size().width() - Size::STANDARD.width()) / 2;
    let position = |moves: &str| {
        let mut game = Game::new(rules);
        for name in moves.split(' ') {
            let Point { x, y } = Size::STANDARD.parse_point(name).expect("it names a point");
            game.play(Point::new(x + margin, y + margin)).expect("the move is legal");
        }
        game
    };
    POSITIONS.map(position).into()
}

/// Returns a board half full of random stones, with no three of a colour in a row.
pub fn crowded(rules: Rules) -> Game {
    let mut points: Vec<Point> = rules.size().points().collect();
    points.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    let mut game = Game::new(rules);
    // In pairs of columns that shift by two with each row, no line holds three of a colour.
    let suits = |point: Point, turn: usize| usize::from(point.x / 2 + point.y) % 2 == turn % 2;
    while game.stone_count() < rules.size().area() / 2 {
        let Some(index) = points.iter().rposition(|&point| suits(point, game.stone_count())) else {
            break;
        };
        let point = points.swap_remove(index);
        game.play(point).expect("the point is empty, and the game goes on");
    }
    game
}

/// The nodes that some searches visited, and the time that they took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub nodes: u64,
    pub time: Duration,
}

impl Work {
    /// Returns the nodes visited in a second.
    pub fn per_second(self) -> f64 {
        self.nodes as f64 / self.time.as_secs_f64()
    }
}

/// Searches each fixed position with an empty table.
pub fn search(rules: Rules, limits: Limits, threads: usize) -> Work {
    search_by(Searcher::new, rules, limits, threads)
}

fn search_by(make: fn() -> Searcher, rules: Rules, limits: Limits, threads: usize) -> Work {
    let mut work = Work::default();
    for game in positions(rules) {
        let mut searcher = make();
        searcher.set_threads(threads);
        // A search of no depth allocates the table, as an earlier move would have.
        searcher.search(&game, &Query::new(Limits { depth: Some(0), ..limits }), &Stop::default());
        let start = Instant::now();
        work.nodes += searcher.search(&game, &Query::new(limits), &Stop::default()).nodes;
        work.time += start.elapsed();
    }
    work
}

/// Returns the nodes that a fixed depth takes under every rule. Any change to the search changes
/// it.
pub fn signature() -> u64 {
    signature_of(Searcher::new)
}

/// Returns the [`signature`] of the search without the network.
pub fn fitted_signature() -> u64 {
    signature_of(Searcher::fitted)
}

fn signature_of(make: fn() -> Searcher) -> u64 {
    let nodes = |rule| search_by(make, rules(15, rule), Limits::depth(SIGNATURE_DEPTH), 1).nodes;
    Rule::ALL.into_iter().map(nodes).sum()
}

/// Returns the mean time, in seconds, for the referee to place a stone, judge it and take it back.
pub fn placing_time(rules: Rules) -> f64 {
    let mut game = positions(rules).swap_remove(POSITIONS.len() / 2);
    let moves: Vec<Point> = game.stones().map(|(point, _)| point).collect();
    let rounds = PLACINGS / moves.len() as u32;
    let start = Instant::now();
    for _ in 0..rounds {
        while game.undo().is_some() {}
        for &point in &moves {
            black_box(game.play(black_box(point)).is_ok() && game.outcome().is_none());
        }
    }
    start.elapsed().as_secs_f64() / f64::from(rounds) / moves.len() as f64
}

/// Returns the name of each instruction set that this processor has, the scalar one first, with the
/// evaluations that it makes in a second.
pub fn evaluation_speeds() -> Vec<(&'static str, f64)> {
    let games = positions(Rules::GOMOKU);
    let available = InstructionSet::available().into_iter();
    available.map(|(name, instructions)| (name, evaluation_speed(&games, instructions))).collect()
}

/// Returns the evaluations made in a second. Each is of one of the games after one more move, whose
/// own cost is taken off.
fn evaluation_speed(games: &[Game], instructions: InstructionSet) -> f64 {
    let mut count = 0;
    let mut time = Duration::ZERO;
    for game in games {
        let mut board = Board::new(game);
        let mut inference = Inference::new(Network::built_in(), &board, instructions);
        let mut moves = Vec::new();
        board.push_candidates(&mut moves);
        let with_evaluation =
            least_time(&mut board, &moves, |board| inference.uncached_value(board));
        let without = least_time(&mut board, &moves, |_| 0);
        time += with_evaluation.saturating_sub(without);
        count += moves.len();
    }
    count as f64 / time.as_secs_f64()
}

/// Returns the quickest of many rounds of making, judging and undoing each of the moves.
fn least_time(
    board: &mut Board,
    moves: &[Cell],
    mut judge: impl FnMut(&mut Board) -> i32,
) -> Duration {
    let round = |_| {
        let start = Instant::now();
        for &cell in moves {
            board.play(cell);
            black_box(judge(board));
            board.undo();
        }
        start.elapsed()
    };
    (0..ROUNDS).map(round).min().unwrap_or_default()
}

/// Returns the time that reading the network adds to the first search, if nothing has used it yet.
pub fn loading_time() -> Duration {
    let board = Board::new(&Game::new(Rules::GOMOKU));
    let start = Instant::now();
    black_box(Inference::new(Network::built_in(), &board, InstructionSet::best()));
    start.elapsed()
}

/// Returns the time that a new player of this level takes over a move, with the default budget.
pub fn reply_time(level: Level, game: &Game) -> Duration {
    let start = Instant::now();
    Computer::new(level, Some(0)).choose_move(game, Budget::default(), &Stop::default());
    start.elapsed()
}

/// Returns the time from stopping a Master that has thought for so long until it answers.
pub fn stop_time(game: &Game, thinking: Duration) -> Duration {
    let stop = Stop::default();
    let stopped_at = std::thread::scope(|scope| {
        scope.spawn(|| {
            Computer::new(Level::Master, Some(0)).choose_move(game, Budget::default(), &stop)
        });
        std::thread::sleep(thinking);
        stop.stop();
        Instant::now()
    });
    stopped_at.elapsed()
}
