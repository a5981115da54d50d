//! Positions to measure the engine with: even openings, only moves, and long wins.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use wuzi_rules::{Game, Point, Rules};

use crate::selfplay::{self, SelfPlay};
use crate::{Goal, Limits, Query, Searcher, Solution, Solver, Stop, Variation};

const GAME_NODES: u64 = 1_000;
/// A side whose score is within this has neither won nor lost.
const OPEN: i32 = 500;
const FEWEST_PLIES: u32 = 8;
/// A tactic is looked for in so many positions before the game's players saw its win.
const TACTIC_PLIES: usize = 8;
/// A problem is taken so many plies before the game's players saw its win.
const PROBLEM_LEAD: usize = 6;

/// A position in which one move wins, or one move does not lose.
pub struct Tactic {
    pub game: Game,
    pub answer: Point,
    pub is_win: bool,
    /// To the end of the win, or of the loss after the next best move.
    pub plies: u32,
}

/// Each position comes from a seed, and is labelled by a search of `nodes`.
pub struct Positions {
    pub searcher: Searcher,
    pub nodes: u64,
}

impl Positions {
    pub fn opening(&mut self, rules: Rules, seed: u64) -> Game {
        self.searcher.forget();
        let tests = [(300, 200), (3_000, 110), (self.nodes, 60)];
        selfplay::opening(
            rules,
            &mut self.searcher,
            &tests,
            &mut Xoshiro256PlusPlus::seed_from_u64(seed),
        )
    }

    pub fn tactic(&mut self, rules: Rules, seed: u64) -> Option<Tactic> {
        let mut game = self.before_win(rules, seed, 0)?;
        (0..TACTIC_PLIES).find_map(|_| {
            game.undo()?;
            self.only_move(game.clone())
        })
    }

    fn only_move(&mut self, game: Game) -> Option<Tactic> {
        let nodes = self.nodes;
        let mut label = |nodes| {
            let [best, next] = self.best_moves(&game, 2, nodes).try_into().ok()?;
            let is_open = |line: &Variation| line.score.points().abs() < OPEN;
            let is_win = best.score.win_in().is_some() && next.score.points() < OPEN;
            let plies = if is_win {
                best.score.win_in()
            } else {
                next.score.loss_in().filter(|_| is_open(&best))
            };
            Some((best.moves[0], is_win, plies.filter(|&plies| plies >= FEWEST_PLIES)?))
        };
        let (answer, is_win, plies) = label(nodes / 20).and_then(|_| label(nodes))?;
        Some(Tactic { game, answer, is_win, plies })
    }

    /// A position that the search sees as won, and that has no win by fours.
    pub fn problem(&mut self, rules: Rules, seed: u64) -> Option<Game> {
        let game = self.before_win(rules, seed, PROBLEM_LEAD)?;
        self.best_moves(&game, 1, self.nodes).first()?.score.win_in()?;
        let by_fours =
            Solver::new().solve(&game, Goal::FOURS, Limits::nodes(self.nodes), &Stop::default());
        (by_fours == Solution::None).then_some(game)
    }

    /// The position of a self-play game, so many plies before a side first saw that it wins.
    fn before_win(&mut self, rules: Rules, seed: u64, plies: usize) -> Option<Game> {
        let played =
            SelfPlay { rules, nodes: GAME_NODES, exploration: 0.0 }.play(&mut self.searcher, seed);
        let seen = played.searches.iter().position(|search| search.score.win_in().is_some())?;
        let mut game = played.game;
        (seen.checked_sub(plies)?..played.searches.len())
            .try_for_each(|_| game.undo().map(drop))?;
        Some(game)
    }

    fn best_moves(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<Variation> {
        self.searcher
            .search(game, &Query::new(Limits::nodes(nodes)).lines(count), &Stop::default())
            .lines
    }
}
