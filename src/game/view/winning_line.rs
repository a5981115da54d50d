//! The marks of a winning line, which lights up stone by stone when it has just been made.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::{PIECE_SPAN, Shape};
use wuzi_rules::Point;

use super::landing::{LastLanding, progress};
use super::{Decal, DecalKind, Layer, Marker};

// `tools/make_sounds.py` plays a note for each of five stones, at these times.
/// The first stone lights up this long after the winning one begins to fall.
const FIRST_STONE_DELAY: Duration = Duration::from_millis(220);
/// The last stone lights up this long after the first.
const SWEEP_TIME: Duration = Duration::from_millis(480);
/// Each stone swells and settles in this time.
const POP_TIME: Duration = Duration::from_millis(300);
/// The whole line is lit, and still, after this long.
pub const LIT_AFTER: Duration =
    FIRST_STONE_DELAY.saturating_add(SWEEP_TIME).saturating_add(POP_TIME);

/// A stone that lights up swells by this much.
const SWELL: f32 = 0.3;
const RING_SPAN: f32 = 1.08;
/// The width of the flash round a stone that lights up, in cells.
const FLASH_SPAN: f32 = 1.9;
const FLASH_OPACITY: f32 = 0.75;
const CELL_TINT_OPACITY: f32 = 0.4;

/// Marks the points of a winning line, as far as they are lit. No mark covers a piece.
pub(super) fn draw(marker: &mut Marker, points: &[Point], color: Color) {
    // An imagined line is lit at once.
    let age = marker.ui.get::<LastLanding>().age(marker.ui.get());
    let age = age.filter(|_| marker.line.is_empty()).unwrap_or(LIT_AFTER);
    let last_index = points.len().saturating_sub(1).max(1) as u32;
    let lit: Vec<(Point, f32)> = (0..)
        .zip(points)
        .map(|(index, &point)| {
            (point, progress(age, FIRST_STONE_DELAY + SWEEP_TIME * index / last_index, POP_TIME))
        })
        .filter(|&(_, pop)| pop > 0.0)
        .collect();

    if !marker.in_cells {
        marker.band(&points[..lit.len()], color);
    }
    for (point, pop) in lit {
        let swell = if pop < 1.0 { (PI * pop).sin() } else { 0.0 };
        if marker.in_cells {
            light_cell(marker, point, color, swell);
        } else {
            light_stone(marker, point, color, swell);
        }
    }
}

/// Tints the cell under a ✕ or an ○. `swell` rises from 0 to 1 and falls again as it lights up.
fn light_cell(marker: &mut Marker, point: Point, color: Color, swell: f32) {
    let rect = marker.viewport.square(point, marker.ring_span());
    let tint = color.mix(&Color::WHITE, swell).with_alpha(CELL_TINT_OPACITY + SWELL * swell);
    let kind = DecalKind::Shape(Shape::RoundedSquare);
    marker.decals.push(Decal::new(kind, rect, tint, Layer::UnderStones));
}

/// Rings a stone. While it swells, a larger copy lies over it, and a flash under it.
fn light_stone(marker: &mut Marker, point: Point, color: Color, swell: f32) {
    let viewport = marker.viewport;
    let mut add = |shape: Shape, span: f32, color: Color, layer: Layer, scale: f32| {
        let decal = Decal::new(DecalKind::Shape(shape), viewport.square(point, span), color, layer);
        marker.decals.push(Decal { scale, ..decal });
    };
    let scale = 1.0 + SWELL * swell;
    if let Some(side) = marker.board.game().stone(point).filter(|_| swell > 0.0) {
        let flash = Color::WHITE.with_alpha(FLASH_OPACITY * swell);
        add(Shape::Disc, FLASH_SPAN, flash, Layer::UnderStones, swell.sqrt());
        let piece = Shape::piece(marker.board.rules(), side);
        add(piece, PIECE_SPAN, Color::WHITE, Layer::Marks, scale);
    }
    add(Shape::Ring, RING_SPAN, color, Layer::Marks, scale);
}
