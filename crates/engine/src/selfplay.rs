//! Seeded openings, and games that the engine plays against itself.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use wuzi_rules::{Game, Point, Rules};

use crate::budget::Limits;
use crate::policy_player::varied_move;
use crate::score::Score;
use crate::search::{Query, Searcher};
use crate::stop::Stop;

/// The tests that [`balanced_opening`] applies, the cheapest first.
const BALANCE_TESTS: [BalanceTest; 3] = [
    BalanceTest { nodes: 300, max_lead: 250 },
    BalanceTest { nodes: 3_000, max_lead: 130 },
    BalanceTest { nodes: 20_000, max_lead: 80 },
];
/// The most openings that are tried, as some boards have no balanced one. It also bounds the points
/// tried for one stone.
const ATTEMPTS: usize = 200;
/// Random stones lie within this many points of the first one.
const SPREAD: i32 = 3;

/// Returns the game with so many random stones added near one another, or `None` if they end it or
/// do not fit.
pub(crate) fn scatter(game: &Game, stones: usize, rng: &mut impl Rng) -> Option<Game> {
    let size = game.size();
    let center = match game.stones().next() {
        Some((first, _)) => first,
        None => {
            let mut inside = |side: u8| rng.random_range(side / 7..side - side / 7);
            Point::new(inside(size.width()), inside(size.height()))
        }
    };
    let mut game = game.clone();
    for _ in 0..stones {
        let mut near = |coordinate: u8| i32::from(coordinate) + rng.random_range(-SPREAD..=SPREAD);
        let mut points = (0..ATTEMPTS).filter_map(|_| size.point(near(center.x), near(center.y)));
        let point = points.find(|&point| game.check(point).is_ok())?;
        game.play(point).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

/// A search that an opening must pass to count as even.
#[derive(Clone, Copy)]
pub(crate) struct BalanceTest {
    pub nodes: u64,
    /// The most points by which either side may lead.
    pub max_lead: i32,
}

impl BalanceTest {
    fn passes(self, game: &Game, searcher: &mut Searcher) -> bool {
        let query = Query::new(Limits::nodes(self.nodes));
        let analysis = searcher.search(game, &query, &Stop::default());
        analysis.lines.first().is_some_and(|line| line.score.points().abs() <= self.max_lead)
    }
}

/// Returns three to six random stones that the engine judges even, the same for the same seed.
///
/// Where none is found, as on the smallest boards, the board is empty.
pub fn balanced_opening(rules: Rules, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    opening(rules, &mut Searcher::fitted(), &BALANCE_TESTS, &mut rng)
}

/// Returns a few random stones that pass all the tests, or else the empty board.
pub(crate) fn opening(
    rules: Rules,
    searcher: &mut Searcher,
    tests: &[BalanceTest],
    rng: &mut impl Rng,
) -> Game {
    let empty = Game::new(rules);
    let most = (rules.size().area() / 8).clamp(1, 6);
    for _ in 0..ATTEMPTS {
        let stones = rng.random_range(most.div_ceil(2)..=most);
        if let Some(game) = scatter(&empty, stones, rng)
            && tests.iter().all(|test| test.passes(&game, searcher))
        {
            return game;
        }
    }
    empty
}

/// The score and best move of one position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    /// The score for the side to move.
    pub score: Score,
    /// The move that the search chose, which an exploring game does not always play.
    pub best: Point,
}

/// A game that the engine has played against itself.
pub struct SelfPlayed {
    /// The game has no outcome if Black ran out of legal points, or if it was cut short as a draw.
    pub game: Game,
    /// The search before each move after the opening. The last belongs to the last move.
    pub searches: Vec<SearchResult>,
}

/// How the engine plays itself.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    pub rules: Rules,
    /// The nodes that are searched for each move.
    pub nodes: u64,
    /// The share of moves that are drawn from the policy, in place of the search's choice.
    pub exploration: f64,
}

impl SelfPlay {
    /// A game that is this long has run out of room, and counts as a draw.
    pub const MAX_STONES: usize = 140;

    /// Plays a game from a roughly even opening. The same seed gives the same game.
    pub fn play(self, searcher: &mut Searcher, seed: u64) -> SelfPlayed {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let query = Query::for_player(Limits::nodes(self.nodes));
        searcher.forget();
        let tests = [
            BalanceTest { nodes: 300, max_lead: 300 },
            BalanceTest { nodes: self.nodes, max_lead: 200 },
        ];
        let mut game = opening(self.rules, searcher, &tests, &mut rng);
        let mut searches = Vec::new();
        while game.stone_count() < Self::MAX_STONES {
            let analysis = searcher.search(&game, &query, &Stop::default());
            let Some(line) = analysis.lines.first() else { break };
            let mut point = line.moves[0];
            searches.push(SearchResult { score: line.score, best: point });
            if !line.score.is_decisive() && rng.random_bool(self.exploration) {
                let mut board = searcher.board(&game);
                if let Some(cell) = varied_move(&mut board, &mut rng) {
                    point = board.point(cell);
                }
            }
            game.play(point).expect("the engine plays legal moves");
        }
        SelfPlayed { game, searches }
    }
}
