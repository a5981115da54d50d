//! Black's fouls in renju, following the definitions of the international rules word for word.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::grid::{Grid, Stones};
use crate::{Color, Direction, Point, Size};

/// A move that renju forbids to Black, unless it also makes five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl Foul {
    /// The test of one move looks at no more than this many other points. Whether a three is real
    /// depends on whether another point is a foul, and so on, which on a board laid out as a lattice
    /// would take exponential time.
    pub const MAX_STEPS: usize = 256;
}

/// The test of whether one move is a foul.
pub(crate) struct FoulTest<'a> {
    /// The board, which is copied only if stones have to be tried out on it.
    grid: Cow<'a, Grid>,
    steps: usize,
}

impl<'a> FoulTest<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid: Cow::Borrowed(grid), steps: 0 }
    }

    /// Returns how many points the test has looked at, besides that of the move itself.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Returns the foul, if any, that Black would commit on this empty point.
    pub fn foul(&mut self, point: Point) -> Option<Foul> {
        let grid = &*self.grid;
        if !has_stones_for_foul(grid, point) || makes_five(grid, point) {
            return None;
        }
        if Direction::ALL.into_iter().any(|direction| black_run(grid, point, direction) > 5) {
            return Some(Foul::Overline);
        }
        let after = WithStone { base: grid, stone: point };
        let fours: usize = Direction::ALL.into_iter().map(|direction| after.fours(direction)).sum();
        if fours >= 2 {
            return Some(Foul::DoubleFour);
        }
        // The recursion is only worth its cost if two lines look like threes.
        let extensions = Direction::ALL.map(|direction| after.straight_four_points(direction));
        let apparent_threes = extensions.iter().filter(|&&points| points != [None; 2]).count();
        if apparent_threes < 2 {
            return None;
        }
        self.grid.to_mut().set(point, Some(Color::Black));
        let is_double_three = self.has_two_real_threes(extensions);
        self.grid.to_mut().set(point, None);
        is_double_three.then_some(Foul::DoubleThree)
    }

    /// Returns whether two directions hold real threes. `extensions` has the points that would make
    /// a straight four in each direction, and a three is real if Black may play one of them.
    fn has_two_real_threes(&mut self, extensions: [[Option<Point>; 2]; 4]) -> bool {
        let mut real_threes = 0;
        for points in extensions {
            if points.into_iter().flatten().any(|point| self.may_extend_three(point)) {
                real_threes += 1;
            }
            if real_threes == 2 {
                return true;
            }
        }
        false
    }

    /// Returns whether a stone here would be neither a five nor a foul. Once the steps are used up,
    /// every point passes.
    fn may_extend_three(&mut self, point: Point) -> bool {
        if self.steps == Foul::MAX_STEPS {
            return true;
        }
        self.steps += 1;
        !makes_five(&*self.grid, point) && self.foul(point).is_none()
    }
}

/// Makes a quick test that most points fail. Every foul needs two more black stones on each of two
/// lines, or four on one, within reach and with no white stone between.
fn has_stones_for_foul(grid: &Grid, point: Point) -> bool {
    let mut pairs = 0;
    for direction in Direction::ALL {
        let behind = black_stones_in_reach(grid, point, direction, -1);
        let ahead = black_stones_in_reach(grid, point, direction, 1);
        pairs += (behind + ahead) / 2;
    }
    pairs >= 2
}

/// Counts the black stones within four steps to one side of a point, up to the first white stone.
fn black_stones_in_reach(grid: &Grid, point: Point, direction: Direction, sign: i32) -> usize {
    let mut count = 0;
    for distance in 1..5 {
        let Some(next) = grid.size().step(point, direction, sign * distance) else { break };
        match grid.at(next) {
            Some(Color::Black) => count += 1,
            Some(Color::White) => break,
            None => {}
        }
    }
    count
}

/// Returns the length of the run that a black stone on this point would be part of.
fn black_run(stones: &impl Stones, point: Point, direction: Direction) -> u8 {
    stones.run(point, direction, Color::Black).length()
}

fn makes_five(stones: &impl Stones, point: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| black_run(stones, point, direction) == 5)
}

/// A position with one more black stone, imagined without touching the board.
struct WithStone<'a, S> {
    base: &'a S,
    stone: Point,
}

impl<S: Stones> Stones for WithStone<'_, S> {
    fn size(&self) -> Size {
        self.base.size()
    }

    fn at(&self, point: Point) -> Option<Color> {
        if point == self.stone { Some(Color::Black) } else { self.base.at(point) }
    }
}

impl<S: Stones> WithStone<'_, S> {
    /// Returns the empty points that touch the new stone's run. Only these can extend it.
    fn open_ends(&self, direction: Direction) -> [Option<Point>; 2] {
        let run = self.run(self.stone, direction, Color::Black);
        self.beyond_ends(run).map(|end| end.filter(|&end| self.at(end).is_none()))
    }

    /// Counts the points at which one more stone would make the new stone part of exactly five.
    fn five_points(&self, direction: Direction) -> usize {
        let ends = self.open_ends(direction).into_iter().flatten();
        ends.filter(|&end| black_run(self, end, direction) == 5).count()
    }

    /// Returns whether the new stone is one of four in a row that can become five at either end.
    fn is_straight_four(&self, direction: Direction) -> bool {
        black_run(self, self.stone, direction) == 4 && self.five_points(direction) == 2
    }

    /// Counts the fours through the new stone. One line can hold two, as `X.XXX.X` does, but a
    /// straight four counts once.
    fn fours(&self, direction: Direction) -> usize {
        if self.is_straight_four(direction) { 1 } else { self.five_points(direction) }
    }

    /// Returns the points at which one more stone would make a straight four with the new stone.
    fn straight_four_points(&self, direction: Direction) -> [Option<Point>; 2] {
        let makes_straight_four =
            |&stone: &Point| WithStone { base: self, stone }.is_straight_four(direction);
        self.open_ends(direction).map(|end| end.filter(makes_straight_four))
    }
}
