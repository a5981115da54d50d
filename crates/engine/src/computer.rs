//! A player of one level.

use std::collections::HashSet;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Game, OpeningAct, Point, Rules, Swap2Stage};

use super::budget::{Budget, LEAST_MOVE_TIME, Limits};
use super::gentle;
use super::intuition::Intuition;
use super::judge::Judge;
use super::level::{Level, Method};
use super::network::Network;
use super::opening::Situation;
use super::score::Score;
use super::search::{Analysis, EXHAUSTIVE, NetworkChoice, Query, SearchConfig, Searcher};
use super::stop::Stop;
use super::swap2::{Swap2Action, Swap2Player};

/// With fewer stones than this on the board, even Master varies among moves of like value.
const OPENING_STONES: usize = 6;
/// The least noise on those moves, in points. It is about two points of winning percentage.
const OPENING_NOISE: i32 = 24;
/// The levels below Master weigh a step of an opening with this many nodes.
const OPENING_NODES: u64 = 60_000;

/// What the search behind a move found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub depth: u32,
    /// For the side that moved.
    pub score: Score,
    pub nodes: u64,
    /// The move, and what is expected to follow.
    pub line: Vec<Point>,
}

pub struct Computer {
    level: Level,
    rng: Xoshiro256PlusPlus,
    searcher: Searcher,
    swap2: Swap2Player,
    /// What is left of a step of an opening, last first, and the position that it is for.
    plan: Option<(Situation, Vec<OpeningAct>)>,
    report: Option<Report>,
}

