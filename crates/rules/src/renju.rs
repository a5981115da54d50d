//! Black's fouls in renju, following the definitions of the international rules word for word.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::grid::{Grid, Stones};
use super::{Color, Direction, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl Foul {
    /// How many points the test of one move may look at. Whether a three is real depends on whether
    /// another point is a foul, and so on: on a board laid out as a lattice that would never end.
    pub const MAX_STEPS: usize = 256;
}

/// A position with one more black stone, imagined without touching the board.
struct With<'a, S> {
    base: &'a S,
    stone: Point,
}

impl<S: Stones> Stones for With<'_, S> {
    fn size(&self) -> Size {
        self.base.size()
    }

    fn at(&self, point: Point) -> Option<Color> {
        if point == self.stone { Some(Color::Black) } else { self.base.at(point) }
    }
}

/// The test of one move.
pub(super) struct FoulTest<'a> {
    /// Copied only if stones have to be tried out on it.
    grid: Cow<'a, Grid>,
    steps: usize,
}

impl<'a> FoulTest<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid: Cow::Borrowed(grid), steps: 0 }
    }

    /// The further points that have been looked at.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The foul, if any, that Black would commit on this empty point.
    pub fn foul(&mut self, point: Point) -> Option<Foul> {
        let grid = &*self.grid;
        if !is_crowded(grid, point) || makes_five(grid, point) {
            return None;
        }
        if Direction::ALL.into_iter().any(|d| black_run(grid, point, d) > 5) {
            return Some(Foul::Overline);
        }
        let after = With { base: grid, stone: point };
        if Direction::ALL.into_iter().map(|d| after.fours(d)).sum::<usize>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        // Only with two lines that look like threes is the recursion worth its cost.
        let threes = Direction::ALL.map(|d| after.straight_four_points(d));
        if threes.iter().filter(|&&points| points != [None; 2]).count() < 2 {
            return None;
        }
        self.grid.to_mut().set(point, Some(Color::Black));
        let mut real_threes = threes
            .into_iter()
            .filter(|points| points.iter().flatten().any(|&p| self.is_playable(p)));
        let foul = real_threes.nth(1).map(|_| Foul::DoubleThree);
        self.grid.to_mut().set(point, None);
        foul
    }

    /// Whether a three may become a straight four here. Once the steps are used up, it may.
    fn is_playable(&mut self, point: Point) -> bool {
        if self.steps == Foul::MAX_STEPS {
            return true;
        }
        self.steps += 1;
        !makes_five(&*self.grid, point) && self.foul(point).is_none()
    }
}

/// A quick test that most points fail. Every foul needs two more black stones on each of two lines,
/// or four on one, within reach and with no white stone between.
fn is_crowded(grid: &Grid, point: Point) -> bool {
    let count = |direction| {
        let side = |sign: i32| {
            let points = (1..=4).map_while(move |n| grid.size().step(point, direction, sign * n));
            points.map(|next| grid.at(next)).take_while(|&stone| stone != Some(Color::White))
        };
        side(-1).flatten().count() + side(1).flatten().count()
    };
    Direction::ALL.into_iter().map(|direction| count(direction) / 2).sum::<usize>() >= 2
}

fn black_run(stones: &impl Stones, point: Point, direction: Direction) -> u8 {
    stones.run(point, direction, Color::Black).length()
}

fn makes_five(stones: &impl Stones, point: Point) -> bool {
    Direction::ALL.into_iter().any(|d| black_run(stones, point, d) == 5)
}

impl<S: Stones> With<'_, S> {
    /// The empty points that touch the new stone's run: only these can extend it.
    fn open_ends(&self, direction: Direction) -> [Option<Point>; 2] {
        let run = self.run(self.stone, direction, Color::Black);
        self.beyond(run).map(|end| end.filter(|&end| self.at(end).is_none()))
    }

    /// The points at which the new stone would become part of exactly five.
    fn five_points(&self, direction: Direction) -> usize {
        let ends = self.open_ends(direction).into_iter().flatten();
        ends.filter(|&end| black_run(self, end, direction) == 5).count()
    }

    fn is_straight_four(&self, direction: Direction) -> bool {
        black_run(self, self.stone, direction) == 4 && self.five_points(direction) == 2
    }

    /// One line can hold two fours, as `X.XXX.X` does, but a straight four counts once.
    fn fours(&self, direction: Direction) -> usize {
        if self.is_straight_four(direction) { 1 } else { self.five_points(direction) }
    }

    fn straight_four_points(&self, direction: Direction) -> [Option<Point>; 2] {
        let makes_one = |&stone: &Point| With { base: self, stone }.is_straight_four(direction);
        self.open_ends(direction).map(|end| end.filter(makes_one))
    }
}
