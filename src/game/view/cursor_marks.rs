//! The marks that follow the player's hand: the faint next stone, the crosshair and the key cursors.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::{Color as Side, Point};

use super::opening_marks::opening_refusal;
use super::{Decal, DecalKind, Layer, Marker};
use crate::game::board::{Content, Cursors};
use crate::ui::pending::Pointer;

const CROSSHAIR_OPACITY: f32 = 0.3;

pub(super) fn draw(marker: &mut Marker) {
    if let Some(point) = marker.aimed_point() {
        draw_next_stone(marker, point);
    }
    if let Some(point) = marker.ui.get::<Pointer>().aimed_in(marker.board.revision()) {
        draw_crosshair(marker, point);
    }
    if marker.shows_key_cursors() && !marker.board.is_game_over() {
        draw_key_cursors(marker);
    }
}

/// Draws a faint stone on the point that is aimed at, if a click would place one there.
fn draw_next_stone(marker: &mut Marker, point: Point) {
    let board = marker.board;
    let is_free = board.awaits_stone() && board.game().stone(point).is_none();
    if is_free && marker.click_places_stone && opening_refusal(board, point).is_none() {
        let side = match board.content() {
            Content::Editor(editor) => editor.brush(),
            _ => board.game().to_move(),
        };
        marker.ghost(point, side, 0.55);
    }
}

/// Draws a point's row and column, which show even while a finger covers it.
fn draw_crosshair(marker: &mut Marker, point: Point) {
    let color = marker.ui.colors.second_mark;
    let grid = marker.viewport.visible_grid();
    let Rect { min, max } = marker.viewport.square(point, 1.0);
    let tint = color.with_alpha(CROSSHAIR_OPACITY);
    let row = Rect::new(grid.min.x, min.y, grid.max.x, max.y);
    let column = Rect::new(min.x, grid.min.y, max.x, grid.max.y);
    for line in [row.intersect(grid), column.intersect(grid)] {
        if !line.is_empty() {
            marker.decals.push(Decal::new(DecalKind::Plain, line, tint, Layer::UnderStones));
        }
    }
    marker.mark(Shape::Ring, point, marker.ring_span(), color);
}

/// Draws Black's cursor as four corners and White's as a closed line, so that they can be told
/// apart without their colours.
fn draw_key_cursors(marker: &mut Marker) {
    let colors = marker.ui.colors;
    let cursors = marker.ui.get::<Cursors>();
    for owner in Side::BOTH {
        let is_active = owner == marker.board.cursor_owner();
        if !is_active && !marker.board.has_two_cursors() {
            continue;
        }
        let (shape, color) = match owner {
            Side::Black => (Shape::Brackets, colors.ink),
            Side::White if marker.in_cells => (Shape::Frame, colors.second_mark),
            Side::White if is_active => (Shape::Ring, colors.second_mark),
            Side::White => (Shape::ThinRing, colors.second_mark),
        };
        let opacity = if is_active { 1.0 } else { 0.75 };
        marker.mark(shape, cursors.points[owner], marker.ring_span(), color.with_alpha(opacity));
    }
}