impl Computer {
    /// With a seed, a level below Master plays the same games every time.
    pub fn new(level: Level, seed: Option<u64>) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(rand::random));
        let searcher = if level > Level::Expert { Searcher::new() } else { Searcher::fitted() };
        Self { level, rng, searcher, swap2: Swap2Player::default(), plan: None, report: None }
    }

    /// Judges by this network from now on, under the rules that networks serve.
    pub fn use_network(&mut self, network: Arc<Network>) {
        let network = NetworkChoice::OnTrial(network);
        self.searcher = Searcher::with_config(SearchConfig { network, ..SearchConfig::default() });
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Only Master uses more than one, as the others must play alike on every machine.
    pub fn set_threads(&mut self, threads: usize) {
        self.searcher.set_threads(if self.level == Level::Master { threads } else { 1 });
    }

    /// The most that the transposition table may take. The rest needs about 14 MB.
    pub fn set_memory(&mut self, bytes: usize) {
        self.searcher.set_memory(bytes);
    }

    /// Empties the transposition table.
    pub fn forget(&mut self) {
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

    /// A legal move. None only if the game is over or no point is legal.
    pub fn choose_move(&mut self, game: &Game, budget: Budget, stop: &Stop) -> Option<Point> {
        self.choose_move_with(game, &HashSet::new(), budget, stop, |_| {})
    }

    /// Like [`Computer::choose_move`]. Its search avoids the blocked points, and reports each
    /// iteration.
    pub fn choose_move_with(
        &mut self,
        game: &Game,
        blocked: &HashSet<Point>,
        budget: Budget,
        stop: &Stop,
        on_iteration: impl FnMut(&Analysis),
    ) -> Option<Point> {
        self.report = None;
        let start = self.starting_point(game).filter(|_| blocked.is_empty());
        if game.outcome().is_some() {
            return None;
        }
        match self.level.method() {
            _ if game.stone_count() == 0 && game.rules().is_renju() && blocked.is_empty() => {
                Some(game.size().center())
            }
            Method::AnyPoint => {
                let mut points: Vec<Point> = game.size().points().collect();
                points.shuffle(&mut self.rng);
                points.into_iter().find(|&point| game.check(point).is_ok())
            }
            _ if let Some(start) = start => Some(self.beside(start)),
            Method::Gentle => gentle::choose(game, &mut self.rng),
            Method::Intuition(intuition) => self.move_without_search(game, intuition),
            Method::Search { unsearched, .. }
                if unsearched > 0.0 && self.rng.random_bool(unsearched) =>
            {
                self.move_without_search(game, Intuition::ALERT)
            }
            Method::Search { nodes, noise, .. } => {
                // The last few points are searched to the end, so that 3×3 is never lost.
                let nodes = nodes.filter(|_| game.size().area() - game.stone_count() > EXHAUSTIVE);
                let least = if game.stone_count() < OPENING_STONES { OPENING_NOISE } else { 0 };
                let query = Query::new(limits(budget, game, nodes)).avoiding(blocked);
                let query = query.stop_early().noise(noise.max(least), self.rng.random());
                let analysis = self.searcher.search_with(game, &query, stop, on_iteration);
                let best = analysis.lines.into_iter().next()?;
                let point = best.moves[0];
                let (depth, nodes) = (analysis.depth, analysis.nodes);
                self.report = Some(Report { depth, score: best.score, nodes, line: best.moves });
                Some(point)
            }
        }
    }

    /// The best so many moves that are not blocked, with the whole budget and no random choice.
    pub fn analyse(
        &mut self,
        game: &Game,
        (lines, blocked): (usize, &HashSet<Point>),
        budget: Budget,
        stop: &Stop,
        on_iteration: impl FnMut(&Analysis),
    ) -> Analysis {
        let query = Query::new(limits(budget, game, None)).lines(lines).avoiding(blocked);
        self.searcher.search_with(game, &query, stop, on_iteration)
    }

    /// The search behind the last move. None if that move took no search.
    pub fn last_report(&self) -> Option<Report> {
        self.report.clone()
    }

    /// One step of Swap2: a stone of an opening that it judges even, or the side it prefers.
    pub fn swap2(
        &mut self,
        game: &Game,
        stage: Swap2Stage,
        budget: Budget,
        stop: &Stop,
    ) -> Swap2Action {
        let limits = self.opening_limits(game, budget);
        let mut judge = Judge { searcher: &mut self.searcher, limits, stop };
        self.swap2.act(game, stage, &mut judge, &mut self.rng)
    }

    /// The next step of an opening, with any stones that are laid out with it.
    pub fn opening_plan(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Vec<OpeningAct> {
        let limits = self.opening_limits(&situation.game, budget);
        let mut judge = Judge { searcher: &mut self.searcher, limits, stop };
        let plan = judge.plan(situation, self.level.carelessness(), &mut self.rng);
        plan.or_else(|| situation.at_random(&mut self.rng)).unwrap_or_default()
    }

    /// The same, one stone or offer at a time. None if nothing is legal.
    pub fn opening_act(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Option<OpeningAct> {
        let mut acts = match self.plan.take() {
            Some((position, acts)) if position == *situation && !acts.is_empty() => acts,
            _ => self.opening_plan(situation, budget, stop).into_iter().rev().collect(),
        };
        let (act, mut next) = (acts.pop()?, situation.clone());
        next.apply(act);
        self.plan = Some((next, acts));
        Some(act)
    }

    /// A judge for one step of an opening.
    pub fn judge<'a>(&'a mut self, game: &Game, budget: Budget, stop: &'a Stop) -> Judge<'a> {
        Judge { limits: self.opening_limits(game, budget), searcher: &mut self.searcher, stop }
    }

    fn opening_limits(&self, game: &Game, budget: Budget) -> Limits {
        limits(budget, game, (self.level < Level::Master).then_some(OPENING_NODES))
    }

    fn move_without_search(&mut self, game: &Game, intuition: Intuition) -> Option<Point> {
        let mut board = self.searcher.board(game);
        intuition.choose(&mut board, &mut self.rng).map(|cell| board.point(cell))
    }

    /// The centre of an empty board. Against a lone stone at the edge, which the weaker levels
    /// would follow there, a point towards the centre.
    fn starting_point(&self, game: &Game) -> Option<Point> {
        let (size, line) = (game.size(), game.rules().line());
        if size.width().min(size.height()) <= 2 * line + 2 || game.stone_count() > 1 {
            return None;
        }
        let Some((stone, _)) = game.stones().next() else { return Some(size.center()) };
        let inward = |n: u8, side: u8| n.clamp(line - 1, side - line);
        let start = Point::new(inward(stone.x, size.width()), inward(stone.y, size.height()));
        (start.distance(stone) > 1 && self.level < Level::Expert).then_some(start)
    }

    /// This point or, now and then, one next to it.
    fn beside(&mut self, point: Point) -> Point {
        let mut near = |n: u8| n + [0, 1, 1, 1, 1, 2][self.rng.random_range(..6_usize)] - 1;
        Point::new(near(point.x), near(point.y))
    }
}

/// The budget's limits, with time left over to fill the board, and within a level's nodes.
fn limits(budget: Budget, game: &Game, nodes: Option<u64>) -> Limits {
    budget.keeping_back(LEAST_MOVE_TIME, game).limits().and(Limits { nodes, ..Limits::default() })
}

#[cfg(all(test, feature = "testing"))]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn getting_ready_changes_no_choice() {
        let timed = Budget::per_move(Duration::from_millis(800));
        for budget in [timed, Budget { nodes: Some(1_000), ..timed }] {
            for level in Level::LADDER {
                let play = |gets_ready: bool| {
                    let stop = Stop::with_node_clock(Duration::from_micros(200), Duration::MAX);
                    let mut computer = Computer::new(level, Some(1));
                    let (mut game, mut reports) = (Game::new(Rules::GOMOKU), Vec::new());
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
