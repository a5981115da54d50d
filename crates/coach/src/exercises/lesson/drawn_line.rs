//! The lines that a lesson draws under the stones.

use wuzi_rules::{Color, Direction, Game, Point};

use crate::{Run, threats};

/// A line of one side's stones, to be drawn from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnLine {
    pub color: Color,
    pub ends: [Point; 2],
}

impl DrawnLine {
    /// Returns a line for each four and each open three on the board.
    pub fn of_threats(game: &Game) -> Vec<Self> {
        threats(game).iter().map(|threat| Self::along(threat.color, &threat.stones)).collect()
    }

    pub(super) fn of_runs<'a>(color: Color, runs: impl IntoIterator<Item = &'a Run>) -> Vec<Self> {
        runs.into_iter().map(|run| Self::along(color, &run.stones)).collect()
    }

    /// Makes the line under these stones, which are in order along their line.
    pub(super) fn along(color: Color, stones: &[Point]) -> Self {
        Self { color, ends: [stones[0], stones[stones.len() - 1]] }
    }

    /// Makes the line between two points. Returns `None` if they are not in line, or if it holds
    /// no stone.
    pub(super) fn between(game: &Game, ends: [Point; 2]) -> Option<Self> {
        let color = points_between(game, ends)?.into_iter().find_map(|point| game.stone(point))?;
        Some(Self { color, ends })
    }
}

/// Returns the points from one end to the other, or `None` if the ends are not on a line.
pub(super) fn points_between(game: &Game, [first, last]: [Point; 2]) -> Option<Vec<Point>> {
    let length = i32::from(first.distance(last));
    let mut ways = Direction::ALL.into_iter().flat_map(|way| [(way, 1), (way, -1)]);
    ways.find_map(|(direction, sign)| {
        let step = |steps| game.size().step(first, direction, sign * steps);
        (step(length) == Some(last)).then(|| (0..=length).filter_map(step).collect())
    })
}
