//! Whether the side to move wins by force.

use std::time::Duration;

use crate::engine::{Goal, Limits, Solution, Solver, Stop};
use crate::rules::Game;

/// Tries each kind of attack in turn, the narrowest and quickest first. Returns the kind that was
/// proved, ruled out or last looked for.
pub fn find_win(game: &Game, time: Duration, only_fours: bool, stop: &Stop) -> (Goal, Solution) {
    let (started, mut solver) = (stop.stopwatch(), Solver::new());
    let mut attempt = |goal, share: u32| {
        let limits = Limits::time(time.saturating_sub(started.elapsed()) / share);
        (goal, solver.solve(game, goal, limits, stop))
    };
    let by_fours = attempt(Goal::FOURS, if only_fours { 1 } else { 2 });
    if only_fours || matches!(by_fours.1, Solution::Proved { .. }) {
        return by_fours;
    }
    let by_threes = attempt(Goal::THREES_AND_FOURS, 2);
    if matches!(by_threes.1, Solution::Proved { .. }) {
        return by_threes;
    }
    match attempt(Goal::THREATS, 1) {
        (_, Solution::OutOfTime) if by_threes.1 == Solution::None => by_threes,
        by_threats => by_threats,
    }
}
