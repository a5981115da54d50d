//! A board's width and height, and the names that people give its points.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Direction, Point};

/// A width and a height, each from [`Size::MIN`] to [`Size::MAX`]. It is written `15` or `20x15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u8,
    height: u8,
}

/// The reason why a text or two numbers are not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SizeError {
    Unreadable,
    OutOfRange { width: u64, height: u64 },
}

/// The reason why a text does not name a point on the board.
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
    /// The usual board, which is 15×15.
    pub const STANDARD: Self = Self { width: 15, height: 15 };

    /// Makes a size, if both sides are in range.
    pub fn new(width: u64, height: u64) -> Result<Self, SizeError> {
        let allowed = Self::MIN..=Self::MAX;
        let side = |length: u64| u8::try_from(length).ok().filter(|side| allowed.contains(side));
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

    /// Returns the number of points.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Returns the centre. Along a side of even length it is just right of, or below, the middle.
    pub fn center(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Returns the point at these coordinates, if it is on the board.
    pub fn point(self, x: impl TryInto<u8>, y: impl TryInto<u8>) -> Option<Point> {
        let point = Point::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(point).then_some(point)
    }

    /// Returns the point `steps` away along a line, if it is on the board. Negative steps go backwards.
    #[inline]
    pub fn step(self, from: Point, direction: Direction, steps: i32) -> Option<Point> {
        let (dx, dy) = direction.delta();
        self.point(i32::from(from.x) + dx * steps, i32::from(from.y) + dy * steps)
    }

    /// Returns every point, row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// Returns a point's place in [`Size::points`].
    #[inline]
    pub fn index(self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.width) + usize::from(point.x)
    }

    /// Returns a column's label: A to Z, and then AA onwards.
    pub fn column_name(x: u8) -> String {
        let letter = |index: u8| char::from(b'A' + index);
        let mut name = String::new();
        if x >= 26 {
            name.push(letter(x / 26 - 1));
        }
        name.push(letter(x % 26));
        name
    }

    /// Returns a row's label, which counts from 1 at the bottom.
    pub fn row_number(self, y: u8) -> i32 {
        i32::from(self.height) - i32::from(y)
    }

    /// Returns a point's name as people read it, such as `H8`.
    pub fn point_name(self, point: Point) -> String {
        format!("{}{}", Self::column_name(point.x), self.row_number(point.y))
    }

    /// Returns the names of points, with spaces between them.
    pub fn point_names(self, points: &[Point]) -> String {
        let names: Vec<String> = points.iter().map(|&point| self.point_name(point)).collect();
        names.join(" ")
    }

    /// Reads `H8` in either case, or `8 8`: the row as the board labels it, then the column from 1.
    pub fn parse_point(self, text: &str) -> Result<Point, PointError> {
        let text = text.trim();
        let letter_count = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (letters, rest) = text.split_at(letter_count);
        let mut numbers = rest
            .split(|character: char| character.is_whitespace() || character == ',')
            .filter(|word| !word.is_empty())
            .map(whole_number);
        let row = numbers.next().flatten().ok_or(PointError::Unreadable)?;
        let column = match letter_count {
            0 => numbers.next().flatten().ok_or(PointError::Unreadable)?,
            1 | 2 => column_number(letters),
            _ => return Err(PointError::Unreadable),
        };
        if numbers.next().is_some() {
            return Err(PointError::Unreadable);
        }
        let x = i128::from(column) - 1;
        let y = i128::from(self.height) - i128::from(row);
        self.point(x, y).ok_or(PointError::OffBoard)
    }

    /// Returns whether a point is a star point, one of the dots that help the eye.
    pub fn is_star(self, point: Point) -> bool {
        let column = StarLine::at(point.x, self.width);
        let row = StarLine::at(point.y, self.height);
        column.is_some() && column == row
    }
}

/// A row or column that has star points. A star point is where two of the same kind cross.
#[derive(PartialEq)]
enum StarLine {
    /// The line is near an edge or, on a large board, is one of every ten.
    Regular,
    /// The line runs through the centre.
    Middle,
}

impl StarLine {
    /// Returns the kind of the line at `index`, among `count` parallel lines.
    fn at(index: u8, count: u8) -> Option<Self> {
        match count {
            ..9 => None,
            9..=26 => {
                let inset = if count >= 13 { 3 } else { 2 };
                if index == inset || index == count - 1 - inset {
                    Some(Self::Regular)
                } else if count % 2 == 1 && index == count / 2 {
                    Some(Self::Middle)
                } else {
                    None
                }
            }
            _ => {
                let is_inner = index > 0 && index < count - 1;
                let is_tens_from_center = index % 10 == count / 2 % 10;
                (is_inner && is_tens_from_center).then_some(Self::Regular)
            }
        }
    }
}

/// Returns the number of the column that these ASCII letters label, where A is 1.
fn column_number(letters: &str) -> u64 {
    let mut number = 0;
    for letter in letters.bytes() {
        number = number * 26 + u64::from(letter.to_ascii_uppercase() - b'A') + 1;
    }
    number
}

/// Parses a word of digits. A number that is too large becomes `u64::MAX`, so that it is reported
/// as out of range and not as unreadable.
fn whole_number(word: &str) -> Option<u64> {
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(word.parse().unwrap_or(u64::MAX))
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
