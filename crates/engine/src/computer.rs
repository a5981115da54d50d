//! A player of one level.

use std::collections::HashSet;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Game, OpeningAction, Point, Rules};

use crate::budget::{Budget, LEAST_MOVE_TIME, Limits};
use crate::character::Character;
use crate::gentle;
use crate::level::{Level, Method, SearchMethod};
use crate::network::Network;
use crate::opening::{Judge, Situation};
use crate::score::Score;
use crate::search::{Analysis, EXHAUSTIVE, NetworkChoice, Query, SearchConfig, Searcher};
use crate::solver::{Goal, Solution, Solver};
use crate::stop::Stop;

/// With fewer stones than this on the board, even Master varies among moves of like value.
const OPENING_STONES: usize = 6;
/// The least noise on those moves, in points. It is about two points of winning percentage.
const OPENING_NOISE: i32 = 24;
/// The levels below Master weigh a step of an opening with this many nodes.
const OPENING_NODES: u64 = 60_000;
/// A level that looks for a win by threats gives the solver this many nodes.
const ATTACK_NODES: u64 = 1_000;

/// What the search behind a move found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The number of iterations that were completed.
    pub depth: u32,
    /// The score for the side that moved.
    pub score: Score,
    /// The number of positions visited.
    pub nodes: u64,
    /// The move, and what is expected to follow.
    pub line: Vec<Point>,
}

/// A computer player. It chooses moves and the steps of openings, at one [`Level`].
pub struct Computer {
    level: Level,
    rng: Xoshiro256PlusPlus,
    searcher: Searcher,
    solver: Solver,
    plan: Option<OpeningPlan>,
    report: Option<Report>,
}

/// What is left of a step of an opening that is being taken one stone or offer at a time.
struct OpeningPlan {
    /// The situation that the next act is for.
    situation: Situation,
    /// The acts that are left, the last first.
    acts: Vec<OpeningAction>,
}

