//! The record's own marks: its labels, and the moves that it has from the position shown.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::{Color as Side, Point};
use wuzi_study::{Replay, Stage};

use crate::game::view::Marker;
use crate::study::tools::StudyTools;
use crate::text;

/// A label on the board is cut to this many characters.
const LONGEST_LABEL: usize = 4;

// The widths of the marks, in cells.
const SHORT_LABEL_SPAN: f32 = 0.72;
const LONG_LABEL_SPAN: f32 = 0.94;
const LABEL_RING_MARGIN: f32 = 0.06;
const NEXT_MOVE_SPAN: f32 = 0.36;
const HOLE_SPAN: f32 = 0.17;

/// A move that the record has from the position shown.
struct NextMove {
    point: Point,
    side: Side,
    /// Whether the record has the move only where it reaches this position in another order.
    is_transposed: bool,
}

/// Draws the labels and the next moves. A plain replay marks its next moves only where it branches.
pub(super) fn draw(marker: &mut Marker) {
    let Some(replay) = visible_record(marker) else { return };
    for (point, label) in labels(marker) {
        draw_label(marker, *point, text::shortened(label, LONGEST_LABEL));
    }
    let branches = replay.continuations().nth(1).is_some();
    if replay.is_study() || branches {
        for next_move in next_moves(replay) {
            draw_next_move(marker, next_move);
        }
    }
}

/// Lists the position's labels, with those that the record has for it in another order of moves.
pub(super) fn labels<'a>(
    marker: &Marker<'a>,
) -> impl Iterator<Item = &'a (Point, String)> + use<'a> {
    let replay = visible_record(marker).into_iter();
    replay.flat_map(|replay| replay.notes().labels.iter().chain(&replay.position_info().labels))
}

/// Returns a point's label as it is drawn.
pub(super) fn label_at(marker: &Marker, point: Point) -> Option<String> {
    let (_, label) = labels(marker).find(|(at, _)| *at == point)?;
    Some(text::shortened(label, LONGEST_LABEL))
}

/// Returns the replay whose marks are shown. A practice hides them until they give nothing away.
fn visible_record<'a>(marker: &Marker<'a>) -> Option<&'a Replay> {
    let replay = marker.board.replay()?;
    if let Some(practice) = &marker.ui.get::<StudyTools>().practice
        && replay.is_study()
        && !practice.is_shown
        && practice.stage(replay) != Stage::Ended
    {
        return None;
    }
    Some(replay)
}

/// Draws a label on its point, or at the corner if another mark is there. A tag shows it already.
fn draw_label(marker: &mut Marker, point: Point, label: String) {
    if marker.tagged.contains(&point) {
        return;
    }
    if marker.covered.contains(&point) {
        marker.corner_label(label, point);
        return;
    }
    let stone = marker.board.game().stone(point);
    if stone.is_none() {
        // A disc of the board's colour hides the lines behind the label.
        marker.mark(Shape::Disc, point, label_span(&label), marker.ui.colors.board);
    }
    marker.write(label, point, stone);
}

/// Lists the moves that follow this node, and then those that follow its transpositions.
fn next_moves(replay: &Replay) -> Vec<NextMove> {
    let mut moves = Vec::new();
    for (_, played) in replay.continuations() {
        if let Some(played) = played
            && let Some(point) = played.point
        {
            moves.push(NextMove { point, side: played.color, is_transposed: false });
        }
    }
    let own_count = moves.len();
    for &point in &replay.position_info().moves {
        if moves[..own_count].iter().all(|own| own.point != point) {
            moves.push(NextMove { point, side: replay.game().to_move(), is_transposed: true });
        }
    }
    moves
}

/// Draws a next move as a small piece, which is hollow for a transposition, or rings its label.
fn draw_next_move(marker: &mut Marker, next_move: NextMove) {
    let NextMove { point, side, is_transposed } = next_move;
    let colors = marker.ui.colors;
    let label = label_at(marker, point);
    if marker.covered.contains(&point) {
        if label.is_none() {
            marker.corner_piece(point, side);
        }
    } else if let Some(label) = label {
        marker.mark(Shape::ThinRing, point, label_span(&label) + LABEL_RING_MARGIN, colors.ink);
    } else {
        marker.mark(Shape::icon(marker.board.rules(), side), point, NEXT_MOVE_SPAN, Color::WHITE);
        if is_transposed {
            marker.mark(Shape::Disc, point, HOLE_SPAN, colors.board);
        }
    }
}

/// Returns the width of the disc behind a label, in cells.
fn label_span(label: &str) -> f32 {
    if label.chars().count() > 2 { LONG_LABEL_SPAN } else { SHORT_LABEL_SPAN }
}
