//! Fours, open threes and their combinations, worked out from the rules alone.
//!
//! The names are those of five in a row. With a line of another length, a "four" is one stone short
//! of the line and a "three" two short. A line of three has no threes.

mod effect;
mod marks;
mod probe;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Direction, Foul, Game, Point};

pub use effect::{MoveEffect, Run, Strength, foul_lines};
pub(crate) use effect::{has_gap, runs_through};
pub(crate) use marks::urgent_threats;
pub use marks::{Danger, Marks};
pub(crate) use probe::Probe;
use probe::Ray;

/// How near a threat is to winning, from the least urgent to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThreatKind {
    /// One more stone makes an open four.
    OpenThree,
    /// One more stone wins.
    Four,
    /// The four is unbroken, and no single stone can stop it.
    OpenFour,
}

/// A four or an open three on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    pub color: Color,
    pub kind: ThreatKind,
    pub direction: Direction,
    /// The stones are in order along the line.
    pub stones: Vec<Point>,
    /// The points on the line where the other side can legally stop the threat with one stone.
    /// There are none for an open four, nor where the only block is a foul.
    pub answers: Vec<Point>,
}

/// The threat or the pair of threats that one stone makes, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Attack {
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
}

impl Attack {
    /// Returns whether the attack threatens in two places at once, so that one block is not enough.
    pub(crate) fn is_fork(self) -> bool {
        self >= Self::DoubleThree
    }
}

/// Returns the fours and open threes of both sides, the most urgent first. A game that is over has
/// none.
pub fn threats(game: &Game) -> Vec<Threat> {
    let mut found: Vec<Threat> = Vec::new();
    if game.outcome().is_some() {
        return found;
    }
    let mut probe = Probe::new(game);
    for (stone, color) in game.stones() {
        for direction in Direction::ALL {
            found.extend(probe.threats_starting_at(Ray { stone, direction, color }));
        }
    }
    found.sort_by_key(|threat| Reverse(threat.kind));
    found
}

/// Returns one side's open threes, in the order of [`threats`]. Each is worked out only when it is
/// asked for.
pub(crate) fn open_threes(game: &Game, color: Color) -> impl Iterator<Item = Threat> {
    let mut probe = Probe::new(game);
    let own_stones =
        game.stones().filter(move |&(_, owner)| owner == color && game.outcome().is_none());
    let rays = own_stones.flat_map(move |(stone, _)| {
        Direction::ALL.map(|direction| Ray { stone, direction, color })
    });
    let found = rays.flat_map(move |ray| {
        if probe.open_ends(ray).count() == 2 { probe.threats_starting_at(ray) } else { Vec::new() }
    });
    found.filter(|threat| threat.kind == ThreatKind::OpenThree)
}

/// Returns one side's threats on the lines through a point, near enough for a stone there to touch
/// them.
fn threats_near(game: &Game, point: Point, color: Color) -> Vec<Threat> {
    let mut found = Vec::new();
    if game.outcome().is_some() {
        return found;
    }
    let mut probe = Probe::new(game);
    let reach = i32::from(game.rules().line()) + 1;
    for direction in Direction::ALL {
        for steps in -reach..=reach {
            if let Some(stone) = game.size().step(point, direction, steps)
                && game.stone(stone) == Some(color)
            {
                found.extend(probe.threats_starting_at(Ray { stone, direction, color }));
            }
        }
    }
    found
}

/// Returns whether a point is among the answers to any threat that `color` has.
pub(crate) fn blocks_threat(game: &Game, point: Point, color: Color) -> bool {
    threats_near(game, point, color).iter().any(|threat| threat.answers.contains(&point))
}

/// Returns a direction in which a stone on this point wins, if it does.
pub(crate) fn winning_direction(game: &Game, point: Point, color: Color) -> Option<Direction> {
    game.winning_line(point, color).map(|line| line.direction())
}

/// Returns the point and the foul that keep the side to move from blocking a four that wins.
pub(crate) fn forbidden_block(game: &Game) -> Option<(Point, Foul)> {
    let mover = game.to_move();
    if !game.rules().has_fouls(mover) || game.outcome().is_some() {
        return None;
    }
    let probe = Probe::new(game);
    match probe.winning_points(!mover)[..] {
        [block] if probe.winning_points(mover).is_empty() => {
            Some((block, game.foul(block, mover)?))
        }
        _ => None,
    }
}
