//! Fixed positions and workloads, for measuring speed and pinning the search.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Budget, Computer, Level, Limits, Query, Searcher, Stop};
use crate::rules::{Game, Point, Rule, Rules, Size};

/// Positions from self-play on 15×15, legal under every rule, in which neither side has won.
const POSITIONS: [&str; 8] = [
    "j3 i5 l5 m3 j9 j6 k7 h6",
    "e10 e8 f8 d9 f9 d11 f7 f10 e7 g9 e11 d10",
    "i6 d7 i11 i5 c6 h6 h5 h4 g7 g4 f4 f6 g5 k5 g6 j4",
    "f12 l8 k9 g7 h10 g10 e11 g9 g11 i9 f11 h11 f9 f13 g12 g8 g6 h8 f8 f10",
    "h8 j11 k9 k10 l9 i10 j10 j9 i11 h12 l8 m7 k8 i8 l11 l10 h9 j7 h7 h10 i9 k11 g9 e9",
    "m9 l10 i10 h6 l9 k11 k8 j9 m8 j8 k9 j11 j10 i11 h11 j7 m7 m6 k6 m11 l11 j5 j6 k7 h10 k10 h9 h8",
    "k6 i6 j4 g4 m10 i7 j5 h6 i4 h3 j7 j8 g5 i8 i5 h5 h4 j6",
    "k11 j11 i13 j12 j10 l12 k12 k10 i11 i12 h13 g13 l9 l11 j9 k9 k8 j7 h11 i10 g7 h8",
];

const SIGNATURE_DEPTH: u32 = 8;
const PLACINGS: u32 = 2_000_000;

/// Five in a row on a square board of at least 15.
pub fn rules(side: u8, rule: Rule) -> Rules {
    let size = Size::new(side.into(), side.into()).expect("the side is in range");
    Rules::new(size, 5, rule).expect("five fit")
}

/// The fixed positions, in the middle of the board.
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

/// A board half full of random stones, on which no one can make even a three at once.
pub fn crowded(rules: Rules) -> Game {
    let mut points: Vec<Point> = rules.size().points().collect();
    points.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    let mut game = Game::new(rules);
    // In pairs of columns that shift by two with each row, no line holds three of a colour.
    let suits = |point: Point, n: usize| usize::from(point.x / 2 + point.y) % 2 == n % 2;
    while game.stone_count() < rules.size().area() / 2 {
        let index = points.iter().rposition(|&point| suits(point, game.stone_count()));
        let Some(point) = index.map(|index| points.swap_remove(index)) else { break };
        game.play(point).expect("the point is empty, and the game goes on");
    }
    game
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub nodes: u64,
    pub time: Duration,
}

impl Work {
    pub fn per_second(self) -> f64 {
        self.nodes as f64 / self.time.as_secs_f64()
    }
}

/// Searches each fixed position with an empty table.
pub fn search(rules: Rules, limits: Limits, threads: usize) -> Work {
    let mut work = Work::default();
    for game in positions(rules) {
        let mut searcher = Searcher::new();
        searcher.set_threads(threads);
        // A search of no depth allocates the table, as an earlier move would have.
        searcher.search(&game, &Query::new(Limits { depth: Some(0), ..limits }), &Stop::default());
        let start = Instant::now();
        work.nodes += searcher.search(&game, &Query::new(limits), &Stop::default()).nodes;
        work.time += start.elapsed();
    }
    work
}

/// The nodes that a fixed depth takes under every rule. Any change to the search changes it.
pub fn signature() -> u64 {
    let nodes = |rule| search(rules(15, rule), Limits::depth(SIGNATURE_DEPTH), 1).nodes;
    Rule::ALL.into_iter().map(nodes).sum()
}

/// The mean time for the referee to place a stone, judge it and take it back.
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

/// The time that a new player of this level takes over a move, by default.
pub fn reply_time(level: Level, game: &Game) -> Duration {
    let start = Instant::now();
    Computer::new(level, Some(0)).choose_move(game, Budget::default(), &Stop::default());
    start.elapsed()
}

/// The time from stopping a Master that has thought for so long until it answers.
pub fn stop_time(game: &Game, thinking: Duration) -> Duration {
    let stop = Stop::default();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            Computer::new(Level::Master, Some(0)).choose_move(game, Budget::default(), &stop)
        });
        std::thread::sleep(thinking);
        stop.stop();
        Instant::now()
    })
    .elapsed()
}
