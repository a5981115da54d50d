//! Every move that stops a threat.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Game, Point};

use super::proof::Prover;
use super::shapes::Probe;

/// The limits for the threat, and then for each move. They are in nodes, so that every machine
/// marks the same points.
const THREAT: Limits = Limits { time: None, nodes: Some(8_000_000), depth: None };
const EACH_MOVE: Limits = Limits { time: None, nodes: Some(2_000_000), depth: None };

/// What a move does against a threat, if the move is not proved to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    /// The move is a counter-attack that is proved to win.
    Wins,
    /// The opponent is proved to have no win left, by any threats.
    Stops,
    /// The move is a four, and once that is blocked the opponent threatens to win again.
    Delays,
    /// No win was found, and none was ruled out.
    Unsure,
}

/// A threat against the side to move, and the moves that are not proved to lose to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defences {
    /// The narrowest kind of win that the opponent would have, if the side to move passed.
    pub goal: Goal,
    pub threat: Solution,
    pub moves: Vec<(Point, Defence)>,
    /// The share of the points that have been tried.
    pub done: f32,
}

/// Finds the opponent's threat, and tries every move against it. Reports after each move.
pub fn defences(game: &Game, stop: &Stop, mut report: impl FnMut(&Defences)) {
    let mut solver = Solver::new();
    let mut found =
        Defences { goal: Goal::FOURS, threat: Solution::None, moves: vec![], done: 1.0 };
    for goal in [Goal::FOURS, Goal::THREES_AND_FOURS, Goal::THREATS] {
        if !matches!(found.threat, Solution::Proved { .. }) {
            found.goal = goal;
            found.threat = solver.solve(&passed(game), goal, THREAT, stop);
        }
    }
    let Solution::Proved { line } = found.threat.clone() else { return report(&found) };
    let points = candidates(game, &line);
    if points.is_empty() {
        return report(&found);
    }
    let mut prover = Prover::new(stop);
    for (index, &point) in points.iter().enumerate() {
        if let Some(after) = with_stone(game, point)
            && let Ok(mut defence) = try_defence(&after, &mut prover, EACH_MOVE)
        {
            // A counter-attack need not begin with a four.
            if let Solution::Proved { .. } = prover.decide_loss(&after, EACH_MOVE) {
                defence = Defence::Wins;
            }
            found.moves.push((point, defence));
        }
        if stop.is_stopped() {
            return;
        }
        found.done = (index + 1) as f32 / points.len() as f32;
        report(&found);
    }
}

/// The same position with the other side to move.
pub(super) fn passed(game: &Game) -> Game {
    let mut passed = game.clone();
    passed.set_to_move(!game.to_move());
    passed
}

/// The position after a stone of the side to move, if that stone is legal.
pub(super) fn with_stone(game: &Game, point: Point) -> Option<Game> {
    let mut after = game.clone();
    after.play(point).ok()?;
    Some(after)
}

/// The legal moves within a line's length of a stone or of `focus`, the nearest to `focus` first.
/// Any other move is as good as a pass.
pub(super) fn candidates(game: &Game, focus: &[Point]) -> Vec<Point> {
    let reach = game.rules().line();
    let width = usize::from(game.size().width());
    let index = |point: Point| usize::from(point.y) * width + usize::from(point.x);
    let mut is_near = vec![false; game.size().area()];
    for anchor in game.stones().map(|(point, _)| point).chain(focus.iter().copied()) {
        let last_x = anchor.x.saturating_add(reach).min(game.size().width() - 1);
        let last_y = anchor.y.saturating_add(reach).min(game.size().height() - 1);
        for y in anchor.y.saturating_sub(reach)..=last_y {
            let first = index(Point::new(anchor.x.saturating_sub(reach), y));
            is_near[first..=index(Point::new(last_x, y))].fill(true);
        }
    }
    let near = game.size().points().filter(|&point| is_near[index(point)]);
    let mut points: Vec<Point> = near.filter(|&point| game.check(point).is_ok()).collect();
    points.sort_by_cached_key(|&point| focus.iter().map(|it| it.distance(point)).min());
    points
}

/// The point at which the side to move must block a four, and the position after that block.
pub(super) fn forced_block(game: &Game) -> Option<(Point, Game)> {
    let block = Probe::new(game).first_winning_point(!game.to_move())?;
    Some((block, with_stone(game, block)?))
}

/// Puts the move that led to `after` to the solver. The error is the line by which it loses.
pub(super) fn try_defence(
    after: &Game,
    prover: &mut Prover,
    limits: Limits,
) -> Result<Defence, Vec<Point>> {
    if let Some(outcome) = after.outcome() {
        return Ok(if outcome.winner().is_some() { Defence::Wins } else { Defence::Stops });
    }
    match prover.decide_win(after, limits) {
        Solution::Proved { line } => return Err(line),
        Solution::OutOfTime => return Ok(Defence::Unsure),
        Solution::None => {}
    }
    let Some((_, blocked)) = forced_block(after) else { return Ok(Defence::Stops) };
    Ok(match prover.decide_win(&passed(&blocked), limits) {
        Solution::None => Defence::Stops,
        Solution::OutOfTime => Defence::Unsure,
        Solution::Proved { .. } => match prover.decide_loss(after, limits) {
            Solution::Proved { .. } => Defence::Wins,
            Solution::None => Defence::Delays,
            Solution::OutOfTime => Defence::Unsure,
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::position_of;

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
    fn a_move_that_stops_the_fours_but_loses_to_threes_is_no_defence() {
        // White has an open three, and two twos that cross at D4.
        let (goal, [stops, _]) = found("a15 o15 o1 c15 m15 o13 o3", "j10 k10 l10 d5 d6 e4 f4");
        assert_eq!((goal, stops.as_str()), (Goal::FOURS, ""));
    }

    #[test]
    fn a_counter_attack_that_wins_is_called_so() {
        let game = position_of("e8 f8 g8 h9 h10", "d8 c2 d2 e2 o15");
        let mut moves = Vec::new();
        defences(&game, &Stop::default(), |found| moves.clone_from(&found.moves));
        assert!(moves.contains(&(game.size().center(), Defence::Wins)), "{moves:?}");
    }

    #[test]
    fn a_threat_of_threes_has_its_defences_and_no_threat_has_none() {
        let (goal, [stops, _]) = found("a1 o1 a15 o15", "f8 g8 h9 h10");
        assert!(goal == Goal::THREES_AND_FOURS && !stops.contains("B2"), "{stops}");
        assert_eq!(found("h8", "h9").1, ["", ""]);
    }
}
