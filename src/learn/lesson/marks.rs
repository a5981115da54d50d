//! A lesson's marks: the lines and points of a page, and those that show why an answer is wrong.

use bevy::prelude::*;
use wuzi_coach::{DrawnLine, Miss, Sign};
use wuzi_picture::Shape;
use wuzi_rules::{Color as Side, Point};

use crate::game::view::{AddMarks, MarkPass, Marker};

/// The width of a tick's disc, in cells, and the share of it that the tick takes.
const TICK_SPAN: f32 = 0.72;
const TICK_SHARE: f32 = 0.62;
/// The width of a ring on an empty point, in cells.
const POINT_RING_SPAN: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_marks(MarkPass::Prepare, prepare_page)
        .add_marks(MarkPass::Coach, draw_page)
        .add_marks(MarkPass::Verdict, draw_miss);
}

/// Keeps other marks off the stones that a page numbers, and says whose win is bad news.
fn prepare_page(marker: &mut Marker) {
    let Some(showing) = marker.board.lesson() else { return };
    marker.labelled.extend(showing.numbered_stones());
    marker.is_win_bad = showing.game().to_move() == showing.topic().player();
}

fn draw_page(marker: &mut Marker) {
    let Some(showing) = marker.board.lesson() else { return };
    draw_lines(marker, &showing.lines(), showing.topic().player());
    for (number, &point) in (1_u32..).zip(showing.numbered_stones()) {
        marker.write(number.to_string(), point, showing.game().stone(point));
    }
    for &(point, sign) in showing.signs() {
        match sign {
            Sign::Ring => draw_ring(marker, point),
            Sign::Tick => {
                marker.mark(Shape::Disc, point, TICK_SPAN, marker.ui.colors.good_mark);
                marker.mark(Shape::Tick, point, TICK_SHARE * TICK_SPAN, Color::WHITE);
            }
        }
    }
}

/// Draws what a wrong answer allowed or failed to do.
fn draw_miss(marker: &mut Marker) {
    let Some(attempt) = marker.board.puzzle() else { return };
    let Some(Miss { lines, rings, .. }) = Miss::of(attempt) else { return };
    draw_lines(marker, &lines, attempt.player());
    for point in rings {
        draw_ring(marker, point);
    }
}

/// Draws the player's lines in green, and the opponent's in red.
fn draw_lines(marker: &mut Marker, lines: &[DrawnLine], player: Side) {
    let colors = marker.ui.colors;
    for line in lines {
        let color = if line.color == player { colors.good_mark } else { colors.bad_mark };
        marker.band(&line.ends, color);
    }
}

fn draw_ring(marker: &mut Marker, point: Point) {
    let is_empty = marker.board.game().stone(point).is_none();
    let span = if is_empty { POINT_RING_SPAN } else { marker.ring_span() };
    marker.mark(Shape::Ring, point, span, marker.ui.colors.second_mark);
}
