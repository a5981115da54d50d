//! Pictures of data: the graph of a game, a curve and a QR code.

use glam::{FloatExt, UVec2, Vec2};

use super::pixel::{paint_pixels, segment};
use crate::color::{BLACK, Rgba, WHITE, grey, over};

/// Returns the value at an index as a fraction of 255. The last value goes on for ever, and an
/// empty list is level at a half.
fn fraction_at(values: &[u8], index: usize) -> f32 {
    match values.get(index).or(values.last()) {
        Some(&value) => f32::from(value) / 255.0,
        None => 0.5,
    }
}

/// Paints Black's chances as a slate area that rises from below, with a faint line where the chances
/// are even. Black itself would not show on a dark card.
pub(super) fn graph(chances: &[u8], size: UVec2) -> Vec<u8> {
    const LIGHT: Rgba = Rgba::new(0.9, 0.88, 0.83, 1.0);
    const DARK: Rgba = Rgba::new(0.42, 0.46, 0.54, 1.0);
    let area = size.as_vec2();
    let last_index = chances.len().saturating_sub(1);
    let top_of_dark = |x: f32| {
        let position = x / area.x * last_index as f32;
        let before = fraction_at(chances, position as usize);
        let after = fraction_at(chances, position as usize + 1);
        area.y * (1.0 - before.lerp(after, position.fract()))
    };
    let middle_row = (area.y / 2.0).floor();
    paint_pixels(size, |at| {
        // Dividing by this turns a height below the edge into a distance from it.
        let steepness = (top_of_dark(at.x + 0.5) - top_of_dark(at.x - 0.5)).hypot(1.0);
        let darkness = ((at.y - top_of_dark(at.x)) / steepness + 0.5).clamp(0.0, 1.0);
        let line_alpha = if at.y.floor() == middle_row { 0.6 } else { 0.0 };
        over(grey(0.2).with_w(line_alpha), LIGHT.lerp(DARK, darkness))
    })
}

/// Paints a white line through evenly spaced heights.
pub(super) fn curve(heights: &[u8], size: UVec2) -> Vec<u8> {
    let half_width = (size.y as f32 / 60.0).max(1.0);
    let margin = 2.0 * half_width;
    let room = size.as_vec2() - 2.0 * margin;
    let segments = heights.len().max(2) - 1;
    let corner = |index: usize| {
        let x = index as f32 / segments as f32;
        let y = 1.0 - fraction_at(heights, index);
        Vec2::new(x, y) * room + margin
    };
    paint_pixels(size, |at| {
        let nearest = (at.x / size.x as f32 * segments as f32) as usize;
        let mut distance = f32::MAX;
        for index in nearest.saturating_sub(2)..(nearest + 3).min(segments) {
            distance = distance.min(segment(at, corner(index), corner(index + 1)));
        }
        WHITE.with_w((half_width + 0.5 - distance).clamp(0.0, 1.0))
    })
}

/// Paints a QR code in black on white.
pub(super) fn qr_code(squares: &[bool], size: UVec2) -> Vec<u8> {
    // A scanner wants four clear squares all round, and squares that are all the same size.
    const MARGIN: usize = 4;
    let side = squares.len().isqrt();
    let square_width = (size.min_element() as usize / (side + 2 * MARGIN)).max(1) as f32;
    let top_left = ((size.as_vec2() - side as f32 * square_width) / 2.0).floor();
    paint_pixels(size, |at| {
        let square = (at - top_left) / square_width;
        let is_inside = square.min_element() >= 0.0 && square.max_element() < side as f32;
        let is_dark = is_inside && squares[square.y as usize * side + square.x as usize];
        if is_dark { BLACK } else { WHITE }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Theme;

    #[test]
    fn blacks_share_of_the_graph_stands_out_from_the_card_in_every_theme() {
        let pixels = graph(&[255, 255], UVec2::new(4, 8));
        let green = f32::from(pixels[pixels.len() - 3]) / 255.0;
        for theme in Theme::ALL {
            assert!((green - theme.palette().card.y).abs() > 0.2, "{theme:?}");
        }
    }
}
