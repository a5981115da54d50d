//! Finds out whether the side to move wins by force.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_coach::{passed, win_length, with_stone};
use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Game, Point};

/// The nodes for a first look at each of the narrower kinds, which give the plainer wins.
const FIRST_LOOK: u64 = 300_000;
/// The nodes for shortening a win by threats: a second or two.
const PATIENCE: u64 = 10_000_000;
/// The nodes for each first move that is tried by itself, in the first round. Each round has more.
const FIRST_ROUND: u64 = 30_000;

/// The result of a search for a forced win.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Win {
    /// The kind of win that was proved, ruled out or last looked for.
    pub goal: Goal,
    pub solution: Solution,
    /// Whether that kind is known to have no shorter win.
    pub is_shortest: bool,
}

/// Tries each kind of attack in turn, the narrowest and quickest first.
pub fn find_win(game: &Game, time: Duration, only_fours: bool, stop: &Stop) -> Win {
    let started = stop.stopwatch();
    let mut solver = Solver::with_patience(PATIENCE);
    let mut attempt = |goal, nodes: Option<u64>| {
        let time_left = time.saturating_sub(started.elapsed());
        // A first look, which has a limit on its nodes, leaves most of the time for the rest.
        let time = if nodes.is_some() { time_left / 4 } else { time_left };
        let limits = Limits { time: Some(time), nodes, depth: None };
        let (solution, is_shortest) = solver.solve_shortest(game, goal, limits, stop);
        Win { goal, solution, is_shortest }
    };
    if only_fours {
        return attempt(Goal::FOURS, None);
    }
    for (goal, nodes) in [(Goal::FOURS, 10 * FIRST_LOOK), (Goal::THREES_AND_FOURS, FIRST_LOOK)] {
        let win = attempt(goal, Some(nodes));
        if matches!(win.solution, Solution::Proved { .. }) {
            return win;
        }
    }
    attempt(Goal::THREATS, None)
}

impl Win {
    /// Searches as [`find_win`] does, but a win by fours or threes gives way to a shorter one by any
    /// threats. The win is called the shortest only if none of those is shorter.
    pub fn find_shortest(game: &Game, time: Duration, only_fours: bool, stop: &Stop) -> Win {
        let started = stop.stopwatch();
        let win = find_win(game, time, only_fours, stop);
        let Solution::Proved { line } = &win.solution else { return win };
        if only_fours || win.goal == Goal::THREATS {
            return win;
        }
        let shorter = Goal::THREATS.within(u8::try_from(win_length(line) - 1).unwrap_or(u8::MAX));
        let time = Some(time.saturating_sub(started.elapsed()));
        let limits = Limits { time, nodes: Some(PATIENCE / 2), depth: None };
        match Solver::with_patience(PATIENCE).solve_shortest(game, shorter, limits, stop) {
            (Solution::None, _) => Win { is_shortest: true, ..win },
            (Solution::OutOfTime, _) => Win { is_shortest: false, ..win },
            (solution, is_shortest) => Win { goal: Goal::THREATS, solution, is_shortest },
        }
    }

    /// Looks for a win that begins with a move which `may_begin` allows. Later moves are free.
    pub fn find_from(
        game: &Game,
        may_begin: impl Fn(Point) -> bool,
        time: Duration,
        only_fours: bool,
        stop: &Stop,
    ) -> Win {
        let started = stop.stopwatch();
        let goal = if only_fours { Goal::FOURS } else { Goal::THREATS };
        let mut solver = Solver::new();
        let mut undecided = Vec::new();
        for point in near_own_stones(game).filter(|&point| may_begin(point)) {
            if stop.is_stopped() {
                return Win { goal, solution: Solution::OutOfTime, is_shortest: false };
            }
            let Some(after) = with_stone(game, point) else { continue };
            if after.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
                let solution = Solution::Proved { line: vec![point] };
                return Win { goal, solution, is_shortest: true };
            }
            if may_be_threat(&after, only_fours, &mut solver, stop) {
                undecided.push((point, after));
            }
        }
        // The moves take turns, so that one which is hard to settle does not use up the time.
        let mut wins: Vec<Vec<Point>> = Vec::new();
        let mut nodes = FIRST_ROUND;
        while wins.is_empty()
            && !undecided.is_empty()
            && started.elapsed() < time
            && !stop.is_stopped()
        {
            for (point, after) in std::mem::take(&mut undecided) {
                let time = Some(time.saturating_sub(started.elapsed()));
                let limits = Limits { time, nodes: Some(nodes), depth: None };
                match solver.solve_loss(&after, goal, limits, stop) {
                    Solution::Proved { line } => wins.push([vec![point], line].concat()),
                    Solution::OutOfTime => undecided.push((point, after)),
                    Solution::None => {}
                }
            }
            nodes = nodes.saturating_mul(4);
        }
        let solution = match wins.into_iter().min_by_key(Vec::len) {
            Some(line) => Solution::Proved { line },
            None if undecided.is_empty() => Solution::None,
            None => Solution::OutOfTime,
        };
        Win { goal, solution, is_shortest: only_fours && undecided.is_empty() }
    }
}

