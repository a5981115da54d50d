//! Every move that stops a threat.

use super::shapes::Probe;
use crate::engine::{Goal, Limits, Solution, Solver, Stop};
use crate::rules::{Game, Point};

/// For the threat, and then for each move. In nodes, so that every machine marks the same points.
const THREAT: Limits = Limits { time: None, nodes: Some(8_000_000), depth: None };
const EACH_MOVE: Limits = Limits { time: None, nodes: Some(1_000_000), depth: None };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Defence {
    /// The opponent is proved to have no win of the threat's kind left.
    Stops,
    /// A four: once it is blocked, the threat is there again.
    Delays,
    /// No win was found, and none was ruled out.
    Unsure,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Defences {
    /// The narrowest kind of win that the opponent would have, if the side to move passed.
    pub goal: Goal,
    pub threat: Solution,
    pub moves: Vec<(Point, Defence)>,
    /// The share of the points that have been tried.
    pub done: f32,
}

/// Reports the threat, and then again after each point that is tried.
pub(crate) fn defences(game: &Game, stop: &Stop, mut report: impl FnMut(&Defences)) {
    let mut solver = Solver::new();
    let mut solve = |game: &Game, goal, limits| solver.solve(game, goal, limits, stop);
    let mut found =
        Defences { goal: Goal::FOURS, threat: Solution::None, moves: vec![], done: 1.0 };
    for goal in [Goal::FOURS, Goal::THREES_AND_FOURS, Goal::THREATS] {
        if !matches!(found.threat, Solution::Proved { .. }) {
            (found.goal, found.threat) = (goal, solve(&passed(game), goal, THREAT));
        }
    }
    let Solution::Proved { line } = found.threat.clone() else { return report(&found) };
    let (points, goal) = (candidates(game, &line), found.goal);
    for (index, &point) in points.iter().enumerate() {
        let defence = judge(game, point, |game| solve(game, goal, EACH_MOVE));
        if stop.is_stopped() {
            return;
        }
        found.moves.extend(defence.map(|defence| (point, defence)));
        found.done = (index + 1) as f32 / points.len() as f32;
        report(&found);
    }
}

fn passed(game: &Game) -> Game {
    let mut passed = game.clone();
    passed.set_to_move(!game.to_move());
    passed
}

/// The threat's own points come first. A point on no line with a stone, or with those, is a pass.
fn candidates(game: &Game, threat: &[Point]) -> Vec<Point> {
    let reach = game.rules().line();
    let stones: Vec<Point> = game.stones().map(|it| it.0).chain(threat.iter().copied()).collect();
    let is_near = |point: &Point| stones.iter().any(|stone| stone.distance(*point) <= reach);
    let mut points: Vec<Point> = game.size().points().filter(is_near).collect();
    points.retain(|&point| game.check(point).is_ok() || threat[0] == point);
    points.sort_by_key(|&point| threat.iter().map(|it| it.distance(point)).min());
    points
}

fn judge(game: &Game, point: Point, mut solve: impl FnMut(&Game) -> Solution) -> Option<Defence> {
    let mut after = game.clone();
    after.play(point).ok()?;
    let verdict = match solve(&after) {
        Solution::Proved { .. } => return None,
        Solution::None => Defence::Stops,
        Solution::OutOfTime => Defence::Unsure,
    };
    // A four that cannot be blocked wins.
    let [block] = Probe::new(&after).winning_points(game.to_move())[..] else {
        return Some(verdict);
    };
    if after.play(block).is_err() {
        return Some(verdict);
    }
    Some(match solve(&passed(&after)) {
        Solution::Proved { .. } => Defence::Delays,
        Solution::None => verdict,
        Solution::OutOfTime => Defence::Unsure,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::position_of;

    /// The kind of threat against Black, and the moves with each verdict.
    fn found(black: &str, white: &str) -> (Goal, [String; 2]) {
        let (game, mut last) = (position_of(black, white), None);
        defences(&game, &Stop::default(), |found| last = Some(found.clone()));
        let Defences { goal, mut moves, done, .. } = last.unwrap();
        moves.sort_by_key(|it| it.0);
        assert!(done == 1.0 && moves.iter().all(|it| it.1 != Defence::Unsure));
        let names = |kind| Vec::from_iter(moves.iter().filter(|it| it.1 == kind).map(|it| it.0));
        (goal, [Defence::Stops, Defence::Delays].map(|kind| game.size().point_names(&names(kind))))
    }

    #[test]
    fn a_three_is_stopped_at_its_ends_and_only_put_off_by_a_four() {
        assert_eq!(found("a1 a2 a3", "g8 h8 i8"), (Goal::FOURS, ["F8 J8".into(), "A5 A4".into()]));
        assert_eq!(found("a1 o1 a15", "g8 h8 j8").1[0], "F8 I8 K8");
    }

    #[test]
    fn a_threat_of_threes_has_its_defences_and_no_threat_has_none() {
        let (goal, [stops, _]) = found("a1 o1 a15 o15", "f8 g8 h9 h10");
        assert!(goal == Goal::THREES_AND_FOURS && !stops.contains("B2"), "{stops}");
        assert_eq!(found("h8", "h9").1, ["", ""]);
    }
}
