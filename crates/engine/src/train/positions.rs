//! Positions to measure the engine with: even openings, only moves, and long wins.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use wuzi_rules::{Game, Point, Rules};

use crate::selfplay::{self, BalanceTest, SelfPlay};
use crate::{Goal, Limits, Query, Searcher, Solution, Solver, Stop, Variation};

/// The nodes for each move of the games that positions are taken from.
const GAME_NODES: u64 = 1_000;
/// A side whose score is within this has neither won nor lost.
const OPEN: i32 = 500;
/// A tactic's win or loss must take at least this many plies.
const FEWEST_PLIES: u32 = 8;
/// A tactic is looked for in so many positions before the game's players saw its win.
const TACTIC_PLIES: usize = 8;
/// A problem is taken so many plies before the game's players saw its win.
const PROBLEM_LEAD: usize = 6;

/// A position in which one move wins, or one move does not lose.
pub struct Tactic {
    pub game: Game,
    pub answer: Point,
    /// Whether the answer wins. Otherwise it is the only move that does not lose.
    pub is_win: bool,
    /// The plies to the end of the win, or of the loss after the next best move.
    pub plies: u32,
}

/// Makes test positions. Each comes from a seed, and is labelled by a search of `nodes`.
pub struct Positions {
    pub searcher: Searcher,
    pub nodes: u64,
}

impl Positions {
    /// Returns an even opening.
    pub fn opening(&mut self, rules: Rules, seed: u64) -> Game {
        self.searcher.forget();
        let tests = [
            BalanceTest { nodes: 300, max_lead: 200 },
            BalanceTest { nodes: 3_000, max_lead: 110 },
            BalanceTest { nodes: self.nodes, max_lead: 60 },
        ];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        selfplay::opening(rules, &mut self.searcher, &tests, &mut rng)
    }

    /// Returns a tactic from a self-play game, if that game has one.
    pub fn tactic(&mut self, rules: Rules, seed: u64) -> Option<Tactic> {
        let mut game = self.before_win(rules, seed, 0)?;
        for _ in 0..TACTIC_PLIES {
            game.undo()?;
            // A brief search rules most positions out.
            if self.only_move(&game, self.nodes / 20).is_some()
                && let Some(tactic) = self.only_move(&game, self.nodes)
            {
                return Some(tactic);
            }
        }
        None
    }

    /// Returns the position as a tactic, if a search of `nodes` finds that only one move will do.
    fn only_move(&mut self, game: &Game, nodes: u64) -> Option<Tactic> {
        let [best, next] = self.best_moves(game, 2, nodes).try_into().ok()?;
        let is_win = best.score.win_in().is_some() && next.score.points() < OPEN;
        let plies = if is_win {
            best.score.win_in()?
        } else if best.score.points().abs() < OPEN {
            next.score.loss_in()?
        } else {
            return None;
        };
        if plies < FEWEST_PLIES {
            return None;
        }
        Some(Tactic { game: game.clone(), answer: best.moves[0], is_win, plies })
    }

    /// Returns a position that the search sees as won and that has no win by fours, if a self-play
    /// game has one.
    pub fn problem(&mut self, rules: Rules, seed: u64) -> Option<Game> {
        let game = self.before_win(rules, seed, PROBLEM_LEAD)?;
        let best = self.best_moves(&game, 1, self.nodes).pop()?;
        best.score.win_in()?;
        let by_fours =
            Solver::new().solve(&game, Goal::FOURS, Limits::nodes(self.nodes), &Stop::default());
        (by_fours == Solution::None).then_some(game)
    }

    /// Returns the position of a self-play game, so many plies before a side first saw that it
    /// wins.
    fn before_win(&mut self, rules: Rules, seed: u64, plies: usize) -> Option<Game> {
        let self_play = SelfPlay { rules, nodes: GAME_NODES, exploration: 0.0 };
        let played = self_play.play(&mut self.searcher, seed);
        let seen = played.searches.iter().position(|search| search.score.win_in().is_some())?;
        let mut game = played.game;
        let kept = seen.checked_sub(plies)?;
        for _ in kept..played.searches.len() {
            game.undo()?;
        }
        Some(game)
    }

    fn best_moves(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<Variation> {
        let query = Query::new(Limits::nodes(nodes)).lines(count);
        self.searcher.search(game, &query, &Stop::default()).lines
    }
}
