//! All that the coach has to say of one error: its fault, what shows it on the board, and what the
//! better move does.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Query, Searcher, Stop};
use wuzi_record::{Label, MoveReview};
use wuzi_rules::{Game, Point};

use super::Fault;
use super::deed::{Deed, Run};
use super::shapes::open_threes;

/// A line that is not proved is searched with so many nodes, and shown for so many stones.
const LINE_NODES: u64 = 30_000;
const LINE_STONES: usize = 7;

/// Why a move was an error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub fault: Fault,
    /// The forced win that the move allowed, where `fault` only says what the move did.
    pub consequence: Option<Fault>,
    /// The stones and the empty points that show the fault, in the position after the move.
    pub points: Vec<Point>,
    /// What the review's `best` does, if that is another move and can be played freely.
    pub better: Option<Deed>,
}

impl Why {
    /// Whether no threat on the board and no proof shows the error.
    pub fn is_vague(&self) -> bool {
        self.consequence.is_none() && self.fault.is_opinion()
    }
}

/// The stones and the empty points that show a fault.
pub(super) fn evidence(
    fault: &Fault,
    [before, after]: [&Game; 2],
    played: Option<&Deed>,
    reply: Option<&Deed>,
) -> Vec<Point> {
    let stones = |runs: &[Run]| runs.iter().flat_map(|run| run.stones.clone()).collect();
    let stone: Vec<Point> = played.map(|deed| deed.point).into_iter().collect();
    match fault {
        Fault::WastedThree(_) | Fault::SlowThree(_) | Fault::WastedFour { .. } => {
            [made(played), made(reply)].concat()
        }
        Fault::Defended(run) | Fault::WrongEnd(run) => [run.stones.clone(), stone].concat(),
        Fault::LeftLine(run, used) => [run.stones.clone(), made(used.as_ref())].concat(),
        Fault::Crossing(.., runs) => stones(runs),
        Fault::NoThreat
        | Fault::FarAway
        | Fault::BuiltNothing
        | Fault::NearEdge
        | Fault::Foul(_) => stone,
        Fault::MissedFive { at } | Fault::MissedWin { at, .. } => {
            made(Some(&Deed::of(before, *at)))
        }
        Fault::LeftFour { at, .. } => made(Some(&Deed::of(after, *at))),
        Fault::LeftThree { .. } => {
            open_threes(after, after.to_move()).flat_map(|three| three.stones).collect()
        }
        Fault::WrongBlock { .. } => {
            let blocked = played.and_then(|deed| deed.stops.first());
            [blocked.map_or(Vec::new(), |run| run.stones.clone()), stone].concat()
        }
        Fault::AllowedTrap { at, .. } => [made(reply), vec![*at]].concat(),
        Fault::AllowedFork { .. } | Fault::AllowedFours { .. } | Fault::AllowedWin { .. } => {
            made(reply)
        }
        Fault::Opening | Fault::Judgement => Vec::new(),
    }
}

/// A stone and its threats, or its other lines if it threatens nothing.
fn made(deed: Option<&Deed>) -> Vec<Point> {
    let Some(deed) = deed else { return Vec::new() };
    let runs = deed.makes.iter().filter(|run| run.is_threat() || !deed.attacks());
    runs.flat_map(|run| run.stones.iter().copied()).chain([deed.point]).collect()
}

/// The better move, and how play would go on: the proved win, or else what a search expects before
/// it is stopped.
pub fn better_line(before: &Game, review: &MoveReview, stop: &Stop) -> Vec<Point> {
    let mut game = before.clone();
    if !review.missed_win.is_empty() {
        return review.missed_win.clone();
    } else if review.label <= Label::Good || game.play(review.best).is_err() {
        return Vec::new();
    }
    let mut searcher = Searcher::new();
    let mut line = vec![review.best];
    // A search that is cut short may give only the start of its line, so there may be several.
    let time = stop.time_left().map(|left| left / 3);
    let query = Query::new(Limits { time, ..Limits::nodes(LINE_NODES) });
    while line.len() < LINE_STONES
        && !stop.is_stopped()
        && let Some(more) = searcher.search(&game, &query, stop).lines.into_iter().next()
    {
        line.extend(more.moves.into_iter().take_while(|&point| game.play(point).is_ok()));
    }
    line.truncate(LINE_STONES);
    line
}
