//! The marks of the moves that have been played: their numbers, the last one, and the winning line.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::{Color as Side, Outcome, Point};

use super::marker::LEGIBLE_CELL_WIDTH;
use super::{Decal, DecalKind, Layer, Marker, winning_line};

/// In a cell narrower than this, in physical pixels, a dot on the last stone would not be seen.
const MIN_CELL_FOR_DOT: f32 = 13.0;
/// The last stone then gets a ring of this width instead.
const TINY_STONE_RING: f32 = 18.0;

/// Numbers the stones if the player asks, and faintly once the game is over. Faint numbers leave
/// out the winning line.
pub(super) fn draw_numbers(marker: &mut Marker) {
    let board = marker.board;
    let viewport = marker.viewport;
    let is_opening = board.live().is_some_and(|game| game.opening_step().is_some());
    let is_asked_for = marker.ui.settings().move_numbers || is_opening;
    let is_due_at_end = board.is_game_over() && !marker.in_cells && !board.is_won_by_beginner();
    let is_too_small = viewport.cell_size() < LEGIBLE_CELL_WIDTH * viewport.unit;
    if is_too_small || !(is_asked_for || is_due_at_end) {
        return;
    }
    let left_out: Vec<Point> = match board.game().outcome() {
        Some(Outcome::Won { line, .. }) if !is_asked_for => line.points().collect(),
        _ => Vec::new(),
    };
    let (first, last) = viewport.corner_points();
    for (number, played) in (1_u32..).zip(board.game().moves()) {
        let Some(point) = played.point else { continue };
        let is_in_view =
            (first.x..=last.x).contains(&point.x) && (first.y..=last.y).contains(&point.y);
        if !is_in_view || left_out.contains(&point) || marker.labelled.contains(&point) {
            continue;
        }
        if is_asked_for {
            marker.write(number.to_string(), point, Some(played.color));
        } else {
            let grey = if played.color == Side::Black { 0.68 } else { 0.42 };
            marker.write_colored(number.to_string(), point, Color::srgb(grey, grey, grey));
        }
    }
}

/// Marks the last stone with a dot, or with a ring where a dot would hide a text or be too small.
pub(super) fn draw_last_move(marker: &mut Marker) {
    let Some((point, side)) = marker.board.last_stone() else { return };
    let cell_width = marker.viewport.cell_size();
    let color = if side == Side::Black { Color::WHITE } else { Color::BLACK };
    if marker.in_cells {
        if marker.board.game().outcome().is_none() {
            let kind = DecalKind::Shape(Shape::RoundedSquare);
            let rect = marker.viewport.square(point, 0.9);
            let tint = Color::WHITE.with_alpha(0.2);
            marker.decals.push(Decal::new(kind, rect, tint, Layer::UnderStones));
        }
    } else if cell_width < MIN_CELL_FOR_DOT {
        marker.mark(Shape::Ring, point, TINY_STONE_RING / cell_width, marker.ui.colors.second_mark);
    } else {
        marker.dot(point, color);
        if marker.labelled.contains(&point) {
            marker.clear_for_text(point);
        }
    }
}

/// Marks a winning line in green, or in red if it beats the player, and a losing foul with a cross.
pub(super) fn draw_outcome(marker: &mut Marker, outcome: Option<Outcome>) {
    let colors = marker.ui.colors;
    let color = if marker.is_win_bad { colors.bad_mark } else { colors.good_mark };
    match outcome {
        Some(Outcome::Won { line, .. }) => {
            winning_line::draw(marker, &line.points().collect::<Vec<_>>(), color);
        }
        Some(Outcome::Fouled { point, .. }) => {
            marker.mark(Shape::Cross, point, 1.0, colors.bad_mark);
        }
        Some(Outcome::Drawn) | None => {}
    }
}
