//! Where a board's points, lines and stones lie in a scene. Diagrams and figures share this.

use glam::Vec2;
use wuzi_rules::{Color as Side, Game, Point, Rules, Size};

/// A stone of a pictured position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stone {
    pub point: Point,
    pub side: Side,
    /// The number of the move that placed the stone, from 1. A stone of the setup has none.
    pub number: Option<usize>,
}

impl Stone {
    /// Returns a game's stones: those set up, and then those played, in order.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let mut stones = Vec::new();
        for &(point, side) in game.setup() {
            stones.push(Self { point, side, number: None });
        }
        for (number, played) in (1..).zip(game.moves()) {
            if let Some(point) = played.point {
                stones.push(Self { point, side: played.color, number: Some(number) });
            }
        }
        stones
    }
}

/// A rectangle of points, which includes both its corners.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        let bottom_right = Point::new(size.width() - 1, size.height() - 1);
        Self { top_left: Point::new(0, 0), bottom_right }
    }

    /// Returns the smallest region that holds these points, or `None` if there are none.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = points.next()?;
        let mut top_left = first;
        let mut bottom_right = first;
        for Point { x, y } in points {
            top_left = Point::new(top_left.x.min(x), top_left.y.min(y));
            bottom_right = Point::new(bottom_right.x.max(x), bottom_right.y.max(y));
        }
        Some(Self { top_left, bottom_right })
    }

    /// Returns the region with a margin of points on each side, cut to fit on a board.
    pub fn with_margin(self, margin: u8, size: Size) -> Self {
        let right = self.bottom_right.x.saturating_add(margin).min(size.width() - 1);
        let bottom = self.bottom_right.y.saturating_add(margin).min(size.height() - 1);
        let left = self.top_left.x.saturating_sub(margin).min(right);
        let top = self.top_left.y.saturating_sub(margin).min(bottom);
        Self { top_left: Point::new(left, top), bottom_right: Point::new(right, bottom) }
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.top_left.x..=self.bottom_right.x).contains(&x)
            && (self.top_left.y..=self.bottom_right.y).contains(&y)
    }
}

/// One line of a board's grid.
pub(crate) struct GridLine {
    pub from: Vec2,
    pub to: Vec2,
    /// Whether the line is one of the four at the edge of the board.
    pub is_edge: bool,
}

/// The place and scale of a board, or of a part of one, in a scene.
pub(crate) struct BoardLayout {
    pub rules: Rules,
    /// The part of the board that is shown.
    pub region: Region,
    /// The centre of the region's top left point.
    pub origin: Vec2,
    /// The distance between neighbouring points.
    pub pitch: f32,
}

impl BoardLayout {
    /// Returns where a point lies in the scene.
    pub fn center(&self, point: Point) -> Vec2 {
        let to_vector = |point: Point| Vec2::new(point.x.into(), point.y.into());
        self.origin + (to_vector(point) - to_vector(self.region.top_left)) * self.pitch
    }

    /// Returns the upright lines, and then the level ones.
    ///
    /// The lines run through the points, except in tic-tac-toe, where they run between them. Where
    /// the region cuts the board, they run on for half a cell.
    pub fn grid_lines(&self) -> Vec<GridLine> {
        let in_cells = self.rules.is_tic_tac_toe();
        let first: [u8; 2] = self.region.top_left.into();
        let last: [u8; 2] = self.region.bottom_right.into();
        let last_on_board: [u8; 2] = Region::whole(self.rules.size()).bottom_right.into();

        let mut top_left = self.origin;
        let mut bottom_right = self.center(self.region.bottom_right);
        for axis in [0, 1] {
            if in_cells || first[axis] > 0 {
                top_left[axis] -= self.pitch / 2.0;
            }
            if in_cells || last[axis] < last_on_board[axis] {
                bottom_right[axis] += self.pitch / 2.0;
            }
        }

        // A line between cells lies half a cell before its point, and the first point has none.
        let shift = if in_cells { 0.5 } else { 0.0 };
        let mut lines = Vec::new();
        for axis in [0, 1] {
            for index in first[axis] + u8::from(in_cells)..=last[axis] {
                let cells = f32::from(index - first[axis]) - shift;
                let position = self.origin[axis] + cells * self.pitch;
                let is_edge = !in_cells && (index == 0 || index == last_on_board[axis]);
                let mut line = GridLine { from: top_left, to: bottom_right, is_edge };
                line.from[axis] = position;
                line.to[axis] = position;
                lines.push(line);
            }
        }
        lines
    }

    /// Returns where the region's star points lie in the scene.
    pub fn stars(&self) -> Vec<Vec2> {
        let size = self.rules.size();
        size.points()
            .filter(|&point| size.is_star(point) && self.region.contains(point))
            .map(|point| self.center(point))
            .collect()
    }
}
