//! Points, and the four directions that a line can take.

use serde::{Deserialize, Serialize};

/// A point, counted from 0 at the top left. In JSON it is `[x, y]`.
///
/// A point belongs to no board: [`Size::contains`](crate::Size::contains) says whether it is on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Returns the number of steps to another point, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<[u8; 2]> for Point {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [u8; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// The way that a line runs, read from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Across,
    Down,
    /// The diagonal that runs down to the right.
    Falling,
    /// The diagonal that runs up to the right.
    Rising,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// Returns what one step adds to `x` and `y`.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Down => (0, 1),
            Self::Falling => (1, 1),
            Self::Rising => (1, -1),
        }
    }
}
