//! The board itself: its grain, and the lines in each cell.

use glam::{BVec2, FloatExt, UVec2, Vec2, Vec3, Vec4};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Point, Rules};

use super::Palette;
use super::brush::pixels;

/// The width in pixels of the grid's lines, for cells this wide.
pub fn line_width(pitch: f32) -> f32 {
    (pitch / 44.0).round().clamp(1.0, 3.0)
}

/// One cell's part of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Whether there is a neighbour to the left and above.
    before: BVec2,
    /// To the right and below.
    after: BVec2,
    has_star: bool,
    /// The lines run between the points, and not through them.
    in_cells: bool,
}

impl Tile {
    pub fn at(rules: Rules, point: Point) -> Self {
        let size = rules.size();
        Self {
            before: BVec2::new(point.x > 0, point.y > 0),
            after: BVec2::new(point.x + 1 < size.width(), point.y + 1 < size.height()),
            has_star: size.is_star(point),
            in_cells: rules.is_tic_tac_toe(),
        }
    }

    /// A small number that differs between the tiles of one board.
    pub fn kind(self) -> usize {
        (self.before.bitmask() | self.after.bitmask() << 2 | u32::from(self.has_star) << 4) as usize
    }

    pub(super) fn paint(self, pitch: u32) -> Vec<u8> {
        let side = pitch as f32;
        pixels(UVec2::splat(pitch), |at| {
            let ink = if self.in_cells { self.wall(at, side) } else { self.crossing(at, side) };
            Vec3::ONE.extend(ink)
        })
    }

    fn wall(self, at: Vec2, side: f32) -> f32 {
        let half = Vec2::splat((side / 60.0).round().max(1.0));
        f32::from((self.before & at.cmplt(half) | self.after & at.cmpgt(side - half)).any())
    }

    fn crossing(self, at: Vec2, side: f32) -> f32 {
        let width = line_width(side);
        let start = Vec2::splat(((side - width) / 2.0).floor());
        // The outermost lines are thicker, outwards.
        let rim = |has_neighbour| {
            Vec2::select(has_neighbour, Vec2::ZERO, Vec2::splat(f32::from(side > 12.0)))
        };
        let (from, to) = (start - rim(self.before), start + width + rim(self.after));
        let on_line = at.cmpgt(from) & at.cmplt(to);
        let on_board = (self.before | at.cmpgt(from)) & (self.after | at.cmplt(to));
        let dot = (side * 0.075).max(1.3) + 0.5 - at.distance(start + width / 2.0);
        // Lines that are close together are fainter, or the board would be mostly ink.
        let strength = (side / 20.0).clamp(0.6, 1.0);
        let line = f32::from(on_line.any() && on_board.all()) * strength;
        line.max(if self.has_star { dot.clamp(0.0, 1.0) } else { 0.0 })
    }
}

/// Upright grain: streaks of several widths that drift a little from top to bottom.
pub(super) fn wood(size: UVec2, colors: &Palette) -> Vec<u8> {
    let mut random = SmallRng::seed_from_u64(5);
    let levels: Vec<f32> = (0..1024).map(|_| random.random_range(-1.0..1.0)).collect();
    let noise = |at: f32| {
        let level = |index: usize| levels[index % levels.len()];
        level(at as usize).lerp(level(at as usize + 1), at.fract())
    };
    let base = colors.board;
    pixels(size, |at| {
        let Vec2 { x, y } = at / size.as_vec2();
        let drifted = x + 1.0 + 0.003 * noise(y * 3.0 + x * 5.0);
        let fine = noise(drifted * 290.0) * (0.6 + 0.4 * noise(y * 4.0 + x * 61.0));
        let grain = colors.grain
            * (0.55 * fine + 0.35 * noise(drifted * 70.0) + 0.3 * noise(drifted * 13.0));
        base * (Vec4::ONE + grain * Vec4::new(0.6, 0.85, 1.3, 0.0))
    })
}
