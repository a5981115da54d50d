//! Black's fouls in renju, following the definitions of the international rules word for word.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::grid::Stones;
use super::{Color, Direction, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    #[error("double three")]
    DoubleThree,
    #[error("double four")]
    DoubleFour,
    #[error("overline")]
    Overline,
}

/// A position with one more black stone, imagined without touching the real board.
struct With<'a> {
    base: &'a dyn Stones,
    stone: Point,
}

impl Stones for With<'_> {
    fn size(&self) -> Size {
        self.base.size()
    }

    fn at(&self, point: Point) -> Option<Color> {
        if point == self.stone { Some(Color::Black) } else { self.base.at(point) }
    }
}

/// The foul, if any, that Black would commit on this empty point.
pub(super) fn foul(stones: &dyn Stones, point: Point) -> Option<Foul> {
    if makes_five(stones, point) {
        return None;
    }
    if Direction::ALL.into_iter().any(|d| black_run(stones, point, d) > 5) {
        return Some(Foul::Overline);
    }
    let after = With { base: stones, stone: point };
    if Direction::ALL.into_iter().map(|d| after.fours(d)).sum::<usize>() >= 2 {
        return Some(Foul::DoubleFour);
    }
    // Only with two lines that look like threes is the recursion worth its cost.
    let threes = || Direction::ALL.into_iter().map(|d| after.straight_four_points(d));
    if threes().filter_map(|mut points| points.next()).count() < 2 {
        return None;
    }
    let is_playable = |&p: &Point| !makes_five(&after, p) && foul(&after, p).is_none();
    threes().filter_map(|mut points| points.find(is_playable)).nth(1).map(|_| Foul::DoubleThree)
}

fn black_run(stones: &dyn Stones, point: Point, direction: Direction) -> u8 {
    stones.run(point, direction, Color::Black).length()
}

fn makes_five(stones: &dyn Stones, point: Point) -> bool {
    Direction::ALL.into_iter().any(|d| black_run(stones, point, d) == 5)
}

impl With<'_> {
    /// The empty points that touch the new stone's run: only these can extend it.
    fn open_ends(&self, direction: Direction) -> impl Iterator<Item = Point> {
        let run = self.run(self.stone, direction, Color::Black);
        self.beyond(run).into_iter().flatten().filter(|&end| self.at(end).is_none())
    }

    /// The points at which the new stone would become part of exactly five.
    fn five_points(&self, direction: Direction) -> usize {
        self.open_ends(direction).filter(|&end| black_run(self, end, direction) == 5).count()
    }

    fn is_straight_four(&self, direction: Direction) -> bool {
        black_run(self, self.stone, direction) == 4 && self.five_points(direction) == 2
    }

    /// One line can hold two fours, as `X.XXX.X` does, but a straight four counts once.
    fn fours(&self, direction: Direction) -> usize {
        if self.is_straight_four(direction) { 1 } else { self.five_points(direction) }
    }

    fn straight_four_points(&self, direction: Direction) -> impl Iterator<Item = Point> {
        self.open_ends(direction)
            .filter(move |&stone| With { base: self, stone }.is_straight_four(direction))
    }
}
