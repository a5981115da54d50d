//! All that the coach has to say of one error: its fault, what shows it on the board, and what the
//! better move does.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Query, Searcher, Stop};
use wuzi_record::{Label, MoveReview};
use wuzi_rules::{Game, Point};

use super::Fault;
use crate::threats::{MoveEffect, open_threes};

/// A line that is not proved is searched with this many nodes.
const LINE_NODES: u64 = 30_000;
/// A line that is not proved is shown for this many stones.
const LINE_STONES: usize = 7;

/// Why a move was an error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub fault: Fault,
    /// The forced win that the move allowed, where `fault` only says what the move did.
    pub consequence: Option<Fault>,
    /// The stones and the empty points that show the fault, in the position after the move.
    pub points: Vec<Point>,
    /// The points of each line among that evidence.
    pub lines: Vec<Vec<Point>>,
    /// What the review's `best` does, if that is another move and can be played freely.
    pub better: Option<MoveEffect>,
}

impl Why {
    /// Returns the reason for a poor step of an opening rule, which nothing on the board shows.
    pub(crate) fn in_opening() -> Self {
        let fault = Fault::Opening;
        Self { fault, consequence: None, points: Vec::new(), lines: Vec::new(), better: None }
    }

    /// Returns whether no threat on the board and no proof shows the error.
    pub(crate) fn is_vague(&self) -> bool {
        self.consequence.is_none() && self.fault.is_opinion()
    }
}

/// Returns the stones and the empty points that show a fault.
pub(super) fn evidence(
    fault: &Fault,
    before: &Game,
    after: &Game,
    played: Option<&MoveEffect>,
    reply: Option<&MoveEffect>,
) -> Vec<Point> {
    let stone: Vec<Point> = played.map(|effect| effect.point).into_iter().collect();
    match fault {
        Fault::WastedThree(_) | Fault::SlowThree(_) | Fault::WastedFour { .. } => {
            [stones_of(played), stones_of(reply)].concat()
        }
        Fault::Defended(run) | Fault::WrongEnd(run) => [run.stones.clone(), stone].concat(),
        Fault::LeftLine(run, used) => [run.stones.clone(), stones_of(used.as_ref())].concat(),
        Fault::Crossing(.., runs) => runs.iter().flat_map(|run| run.stones.clone()).collect(),
        Fault::NoThreat
        | Fault::FarAway
        | Fault::BuiltNothing
        | Fault::NearEdge
        | Fault::Foul(_) => stone,
        Fault::MissedFive { at } | Fault::MissedWin { at, .. } => {
            stones_of(Some(&MoveEffect::of(before, *at)))
        }
        Fault::LeftFour { at, .. } => stones_of(Some(&MoveEffect::of(after, *at))),
        Fault::LeftThree { .. } => {
            open_threes(after, after.to_move()).flat_map(|three| three.stones).collect()
        }
        Fault::WrongBlock { .. } => {
            let blocked = played.and_then(|effect| effect.stops.first());
            [blocked.map_or(Vec::new(), |run| run.stones.clone()), stone].concat()
        }
        Fault::AllowedTrap { at, .. } => [stones_of(reply), vec![*at]].concat(),
        Fault::AllowedFork { .. } | Fault::AllowedFours { .. } | Fault::AllowedWin { .. } => {
            stones_of(reply)
        }
        Fault::Opening | Fault::Judgement => Vec::new(),
    }
}

/// Returns the lines that show a fault.
pub(super) fn lines(
    fault: &Fault,
    before: &Game,
    after: &Game,
    played: Option<&MoveEffect>,
    reply: Option<&MoveEffect>,
) -> Vec<Vec<Point>> {
    let lines_of = |effect: Option<&MoveEffect>| effect.map_or(Vec::new(), MoveEffect::main_lines);
    match fault {
        Fault::WastedThree(_) | Fault::SlowThree(_) | Fault::WastedFour { .. } => {
            [lines_of(played), lines_of(reply)].concat()
        }
        Fault::Defended(run) | Fault::WrongEnd(run) | Fault::LeftLine(run, _) => {
            vec![run.stones.clone()]
        }
        Fault::Crossing(.., runs) => runs.iter().map(|run| run.stones.clone()).collect(),
        Fault::MissedFive { at } | Fault::MissedWin { at, .. } => {
            MoveEffect::of(before, *at).main_lines()
        }
        Fault::LeftFour { at, .. } => MoveEffect::of(after, *at).main_lines(),
        Fault::LeftThree { .. } => {
            open_threes(after, after.to_move()).map(|three| three.stones).collect()
        }
        Fault::WrongBlock { .. } => {
            let blocked = played.and_then(|effect| effect.stops.first());
            blocked.map(|run| run.stones.clone()).into_iter().collect()
        }
        Fault::AllowedTrap { .. }
        | Fault::AllowedFork { .. }
        | Fault::AllowedFours { .. }
        | Fault::AllowedWin { .. } => lines_of(reply),
        Fault::NoThreat
        | Fault::FarAway
        | Fault::BuiltNothing
        | Fault::NearEdge
        | Fault::Foul(_)
        | Fault::Opening
        | Fault::Judgement => Vec::new(),
    }
}

/// Returns a stone and its threats, or its other runs if it threatens nothing.
fn stones_of(effect: Option<&MoveEffect>) -> Vec<Point> {
    let Some(effect) = effect else { return Vec::new() };
    effect.main_lines().into_iter().flatten().chain([effect.point]).collect()
}

/// Returns the better move, and how play would go on: the proved win, or else what a search expects
/// before it is stopped.
pub fn better_line(before: &Game, review: &MoveReview, stop: &Stop) -> Vec<Point> {
    if !review.missed_win.is_empty() {
        return review.missed_win.clone();
    }
    let mut game = before.clone();
    if review.label <= Label::Good || game.play(review.best).is_err() {
        return Vec::new();
    }
    // The first search has a third of the time, which leaves room to continue a short line.
    let time = stop.time_left().map(|left| left / 3);
    let query =
        Query::new(Limits { time, ..Limits::nodes(LINE_NODES) }).min_line_length(LINE_STONES - 1);
    let mut line = vec![review.best];
    if !stop.is_stopped()
        && let Some(best) = Searcher::new().search(&game, &query, stop).lines.pop()
    {
        line.extend(best.moves);
    }
    line.truncate(LINE_STONES);
    line
}
