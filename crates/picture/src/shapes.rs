//! Stones, ✕ and ○, and the marks that go on them.

use glam::{FloatExt, UVec2, Vec2, Vec3, Vec4};
use wuzi_rules::Color as Side;

use super::brush::{Rgba, Spot, over, pixels, segment};
use super::{PIECE_SPAN, Shape, Theme, face, surface};

/// A stone's width, in cells.
pub const STONE_WIDTH: f32 = 0.94;

pub fn paint(shape: &Shape, size: UVec2, theme: Theme) -> Vec<u8> {
    let colors = theme.palette();
    let shaded = |shade: &dyn Fn(Spot) -> Rgba| pixels(size, |at| shade(Spot::new(at, size)));
    let mark = |distance: &dyn Fn(Spot) -> f32| shaded(&|s| s.inside(distance(s), Vec4::ONE));
    match *shape {
        Shape::Piece { side, in_cells: true } => {
            shaded(&|s| sign(s, side, 0.43, [colors.ink, colors.second_mark]))
        }
        Shape::Icon { side, in_cells: true } => {
            let blue = colors.second_mark.lerp(colors.text, 0.4);
            shaded(&|s| sign(s, side, 0.76, [colors.text, blue]))
        }
        Shape::Piece { side, .. } => shaded(&|s| {
            let radius = STONE_WIDTH / PIECE_SPAN;
            over(stone(s, side, radius, theme), shadow(s, radius))
        }),
        Shape::Icon { side, .. } => shaded(&|s| {
            // A rim keeps a stone apart from a panel of its own shade.
            let radius = 1.0 - s.pixel / 2.0;
            let (rim, width) = match theme {
                Theme::HighContrast => (colors.board, 0.22),
                _ => (colors.muted, s.pixel.max(0.06) * 1.4),
            };
            let rim = s.inside(s.ring(radius - width / 2.0, width), rim);
            let stone = stone(s, side, radius, theme);
            if (side == Side::White) == (theme == Theme::Light) { over(rim, stone) } else { stone }
        }),
        Shape::Imagined(side) => shaded(&|s| {
            let dashes = (s.at.to_angle() * 10.0).sin() / 10.0 - 0.02;
            let ring = s.inside(s.ring(0.9, 0.13).max(dashes), colors.second_mark);
            let shade = Vec3::splat(if side == Side::Black { 0.16 } else { 1.0 });
            over(ring, s.inside(s.at.length() - 0.64, shade.extend(1.0)))
        }),
        Shape::Face(rank) => shaded(&|s| face::face(s, rank)),
        Shape::Tile(tile) => tile.paint(size.x),
        Shape::Wood => surface::wood(size, colors),
        Shape::Diagram(ref diagram) => diagram.rgba(size, theme),
        Shape::Figure(ref figure) => figure.rgba(size),
        Shape::Graph(ref chances) => graph(chances, size),
        Shape::Curve(ref heights) => curve(heights, size),
        Shape::Code(ref squares) => code(squares, size),
        Shape::Tick => mark(&|s| {
            let foot = Vec2::new(-0.25, 0.6);
            let arms =
                [Vec2::new(-0.75, 0.1), Vec2::new(0.78, -0.6)].map(|end| segment(s.at, foot, end));
            arms[0].min(arms[1]) - 0.17
        }),
        Shape::Star => mark(&star),
        Shape::Flag => mark(&|s| {
            let pole = segment(s.at, Vec2::new(-0.6, -0.8), Vec2::new(-0.6, 0.85)) - 0.1;
            let cloth = (s.at - Vec2::new(0.1, -0.32 + 0.08 * (s.at.x * 4.5).sin())).abs();
            pole.min((cloth - Vec2::new(0.7, 0.42)).max_element())
        }),
        Shape::Equals => {
            mark(&|s| segment(s.at.abs(), Vec2::new(0.0, 0.34), Vec2::new(0.7, 0.34)) - 0.16)
        }
        Shape::Disc => mark(&|s| s.at.length() - 1.0 + s.pixel / 2.0),
        Shape::Ring => mark(&|s| s.ring(0.92 - s.pixel / 2.0, 0.15)),
        Shape::ThinRing => mark(&|s| s.ring(0.94 - s.pixel / 2.0, 0.07)),
        Shape::Brackets => mark(&|s| {
            let (at, corner) = (s.at.abs(), Vec2::splat(0.92 - s.pixel / 2.0));
            let arms = [corner.with_x(0.5), corner.with_y(0.5)].map(|end| segment(at, corner, end));
            arms[0].min(arms[1]) - 0.06_f32.max(s.pixel / 2.0)
        }),
        Shape::Frame => {
            mark(&|s| ((s.at.abs() - 0.7).max(Vec2::ZERO).length() - 0.22).abs() - 0.025)
        }
        Shape::Tag => mark(&|s| (s.at.abs() - 0.7).max(Vec2::ZERO).length() - 0.28),
        Shape::Cross => mark(&|s| s.cross(0.75, 0.3)),
        Shape::Diamond => mark(&|s| (s.at.abs().element_sum() - 0.95) * 0.7),
        Shape::Triangle => {
            mark(&|s| (-0.7 - s.at.x).max(0.5 * s.at.x + 0.87 * s.at.y.abs() - 0.42))
        }
        Shape::Speaker { is_on } => mark(&|s| speaker(s, is_on)),
    }
}

