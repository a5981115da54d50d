//! Whether the side to move wins by force.

use std::time::Duration;

use crate::engine::{Goal, Limits, Solution, Solver, Stop};
use crate::rules::Game;

/// The nodes for a first look at each of the narrower kinds, which give the plainer wins.
const FIRST_LOOK: u64 = 300_000;
/// The nodes for shortening a win by threats: a second or two.
const PATIENCE: u64 = 10_000_000;

#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Win {
    /// The kind that was proved, ruled out or last looked for.
    pub goal: Goal,
    pub solution: Solution,
    /// That kind is known to have no shorter win.
    pub is_shortest: bool,
}

/// Tries each kind of attack in turn, the narrowest and quickest first.
pub fn find_win(game: &Game, time: Duration, only_fours: bool, stop: &Stop) -> Win {
    let (started, mut solver) = (stop.stopwatch(), Solver::with_patience(PATIENCE));
    let mut attempt = |goal, nodes: Option<u64>| {
        let time = time.saturating_sub(started.elapsed()) / if nodes.is_some() { 4 } else { 1 };
        let (solution, is_shortest) = solver.solve_shortest(
            game,
            goal,
            Limits { time: Some(time), nodes, depth: None },
            stop,
        );
        Win { goal, solution, is_shortest }
    };
    if only_fours {
        return attempt(Goal::FOURS, None);
    }
    let looks = [(Goal::FOURS, 10 * FIRST_LOOK), (Goal::THREES_AND_FOURS, FIRST_LOOK)];
    let mut plain = looks.into_iter().map(|(goal, nodes)| attempt(goal, Some(nodes)));
    let plain = plain.find(|win| matches!(win.solution, Solution::Proved { .. }));
    plain.unwrap_or_else(|| attempt(Goal::THREATS, None))
}
