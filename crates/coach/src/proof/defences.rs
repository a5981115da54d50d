//! Every move that stops a threat.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Game, Point};

use super::position::{candidate_moves, forced_block, passed, with_stone};
use super::prover::Prover;

/// The limit for finding the threat. It is in nodes, so that every machine marks the same points.
const THREAT_LIMITS: Limits = Limits { time: None, nodes: Some(8_000_000), depth: None };
/// The limit for trying one move against the threat.
const MOVE_LIMITS: Limits = Limits { time: None, nodes: Some(2_000_000), depth: None };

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
    let (goal, threat) = find_threat(game, stop);
    let points = match &threat {
        Solution::Proved { line } => candidate_moves(game, line),
        Solution::None | Solution::OutOfTime => Vec::new(),
    };
    let mut found = Defences { goal, threat, moves: Vec::new(), done: 1.0 };
    if points.is_empty() {
        report(&found);
        return;
    }
    let mut prover = Prover::new(stop);
    for (index, &point) in points.iter().enumerate() {
        if let Some(after) = with_stone(game, point)
            && let Ok(mut defence) = try_defence(&after, &mut prover, MOVE_LIMITS)
        {
            // A counter-attack need not begin with a four.
            if let Solution::Proved { .. } = prover.decide_loss(&after, MOVE_LIMITS) {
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

/// Looks for the win that the opponent would have after a pass, from the narrowest kind up.
fn find_threat(game: &Game, stop: &Stop) -> (Goal, Solution) {
    let mut solver = Solver::new();
    let passed = passed(game);
    for goal in [Goal::FOURS, Goal::THREES_AND_FOURS] {
        let threat = solver.solve(&passed, goal, THREAT_LIMITS, stop);
        if matches!(threat, Solution::Proved { .. }) {
            return (goal, threat);
        }
    }
    (Goal::THREATS, solver.solve(&passed, Goal::THREATS, THREAT_LIMITS, stop))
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
    // A four leaves the opponent no win for one move, so the position after the block decides.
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
    use crate::testing::position_of;

    /// Returns the kind of threat against Black, the moves that stop it, and those that delay it.
    fn found(black: &str, white: &str) -> (Goal, [String; 2]) {
        let game = position_of(black, white);
        let mut last = None;
        defences(&game, &Stop::default(), |found| last = Some(found.clone()));
        let Defences { goal, mut moves, done, .. } = last.unwrap();
        moves.sort_by_key(|&(point, _)| point);
        assert!(done == 1.0 && moves.iter().all(|&(_, defence)| defence != Defence::Unsure));
        let names = |kind| -> Vec<Point> {
            moves.iter().filter(|&&(_, defence)| defence == kind).map(|&(point, _)| point).collect()
        };
        (goal, [Defence::Stops, Defence::Delays].map(|kind| game.size().point_names(&names(kind))))
    }

    #[test]
    fn a_three_is_stopped_at_its_ends_and_only_put_off_by_a_four() {
        assert_eq!(found("a1 a2 a3", "g8 h8 i8"), (Goal::FOURS, ["F8 J8".into(), "A5 A4".into()]));
        let (_, [stops, _]) = found("a1 o1 a15", "g8 h8 j8");
        assert_eq!(stops, "F8 I8 K8");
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
        let (_, moves) = found("h8", "h9");
        assert_eq!(moves, ["", ""]);
    }
}