/// A flattened dome, lit from the top left. High contrast has a flat disc with an outline.
fn stone(s: Spot, side: Side, radius: f32, theme: Theme) -> Rgba {
    let at = s.at / radius;
    let normal = (at * 0.85).extend((1.0 - 0.72 * at.length_squared()).max(0.0).sqrt());
    let light = normal.dot(Vec3::new(-0.38, -0.5, 0.78)).clamp(0.0, 1.0);
    let is_rim = ((s.at.length() - radius * 0.88) / s.pixel + 0.5).clamp(0.0, 1.0);
    let color = match (side, theme) {
        (Side::Black, Theme::HighContrast) => Vec3::ZERO,
        (Side::White, Theme::HighContrast) => Vec3::splat(1.0 - is_rim),
        (Side::Black, _) => {
            Vec3::new(0.02, 0.025, 0.03)
                + Vec3::new(0.11, 0.12, 0.135) * light.powi(2)
                + 0.25 * light.powi(26)
        }
        (Side::White, _) => {
            Vec3::new(0.68, 0.665, 0.62).lerp(Vec3::new(0.975, 0.97, 0.945), light.powf(0.8))
                + 0.05 * light.powi(14)
        }
    };
    s.inside(s.at.length() - radius, color.extend(1.0))
}

fn shadow(s: Spot, radius: f32) -> Rgba {
    let beyond = s.at.distance(Vec2::new(0.06, 0.1)) - radius;
    let depth = (0.5 - beyond / 0.26).clamp(0.0, 1.0);
    Vec4::new(0.06, 0.04, 0.02, 0.62 * depth * depth * (3.0 - 2.0 * depth))
}

fn sign(s: Spot, side: Side, radius: f32, inks: [Rgba; 2]) -> Rgba {
    let distance = match side {
        Side::Black => s.cross(radius * 0.88, radius * 0.3),
        Side::White => s.ring(radius, radius * 0.28),
    };
    s.inside(distance, inks[side as usize])
}

fn code(squares: &[bool], size: UVec2) -> Vec<u8> {
    // A scanner wants four clear squares all round, and squares that are all alike.
    let side = squares.len().isqrt();
    let width = (size.min_element() as usize / (side + 8)).max(1) as f32;
    let corner = ((size.as_vec2() - side as f32 * width) / 2.0).floor();
    pixels(size, |at| {
        let square = (at - corner) / width;
        let is_inside = square.min_element() >= 0.0 && square.max_element() < side as f32;
        let is_dark = is_inside && squares[square.y as usize * side + square.x as usize];
        if is_dark { Vec4::W } else { Vec4::ONE }
    })
}

/// Black rises from below as its chances grow, with a faint line where they are even.
fn graph(chances: &[u8], size: UVec2) -> Vec<u8> {
    let (area, last) = (size.as_vec2(), chances.len().saturating_sub(1));
    let chance = |index: usize| chances.get(index.min(last)).map_or(0.5, |&c| f32::from(c) / 255.0);
    let edge = |x: f32| {
        let along = x / area.x * last as f32;
        area.y * (1.0 - chance(along as usize).lerp(chance(along as usize + 1), along.fract()))
    };
    pixels(size, |at| {
        let steepness = (edge(at.x + 0.5) - edge(at.x - 0.5)).hypot(1.0);
        let black = ((at.y - edge(at.x)) / steepness + 0.5).clamp(0.0, 1.0);
        let ground =
            Vec4::new(0.86, 0.84, 0.79, 1.0).lerp(Vec4::new(0.04, 0.045, 0.05, 1.0), black);
        over(
            Vec3::splat(0.5).extend(0.6 * f32::from(at.y.floor() == (area.y / 2.0).floor())),
            ground,
        )
    })
}

fn curve(heights: &[u8], size: UVec2) -> Vec<u8> {
    let (width, last) = ((size.y as f32 / 60.0).max(1.0), heights.len().max(2) - 1);
    let room = size.as_vec2() - 4.0 * width;
    let spot = |index: usize| {
        let height = heights.get(index).or(heights.last()).map_or(0.5, |&it| f32::from(it) / 255.0);
        Vec2::new(index as f32 / last as f32, 1.0 - height) * room + 2.0 * width
    };
    pixels(size, |at| {
        let near = (at.x / size.x as f32 * last as f32) as usize;
        let pieces = near.saturating_sub(2)..(near + 3).min(last);
        let distance = pieces.map(|n| segment(at, spot(n), spot(n + 1))).fold(f32::MAX, f32::min);
        Vec3::ONE.extend((width + 0.5 - distance).clamp(0.0, 1.0))
    })
}

/// Five points. The angle is folded into half of one of them.
fn star(s: Spot) -> f32 {
    let (at, fifth) = (s.at - Vec2::new(0.0, 0.08), std::f32::consts::TAU / 5.0);
    let angle = ((at.x.atan2(-at.y) + fifth / 2.0).rem_euclid(fifth) - fifth / 2.0).abs();
    let (tip, notch) = (Vec2::X, Vec2::from_angle(fifth / 2.0) * 0.48);
    (Vec2::from_angle(angle) * at.length() - tip).perp_dot((notch - tip).normalize())
}

fn speaker(s: Spot, is_on: bool) -> f32 {
    let Vec2 { x, y } = s.at;
    let body = (-0.9 - x).max(x).max(y.abs() - (x + 0.78).max(0.28));
    let from = |center: Vec2| Spot { at: s.at - center, ..s };
    let waves =
        [0.42, 0.8].map(|radius| from(Vec2::ZERO).ring(radius, 0.15).max(y.abs() * 0.9 - x));
    body.min(if is_on {
        waves[0].min(waves[1])
    } else {
        from(Vec2::new(0.56, 0.0)).cross(0.26, 0.16)
    })
}
