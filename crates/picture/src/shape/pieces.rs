//! Stones, and the signs ✕ and ○ of tic-tac-toe. Each function returns the colour of one pixel.

use glam::{Vec2, Vec3};
use wuzi_rules::{ByColor, Color as Side};

use super::pixel::Pixel;
use crate::Theme;
use crate::color::{Rgba, WHITE, grey, over};

/// A piece's image is this many cells wide, to leave room for its shadow.
pub const PIECE_SPAN: f32 = 1.3;
/// A stone is this many cells wide.
pub(crate) const STONE_WIDTH: f32 = 0.94;

/// Paints a stone on the board, with its shadow.
pub(super) fn stone(pixel: Pixel, side: Side, theme: Theme) -> Rgba {
    let radius = STONE_WIDTH / PIECE_SPAN;
    over(bare_stone(pixel, side, radius, theme), shadow(pixel, radius))
}

/// Paints a stone on a panel. One that is of the panel's own shade has a rim to keep them apart.
pub(super) fn stone_icon(pixel: Pixel, side: Side, theme: Theme) -> Rgba {
    let radius = 1.0 - pixel.width / 2.0;
    let stone = bare_stone(pixel, side, radius, theme);
    let side_like_panel = if theme == Theme::Light { Side::White } else { Side::Black };
    if side != side_like_panel {
        return stone;
    }
    let colors = theme.palette();
    let (color, width) = match theme {
        Theme::HighContrast => (colors.board, 0.22),
        _ => (colors.muted, pixel.width.max(0.06) * 1.4),
    };
    let rim = pixel.fill(pixel.ring(radius - width / 2.0, width), color);
    over(rim, stone)
}

/// Paints a small flat stone in a dashed ring.
pub(super) fn ghost_stone(pixel: Pixel, side: Side, theme: Theme) -> Rgba {
    let dashes = (pixel.at.to_angle() * 10.0).sin() / 10.0 - 0.02;
    let ring = pixel.fill(pixel.ring(0.93, 0.12).max(dashes), theme.palette().second_mark);
    let color = if side == Side::Black { grey(0.16) } else { WHITE };
    over(ring, pixel.fill(pixel.disc(0.82), color))
}

/// Paints ✕ or ○ on the board.
pub(super) fn sign(pixel: Pixel, side: Side, theme: Theme) -> Rgba {
    let colors = theme.palette();
    let inks = ByColor { black: colors.ink, white: colors.second_mark };
    pixel.fill(distance_to_sign(pixel, side, 0.43), inks[side])
}

/// Paints ✕ or ○ on a panel.
pub(super) fn sign_icon(pixel: Pixel, side: Side, theme: Theme) -> Rgba {
    let colors = theme.palette();
    let inks = ByColor { black: colors.text, white: colors.second_mark.lerp(colors.text, 0.4) };
    pixel.fill(distance_to_sign(pixel, side, 0.76), inks[side])
}

fn distance_to_sign(pixel: Pixel, side: Side, radius: f32) -> f32 {
    match side {
        Side::Black => pixel.cross(radius * 0.88, radius * 0.3),
        Side::White => pixel.ring(radius, radius * 0.28),
    }
}

/// Paints a stone with no shadow. In high contrast it is flat, and a white one has an outline.
fn bare_stone(pixel: Pixel, side: Side, radius: f32, theme: Theme) -> Rgba {
    let color = match (side, theme) {
        (Side::Black, Theme::HighContrast) => Vec3::ZERO,
        (Side::White, Theme::HighContrast) => {
            let outline = (pixel.disc(radius * 0.88) / pixel.width + 0.5).clamp(0.0, 1.0);
            Vec3::splat(1.0 - outline)
        }
        _ => lit_stone(pixel.at / radius, side),
    };
    pixel.fill(pixel.disc(radius), color.extend(1.0))
}

/// Returns the colour at a position on a flattened dome of radius 1, lit from the top left.
fn lit_stone(at: Vec2, side: Side) -> Vec3 {
    const TOWARDS_LIGHT: Vec3 = Vec3::new(-0.38, -0.5, 0.78);
    let height = (1.0 - 0.72 * at.length_squared()).max(0.0).sqrt();
    let normal = (at * 0.85).extend(height);
    let light = normal.dot(TOWARDS_LIGHT).clamp(0.0, 1.0);
    match side {
        Side::Black => {
            let unlit = Vec3::new(0.02, 0.025, 0.03);
            let diffuse = Vec3::new(0.11, 0.12, 0.135) * light.powi(2);
            let gloss = 0.25 * light.powi(26);
            unlit + diffuse + gloss
        }
        Side::White => {
            let unlit = Vec3::new(0.68, 0.665, 0.62);
            let lit = Vec3::new(0.975, 0.97, 0.945);
            let gloss = 0.05 * light.powi(14);
            unlit.lerp(lit, light.powf(0.8)) + gloss
        }
    }
}

/// Paints a soft shadow, a little below and to the right of a stone.
fn shadow(pixel: Pixel, radius: f32) -> Rgba {
    let beyond_edge = pixel.relative_to(Vec2::new(0.06, 0.1)).disc(radius);
    let depth = (0.5 - beyond_edge / 0.26).clamp(0.0, 1.0);
    let alpha = 0.62 * depth * depth * (3.0 - 2.0 * depth);
    Rgba::new(0.06, 0.04, 0.02, alpha)
}
