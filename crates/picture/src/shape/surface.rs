//! The board itself: its grain, and the lines in each cell.

use glam::{BVec2, FloatExt, UVec2, Vec2, Vec4};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Point, Rules};

use super::pixel::paint_pixels;
use crate::Palette;
use crate::color::WHITE;

/// Returns the width of the grid's lines for cells of this width. Both are in pixels.
pub fn line_width(pitch: f32) -> f32 {
    (pitch / 44.0).round().clamp(1.0, 3.0)
}

/// One cell's part of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Whether the cell has a neighbour to its left, and one above it.
    has_before: BVec2,
    /// Whether the cell has a neighbour to its right, and one below it.
    has_after: BVec2,
    has_star: bool,
    /// Whether the lines run between the points, as in tic-tac-toe, and not through them.
    in_cells: bool,
}

impl Tile {
    /// Returns the tile for a point of the board.
    pub fn at(rules: Rules, point: Point) -> Self {
        let size = rules.size();
        Self {
            has_before: BVec2::new(point.x > 0, point.y > 0),
            has_after: BVec2::new(point.x + 1 < size.width(), point.y + 1 < size.height()),
            has_star: size.is_star(point),
            in_cells: rules.is_tic_tac_toe(),
        }
    }

    /// Returns a number below 32 that two tiles of a board share only if they are equal.
    pub fn kind(self) -> usize {
        let neighbours = self.has_before.bitmask() | self.has_after.bitmask() << 2;
        (neighbours | u32::from(self.has_star) << 4) as usize
    }

    /// Paints the tile in white, `pitch` pixels square.
    pub(super) fn paint(self, pitch: u32) -> Vec<u8> {
        let side = pitch as f32;
        paint_pixels(UVec2::splat(pitch), |at| {
            let alpha = if self.in_cells { self.walls(at, side) } else { self.crossing(at, side) };
            WHITE.with_w(alpha)
        })
    }

    /// Returns the alpha at a pixel of a cell that has a wall towards each neighbour.
    fn walls(self, at: Vec2, side: f32) -> f32 {
        let thickness = Vec2::splat((side / 60.0).round().max(1.0));
        let in_wall_before = self.has_before & at.cmplt(thickness);
        let in_wall_after = self.has_after & at.cmpgt(side - thickness);
        if (in_wall_before | in_wall_after).any() { 1.0 } else { 0.0 }
    }

    /// Returns the alpha at a pixel of a cell that has two lines through its middle.
    fn crossing(self, at: Vec2, side: f32) -> f32 {
        let width = line_width(side);
        let start = Vec2::splat(((side - width) / 2.0).floor());
        // Unless the cells are tiny, a line at the edge of the board is a pixel thicker, outwards.
        let extra = Vec2::splat(if side > 12.0 { 1.0 } else { 0.0 });
        let from = start - Vec2::select(self.has_before, Vec2::ZERO, extra);
        let to = start + width + Vec2::select(self.has_after, Vec2::ZERO, extra);
        let on_line = at.cmpgt(from) & at.cmplt(to);
        let on_board = (self.has_before | at.cmpgt(from)) & (self.has_after | at.cmplt(to));

        let mut alpha = 0.0;
        if on_line.any() && on_board.all() {
            // Lines that are close together are fainter, or the board would be mostly ink.
            alpha = (side / 20.0).clamp(0.6, 1.0);
        }
        if self.has_star {
            let radius = (side * 0.075).max(1.3);
            let star = radius + 0.5 - at.distance(start + width / 2.0);
            alpha = star.clamp(alpha, 1.0);
        }
        alpha
    }
}

/// Paints wood with an upright grain: streaks of several widths that drift a little from top to
/// bottom.
pub(super) fn wood(size: UVec2, colors: &Palette) -> Vec<u8> {
    /// A streak changes blue the most and red the least, so that a dark one is also browner.
    const STREAK_TINT: Vec4 = Vec4::new(0.6, 0.85, 1.3, 0.0);
    let mut random = SmallRng::seed_from_u64(5);
    let levels: Vec<f32> = (0..1024).map(|_| random.random_range(-1.0..1.0)).collect();
    let noise = |at: f32| {
        let level = |index: usize| levels[index % levels.len()];
        level(at as usize).lerp(level(at as usize + 1), at.fract())
    };
    paint_pixels(size, |at| {
        let Vec2 { x, y } = at / size.as_vec2();
        let drifted_x = x + 1.0 + 0.003 * noise(y * 3.0 + x * 5.0);
        let fine = noise(drifted_x * 290.0) * (0.6 + 0.4 * noise(y * 4.0 + x * 61.0));
        let medium = noise(drifted_x * 70.0);
        let broad = noise(drifted_x * 13.0);
        let grain = colors.grain * (0.55 * fine + 0.35 * medium + 0.3 * broad);
        colors.board * (Vec4::ONE + grain * STREAK_TINT)
    })
}
