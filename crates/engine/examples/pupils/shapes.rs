//! What a pupil sees on the board: the shapes that a stone would make, in freestyle gomoku.
//!
//! This shares no code with the engine's patterns, so a pupil borrows none of the engine's skill.

use std::sync::LazyLock;

use wuzi_rules::{Color, Direction, Game, Point};

/// What a stone makes on one line, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Nothing,
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    /// An open three with a gap.
    BrokenThree,
    /// An open three with no gap.
    SolidThree,
    Four,
    OpenFour,
    Five,
}

/// The shapes that one stone would make on its four lines, the best first.
#[derive(Clone, Copy, Debug)]
pub struct Shapes(pub [Shape; 4]);

impl Shapes {
    /// Returns what a stone of this colour would make on an empty point.
    pub fn at(game: &Game, point: Point, color: Color) -> Self {
        let mut shapes = Direction::ALL.map(|direction| along(game, point, direction, color));
        shapes.sort_by(|a, b| b.cmp(a));
        Self(shapes)
    }

    pub fn best(self) -> Shape {
        self.0[0]
    }

    pub fn is_four(self) -> bool {
        self.best() >= Shape::Four
    }

    /// Returns whether the stone makes two threats at once.
    pub fn is_fork(self) -> bool {
        self.0[1] >= Shape::BrokenThree
    }

    pub fn is_double_four(self) -> bool {
        self.0[1] >= Shape::Four
    }
}

/// Returns whether a stone here would turn a three with no gap into an open four.
pub fn extends_solid_three(game: &Game, point: Point, color: Color) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let is_own = |steps| {
            game.size().step(point, direction, steps).and_then(|point| game.stone(point))
                == Some(color)
        };
        along(game, point, direction, color) == Shape::OpenFour && is_own(-1) != is_own(1)
    })
}

/// Nine points of a line, with the new stone in the middle.
type Line = [u8; 9];

const MIDDLE: usize = 4;
const EMPTY: u8 = 0;
const OWN: u8 = 1;
/// The other colour's stone, or the edge of the board.
const BLOCKED: u8 = 2;

fn along(game: &Game, point: Point, direction: Direction, color: Color) -> Shape {
    let line = std::array::from_fn(|place| {
        match game.size().step(point, direction, place as i32 - MIDDLE as i32) {
            _ if place == MIDDLE => OWN,
            Some(other) if game.stone(other).is_none() => EMPTY,
            Some(other) if game.stone(other) == Some(color) => OWN,
            _ => BLOCKED,
        }
    });
    SHAPES[number(line)]
}

/// Returns a line read as a number in base three.
fn number(line: Line) -> usize {
    line.into_iter().fold(0, |number, place| 3 * number + usize::from(place))
}

/// The shape of every line, by its number. Adding a stone raises the number, so the table is filled
/// from the top.
static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let mut shapes = vec![Shape::Nothing; 3_usize.pow(9)];
    for index in (0..shapes.len()).rev() {
        let line = std::array::from_fn(|place| (index / 3_usize.pow(8 - place as u32) % 3) as u8);
        shapes[index] = classify(line, &shapes);
    }
    shapes
});

/// Names a line by the best that one more stone can make of it.
fn classify(line: Line, known: &[Shape]) -> Shape {
    let has_row = |length: usize| {
        let rows = line[MIDDLE + 1 - length..MIDDLE + length].windows(length);
        rows.into_iter().any(|row| row.iter().all(|&place| place == OWN))
    };
    let with_stone = |place: usize| {
        let mut line = line;
        line[place] = OWN;
        known[number(line)]
    };
    let next: Vec<Shape> = (0..9).filter(|&place| line[place] == EMPTY).map(with_stone).collect();
    let fives = next.iter().filter(|&&shape| shape == Shape::Five).count();
    match next.iter().max() {
        _ if has_row(5) => Shape::Five,
        _ if fives > 1 => Shape::OpenFour,
        Some(Shape::Five) => Shape::Four,
        Some(Shape::OpenFour) if has_row(3) => Shape::SolidThree,
        Some(Shape::OpenFour) => Shape::BrokenThree,
        Some(Shape::Four) => Shape::ClosedThree,
        Some(Shape::SolidThree | Shape::BrokenThree) => Shape::OpenTwo,
        Some(Shape::ClosedThree) => Shape::ClosedTwo,
        _ => Shape::Nothing,
    }
}
