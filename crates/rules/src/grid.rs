//! The stones on a board, and the runs that they form.

use serde::{Deserialize, Serialize};

use crate::{Color, Direction, Point, Size};

/// An unbroken run of stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    start: Point,
    direction: Direction,
    length: u8,
}

impl Line {
    /// Returns the line's leftmost point, or its top point if it runs down.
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

    /// Returns the line's points from its start to its end.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |n| self.nth(n))
    }

    fn nth(self, n: u8) -> Point {
        let (dx, dy) = self.direction.delta();
        let along = |from: u8, delta: i32| (i32::from(from) + delta * i32::from(n)) as u8;
        Point::new(along(self.start.x, dx), along(self.start.y, dy))
    }
}

/// A real or imagined position, which can say what stone lies on each point.
pub(crate) trait Stones {
    fn size(&self) -> Size;

    fn at(&self, point: Point) -> Option<Color>;

    /// Returns the run through `point`, which is taken to hold a stone of `color`.
    fn run(&self, point: Point, direction: Direction, color: Color) -> Line {
        // This returns how many stones follow `point` one way, and the last of them.
        let reach = |sign: i32| {
            let mut count = 0;
            let mut end = point;
            while let Some(next) = self.size().step(end, direction, sign)
                && self.at(next) == Some(color)
            {
                count += 1;
                end = next;
            }
            (count, end)
        };
        let (behind, start) = reach(-1);
        let (ahead, _) = reach(1);
        Line { start, direction, length: behind + 1 + ahead }
    }

    /// Returns the point just beyond each end of a run, or `None` where the run meets the edge.
    fn beyond_ends(&self, line: Line) -> [Option<Point>; 2] {
        let step = |steps| self.size().step(line.start, line.direction, steps);
        [step(-1), step(line.length.into())]
    }
}

/// The stones on a board, with no history and no rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grid {
    size: Size,
    cells: Vec<Option<Color>>,
    /// The number of stones.
    count: usize,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![None; size.area()], count: 0 }
    }

    /// Puts a stone on a point, or clears the point.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let old = std::mem::replace(&mut self.cells[self.size.index(point)], stone);
        self.count += usize::from(stone.is_some());
        self.count -= usize::from(old.is_some());
    }

    pub fn stone_count(&self) -> usize {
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
