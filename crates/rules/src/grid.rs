//! The stones on a board, and the runs that they form.

use serde::{Deserialize, Serialize};

use super::{Color, Direction, Point, Size};

/// An unbroken run of stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    start: Point,
    direction: Direction,
    length: u8,
}

impl Line {
    pub fn start(self) -> Point {
        self.start
    }

    pub fn end(self) -> Point {
        self.nth(self.length - 1)
    }

    pub fn direction(self) -> Direction {
        self.direction
    }

    pub fn length(self) -> u8 {
        self.length
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |n| self.nth(n))
    }

    fn nth(self, n: u8) -> Point {
        let (dx, dy) = self.direction.delta();
        let along = |from: u8, delta: i32| (i32::from(from) + delta * i32::from(n)) as u8;
        Point::new(along(self.start.x, dx), along(self.start.y, dy))
    }
}

/// Anything that says which stone lies where.
pub(super) trait Stones {
    fn size(&self) -> Size;

    fn at(&self, point: Point) -> Option<Color>;

    /// The run through `point`, which is taken to hold a stone of `color`.
    fn run(&self, point: Point, direction: Direction, color: Color) -> Line {
        let reach = |sign: i32| {
            (1..)
                .map_while(|n| self.size().step(point, direction, sign * n))
                .take_while(|&next| self.at(next) == Some(color))
                .fold((0, point), |(count, _), next| (count + 1, next))
        };
        let ((behind, start), (ahead, _)) = (reach(-1), reach(1));
        Line { start, direction, length: behind + 1 + ahead }
    }

    /// The points just beyond each end of a run, where they are on the board.
    fn beyond(&self, line: Line) -> [Option<Point>; 2] {
        [-1, i32::from(line.length)].map(|n| self.size().step(line.start, line.direction, n))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Grid {
    size: Size,
    cells: Vec<Option<Color>>,
    count: usize,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![None; size.area()], count: 0 }
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let old = std::mem::replace(&mut self.cells[self.size.index(point)], stone);
        self.count = self.count + usize::from(stone.is_some()) - usize::from(old.is_some());
    }

    pub fn count(&self) -> usize {
        self.count
    }
}

impl Stones for Grid {
    fn size(&self) -> Size {
        self.size
    }

    fn at(&self, point: Point) -> Option<Color> {
        self.cells[self.size.index(point)]
    }
}