/// Lists the points within a line's length of a stone of the side to move, or next to any stone. No
/// other point can add to an attack.
fn near_own_stones(game: &Game) -> impl Iterator<Item = Point> {
    game.size().points().filter(|point| {
        game.stones().any(|(stone, color)| {
            let reach = if color == game.to_move() { game.rules().line() } else { 1 };
            point.distance(stone) <= reach
        })
    })
}

/// Returns whether the last move makes a four or, for a VCT, may threaten a win by fours.
fn may_be_threat(after: &Game, only_fours: bool, solver: &mut Solver, stop: &Stop) -> bool {
    let threat = if only_fours { Goal::FOURS.within(1) } else { Goal::FOURS };
    solver.solve(&passed(after), threat, Limits::nodes(FIRST_ROUND), stop) != Solution::None
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Color, Rules};

    use super::*;

    const AMPLE: Duration = Duration::from_secs(3600);

    fn points(names: &str) -> Vec<Point> {
        names.split(' ').map(|name| Rules::GOMOKU.size().parse_point(name).unwrap()).collect()
    }

    fn position(black: &str, white: &str) -> Game {
        let black = points(black).into_iter().map(|point| (point, Color::Black));
        let white = points(white).into_iter().map(|point| (point, Color::White));
        Game::with_setup(Rules::GOMOKU, black.chain(white), Color::Black).unwrap()
    }

    fn line_of(win: Win) -> Option<Vec<Point>> {
        match win.solution {
            Solution::Proved { line } => Some(line),
            Solution::None => None,
            Solution::OutOfTime => panic!("the search had all the time that it needs"),
        }
    }

    #[test]
    fn a_win_begins_only_where_it_may() {
        let game = position("h8 i8 j8", "a1 a3 o1");
        let without = |names: &str| {
            let may_begin = |point| !points(names).contains(&point);
            line_of(Win::find_from(&game, may_begin, AMPLE, true, &Stop::default()))
        };
        assert_eq!(without("g8").unwrap()[0], points("k8")[0]);
        assert_eq!(without("g8 k8"), None);

        let game = position("f8 g8 h6 h7", "a1 o1 a15 o15");
        let only = |name: &str, only_fours| {
            let may_begin = |point| point == points(name)[0];
            line_of(Win::find_from(&game, may_begin, AMPLE, only_fours, &Stop::default()))
        };
        assert_eq!(only("h8", false).map(|line| (line[0], line.len())), Some((points("h8")[0], 5)));
        assert_eq!([only("h8", true), only("c3", false)], [None, None]);
    }

    #[test]
    fn a_long_win_by_fours_gives_way_to_a_shorter_one_by_threes() {
        // The fours E1, E4 and then F4 or B4 win in four moves. Two open twos cross at L12.
        let game = position("b1 c1 d1 e2 e3 c4 d4 j12 k12 l10 l11", "a1 e6 b2 c2 d3 a15 o15 o1");
        let length = |win| line_of(win).map(|line| win_length(&line));
        let by_fours = length(Win::find_shortest(&game, AMPLE, true, &Stop::default()));
        let by_threats = Win::find_shortest(&game, AMPLE, false, &Stop::default());
        assert!(by_threats.is_shortest);
        assert_eq!((by_fours, length(by_threats)), (Some(4), Some(3)));
    }
}
