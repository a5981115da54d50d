//! A board's width and height, and the names that people give its points.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Direction, Point};

/// A width and a height, each from [`Size::MIN`] to [`Size::MAX`]. Written `15` or `20x15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SizeError {
    Unreadable,
    OutOfRange { width: u64, height: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PointError {
    #[error("a point is written like H8, or as a row and a column like 8 8")]
    Unreadable,
    #[error("the point is off the board")]
    OffBoard,
}

impl Size {
    pub const MIN: u8 = 3;
    pub const MAX: u8 = 100;
    /// 15×15.
    pub const STANDARD: Self = Self { width: 15, height: 15 };

    pub fn new(width: u64, height: u64) -> Result<Self, SizeError> {
        let side = |n: u64| u8::try_from(n).ok().filter(|n| (Self::MIN..=Self::MAX).contains(n));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(SizeError::OutOfRange { width, height }),
        }
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn center(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The point at these coordinates, if it is on the board.
    pub fn point(self, x: impl TryInto<u8>, y: impl TryInto<u8>) -> Option<Point> {
        Some(Point::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&p| self.contains(p))
    }

    /// The point `steps` along a line, backwards if negative.
    pub fn step(self, from: Point, direction: Direction, steps: i32) -> Option<Point> {
        let (dx, dy) = direction.delta();
        self.point(i32::from(from.x) + dx * steps, i32::from(from.y) + dy * steps)
    }

    /// Every point, row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// A point's place in [`Size::points`].
    pub fn index(self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.width) + usize::from(point.x)
    }

    /// A column's label: A to Z, then AA.
    pub fn column_name(x: u8) -> String {
        let first = (x >= 26).then(|| x / 26 - 1);
        first.into_iter().chain([x % 26]).map(|n| char::from(b'A' + n)).collect()
    }

    /// A row's label: 1 is at the bottom.
    pub fn row_number(self, y: u8) -> i32 {
        i32::from(self.height) - i32::from(y)
    }

    /// A point as people read it, such as `H8`.
    pub fn point_name(self, point: Point) -> String {
        format!("{}{}", Self::column_name(point.x), self.row_number(point.y))
    }

    /// Such names with spaces between them.
    pub fn point_names(self, points: &[Point]) -> String {
        points.iter().map(|&point| self.point_name(point)).collect::<Vec<_>>().join(" ")
    }

    /// Reads `H8` in either case, or `8 8`: the row as the board labels it, then the column from 1.
    pub fn parse_point(self, text: &str) -> Result<Point, PointError> {
        let text = text.trim();
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let mut numbers = text[letters..]
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .map(whole_number);
        let row = numbers.next().flatten();
        let column = match letters {
            0 => numbers.next().flatten(),
            1 | 2 => Some(text[..letters].bytes().fold(0, |column, letter| {
                column * 26 + u64::from(letter.to_ascii_uppercase() - b'A') + 1
            })),
            _ => None,
        };
        let (Some(row), Some(column), None) = (row, column, numbers.next()) else {
            return Err(PointError::Unreadable);
        };
        self.point(i128::from(column) - 1, i128::from(self.height) - i128::from(row))
            .ok_or(PointError::OffBoard)
    }

    /// Whether a point has one of the dots that help the eye.
    pub fn is_star(self, point: Point) -> bool {
        // On each axis: a dot near an edge, in the middle, or every tenth line of a large board.
        let kind = |at: u8, length: u8| {
            let inset = if length >= 13 { 3 } else { 2 };
            match length {
                ..9 => None,
                9..=26 if at == inset || at == length - 1 - inset => Some(false),
                9..=26 => (length % 2 == 1 && at == length / 2).then_some(true),
                _ => (at > 0 && at < length - 1 && at % 10 == length / 2 % 10).then_some(false),
            }
        };
        let (across, down) = (kind(point.x, self.width()), kind(point.y, self.height()));
        across.is_some() && across == down
    }
}

/// Digits alone. A number too large to hold is still a number, and out of every range.
fn whole_number(word: &str) -> Option<u64> {
    (!word.is_empty() && word.bytes().all(|b| b.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(u64::MAX))
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let side = |word: &str| whole_number(word.trim()).ok_or(SizeError::Unreadable);
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl TryFrom<String> for Size {
    type Error = SizeError;

    fn try_from(text: String) -> Result<Self, SizeError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}