impl Computer {
    /// Returns a player of this level. With a seed, a level below Master plays the same games every
    /// time.
    pub fn new(level: Level, seed: Option<u64>) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(rand::random));
        let searcher = if level > Level::Expert { Searcher::new() } else { Searcher::fitted() };
        Self { level, rng, searcher, solver: Solver::with_patience(0), plan: None, report: None }
    }

    /// Evaluates with this network from now on, under the rules that networks are trained for.
    pub fn use_network(&mut self, network: Arc<Network>) {
        let network = NetworkChoice::Custom(network);
        self.searcher = Searcher::with_config(SearchConfig { network, ..SearchConfig::default() });
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Sets the number of threads. Only Master uses more than one, as the others must play alike on
    /// every machine.
    pub fn set_threads(&mut self, threads: usize) {
        self.searcher.set_threads(if self.level == Level::Master { threads } else { 1 });
    }

    /// Sets the most that the transposition table may take. The rest of the engine needs about 14
    /// MB.
    pub fn set_memory(&mut self, bytes: usize) {
        self.searcher.set_memory(bytes);
    }

    /// Empties the tables of the search and the solver.
    pub fn forget(&mut self) {
        self.solver = Solver::with_patience(0);
        self.searcher.forget();
    }

    /// Builds the pattern tables and reads the network for these rules. They last as long as the
    /// program.
    pub fn load(&mut self, rules: Rules) {
        self.searcher.load(rules);
    }

    /// Does the one-off work that would otherwise slow the first move. It changes no choice.
    pub fn get_ready(&mut self, game: &Game, stop: &Stop) {
        self.load(game.rules());
        if self.level == Level::Master {
            self.searcher.reserve_table(stop);
        }
    }

    /// Returns a legal move, or `None` if the game is over or no point is legal.
    pub fn choose_move(&mut self, game: &Game, budget: Budget, stop: &Stop) -> Option<Point> {
        self.choose_move_with(game, &HashSet::new(), budget, stop, |_| {})
    }

    /// Returns a move as [`Computer::choose_move`] does. Its search avoids the blocked points, and
    /// reports each iteration.
    pub fn choose_move_with(
        &mut self,
        game: &Game,
        blocked: &HashSet<Point>,
        budget: Budget,
        stop: &Stop,
        on_iteration: impl FnMut(&Analysis),
    ) -> Option<Point> {
        self.report = None;
        if game.outcome().is_some() {
            return None;
        }
        if blocked.is_empty()
            && let Some(point) = self.first_move(game)
        {
            return Some(point);
        }
        let method = match self.level.method() {
            Method::AnyPoint => return self.random_move(game),
            Method::Gentle => return gentle::choose(game, &mut self.rng),
            Method::Character(character) => return self.move_without_search(game, character),
            Method::Search(method) => method,
        };
        if let Some(point) = self.forced_win(game, budget, method, stop)
            && !blocked.contains(&point)
        {
            return Some(point);
        }

        let query = self.move_query(game, budget, method).avoiding(blocked);
        let analysis = self.searcher.search_with(game, &query, stop, on_iteration);
        let best = analysis.lines.into_iter().next()?;
        let point = best.moves[0];
        self.report = Some(Report {
            depth: analysis.depth,
            score: best.score,
            nodes: analysis.nodes,
            line: best.moves,
        });
        Some(point)
    }

    /// Returns the best `lines` moves that are not blocked, with the whole budget and no random
    /// choice.
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        blocked: &HashSet<Point>,
        budget: Budget,
        stop: &Stop,
        on_iteration: impl FnMut(&Analysis),
    ) -> Analysis {
        let query = Query::new(limits(budget, game, None)).lines(lines).avoiding(blocked);
        self.searcher.search_with(game, &query, stop, on_iteration)
    }

    /// Returns what the search behind the last move found, or `None` if that move took no search.
    pub fn last_report(&self) -> Option<Report> {
        self.report.clone()
    }

    /// Returns the next step of an opening, with any stones that are laid out with it. The list is
    /// empty if nothing is legal.
    pub fn opening_plan(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<OpeningAction> {
        let limits = self.opening_limits(&situation.game, budget);
        let mut judge = Judge::new(&mut self.searcher, limits, stop);
        let plan = judge.plan(situation, self.level.carelessness(), &mut self.rng);
        plan.or_else(|| situation.random_plan(&mut self.rng)).unwrap_or_default()
    }

    /// Returns [`Computer::opening_plan`] one stone or offer at a time, or `None` if nothing is
    /// legal. Only the first act of a plan takes a search.
    pub fn opening_act(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Option<OpeningAction> {
        let mut acts = match self.plan.take() {
            Some(plan) if plan.situation == *situation && !plan.acts.is_empty() => plan.acts,
            _ => self.opening_plan(situation, budget, stop).into_iter().rev().collect(),
        };
        let act = acts.pop()?;
        let mut next = situation.clone();
        next.apply(act);
        self.plan = Some(OpeningPlan { situation: next, acts });
        Some(act)
    }

    /// Returns a judge for one step of an opening, with this player's searcher and limits.
    pub fn judge<'a>(&'a mut self, game: &Game, budget: Budget, stop: &'a Stop) -> Judge<'a> {
        let limits = self.opening_limits(game, budget);
        Judge::new(&mut self.searcher, limits, stop)
    }

    fn opening_limits(&self, game: &Game, budget: Budget) -> Limits {
        let nodes = if self.level < Level::Master { Some(OPENING_NODES) } else { None };
        limits(budget, game, nodes)
    }

    /// Returns the first move of a win by threats, if the level looks for one and proves it.
    fn forced_win(
        &mut self,
        game: &Game,
        budget: Budget,
        method: SearchMethod,
        stop: &Stop,
    ) -> Option<Point> {
        let goal = Goal::THREATS.within(method.longest_attack?);
        match self.solver.solve(game, goal, limits(budget, game, Some(ATTACK_NODES)), stop) {
            Solution::Proved { line } => line.first().copied(),
            Solution::None | Solution::OutOfTime => None,
        }
    }

    /// Returns the query for one move, with the level's handicaps.
    fn move_query(&mut self, game: &Game, budget: Budget, method: SearchMethod) -> Query {
        // The last few points are searched to the end, so that 3×3 is never lost.
        let empty_points = game.size().area() - game.stone_count();
        let handicap = if empty_points > EXHAUSTIVE { method.limits } else { Limits::default() };
        let least_noise = if game.stone_count() < OPENING_STONES { OPENING_NOISE } else { 0 };
        let noise = method.noise.max(least_noise);
        Query::for_player(limits(budget, game, None).and(handicap)).noise(noise, self.rng.random())
    }

    fn random_move(&mut self, game: &Game) -> Option<Point> {
        let mut points: Vec<Point> = game.size().points().collect();
        points.shuffle(&mut self.rng);
        points.into_iter().find(|&point| game.check(point).is_ok())
    }

    fn move_without_search(&mut self, game: &Game, character: Character) -> Option<Point> {
        let mut board = self.searcher.board(game);
        let cell = character.choose(&mut board, &mut self.rng)?;
        Some(board.point(cell))
    }

    /// Returns the move for a board that is empty or nearly so, if it needs no thought.
    fn first_move(&mut self, game: &Game) -> Option<Point> {
        if game.stone_count() == 0 && game.rules().is_renju() {
            return Some(game.size().center());
        }
        if self.level == Level::Random {
            return None;
        }
        let start = self.starting_point(game)?;
        Some(self.at_or_beside(start))
    }

    /// Returns where to start on a roomy board: the centre if it is empty, or a point towards the
    /// centre from a lone stone at the edge, which the weaker levels would follow there.
    fn starting_point(&self, game: &Game) -> Option<Point> {
        let size = game.size();
        let line = game.rules().line();
        let is_cramped = size.width().min(size.height()) <= 2 * line + 2;
        if is_cramped || game.stone_count() > 1 {
            return None;
        }
        let Some((stone, _)) = game.stones().next() else {
            return Some(size.center());
        };
        let inward = |coordinate: u8, side: u8| coordinate.clamp(line - 1, side - line);
        let start = Point::new(inward(stone.x, size.width()), inward(stone.y, size.height()));
        (start.distance(stone) > 1 && self.level < Level::Expert).then_some(start)
    }

    /// Returns this point or one next to it, at random.
    fn at_or_beside(&mut self, point: Point) -> Point {
        const SHIFTS: [i8; 6] = [-1, 0, 0, 0, 0, 1];
        let mut shift = |coordinate: u8| {
            let by = SHIFTS[self.rng.random_range(..SHIFTS.len())];
            coordinate.saturating_add_signed(by)
        };
        Point::new(shift(point.x), shift(point.y))
    }
}

/// Returns the budget's limits, with time left over to fill the board, and within a level's nodes.
fn limits(budget: Budget, game: &Game, nodes: Option<u64>) -> Limits {
    let by_budget = budget.keeping_back(LEAST_MOVE_TIME, game).limits();
    by_budget.and(Limits { nodes, ..Limits::default() })
}

#[cfg(all(test, feature = "testing"))]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn getting_ready_changes_no_choice() {
        let timed = Budget::per_move(Duration::from_millis(800));
        for budget in [timed, Budget { nodes: Some(1_000), ..timed }] {
            for level in Level::ALL {
                let play = |gets_ready: bool| {
                    let stop = Stop::with_node_clock(Duration::from_micros(200), Duration::MAX);
                    let mut computer = Computer::new(level, Some(1));
                    let mut game = Game::new(Rules::GOMOKU);
                    let mut reports = Vec::new();
                    for _ in 0..6 {
                        if gets_ready {
                            computer.get_ready(&game, &stop);
                        }
                        game.play(computer.choose_move(&game, budget, &stop).unwrap()).unwrap();
                        reports.push(computer.last_report());
                    }
                    (game, reports)
                };
                assert_eq!(play(true), play(false), "{level}");
            }
        }
    }
}
