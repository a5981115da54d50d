//! Seeded openings, and games that the engine plays against itself.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use wuzi_rules::{Game, Point, Rules};

use super::budget::Limits;
use super::intuition::Intuition;
use super::score::Score;
use super::search::{Query, Searcher};
use super::stop::Stop;

/// An opening is balanced if searches of these many nodes each score it within these points.
const BALANCE_TESTS: [(u64, i32); 3] = [(300, 250), (3_000, 130), (20_000, 80)];
/// The most openings tried. Some boards have no balanced one.
const ATTEMPTS: usize = 200;
/// Random stones lie within this many points of the first one.
const SPREAD: i32 = 3;

/// The game with so many random stones added near one another. None if they end it or do not fit.
pub(super) fn scatter(game: &Game, stones: usize, rng: &mut impl Rng) -> Option<Game> {
    let size = game.size();
    let (x, y) = match game.stones().next() {
        Some((first, _)) => (first.x, first.y),
        None => {
            let mut inside = |side: u8| rng.random_range(side / 7..side - side / 7);
            (inside(size.width()), inside(size.height()))
        }
    };
    let mut game = game.clone();
    for _ in 0..stones {
        let mut near = |n: u8| i32::from(n) + rng.random_range(-SPREAD..=SPREAD);
        let mut points = (0..ATTEMPTS).filter_map(|_| size.point(near(x), near(y)));
        let point = points.find(|&point| game.check(point).is_ok())?;
        game.play(point).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

/// Three to six random stones that the engine judges even, the same for the same seed.
///
/// Where none is found, as on the smallest boards, the board is empty.
pub fn balanced_opening(rules: Rules, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    opening(rules, &mut Searcher::fitted(), &BALANCE_TESTS, &mut rng)
}

pub(super) fn opening(
    rules: Rules,
    searcher: &mut Searcher,
    tests: &[(u64, i32)],
    rng: &mut impl Rng,
) -> Game {
    let empty = Game::new(rules);
    let most = (rules.size().area() / 8).clamp(1, 6);
    let mut is_balanced = |game: &Game| {
        tests.iter().all(|&(nodes, points)| {
            let query = Query::new(Limits::nodes(nodes));
            let analysis = searcher.search(game, &query, &Stop::default());
            analysis.lines.first().is_some_and(|line| line.score.points().abs() <= points)
        })
    };
    (0..ATTEMPTS)
        .filter_map(|_| scatter(&empty, rng.random_range(most.div_ceil(2)..=most), rng))
        .find(|game| is_balanced(game))
        .unwrap_or(empty)
}

/// The score and best move of one position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    /// For the side to move.
    pub score: Score,
    /// The move that the search chose, which an exploring game does not always play.
    pub best: Point,
}

pub struct SelfPlayed {
    /// It has no outcome if Black ran out of legal points, or if it was cut short as a draw.
    pub game: Game,
    /// One for each move after the opening, so the last belongs to the last move.
    pub searches: Vec<SearchResult>,
}

/// How the engine plays itself.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    pub rules: Rules,
    /// For each move.
    pub nodes: u64,
    /// The share of moves that are played by intuition, in place of the search's choice.
    pub exploration: f64,
}

impl SelfPlay {
    /// A game that is this long has run out of room, and counts as a draw.
    pub const MAX_STONES: usize = 140;

    /// A game from a roughly even opening. The same seed gives the same game.
    pub fn play(self, searcher: &mut Searcher, seed: u64) -> SelfPlayed {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let query = Query::new(Limits::nodes(self.nodes)).stop_early();
        searcher.forget();
        let mut game = opening(self.rules, searcher, &[(300, 300), (self.nodes, 200)], &mut rng);
        let mut searches = Vec::new();
        while game.stone_count() < Self::MAX_STONES {
            let analysis = searcher.search(&game, &query, &Stop::default());
            let Some(line) = analysis.lines.first() else { break };
            let mut point = line.moves[0];
            searches.push(SearchResult { score: line.score, best: point });
            if !line.score.is_decisive() && rng.random_bool(self.exploration) {
                let mut board = searcher.board(&game);
                let cell = Intuition::ALERT.choose(&mut board, &mut rng);
                point = cell.map_or(point, |cell| board.point(cell));
            }
            game.play(point).expect("the engine plays legal moves");
        }
        SelfPlayed { game, searches }
    }
}
