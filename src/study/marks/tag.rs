//! The tag: a number on a square, which cannot be mistaken for a stone.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::Point;

use super::record;
use crate::game::view::Marker;

/// The colour of a tag that has no emphasis.
const GREY: Color = Color::srgb(0.36, 0.41, 0.47);
// The width of a tag in cells, where pieces lie on the crossings and in the cells.
const SPAN: f32 = 0.9;
const SPAN_IN_CELLS: f32 = 0.5;
/// A tag's frame is wider than the tag by this much, in cells.
const FRAME_MARGIN: f32 = 0.16;

/// Draws a tag, which is grey at an `emphasis` of 0, and in full colour and framed at 1.
///
/// Under `text` goes the point's label if the record has one, and otherwise `subtext`.
pub fn draw_tag(
    marker: &mut Marker,
    point: Point,
    emphasis: f32,
    text: String,
    subtext: Option<String>,
) {
    let color = GREY.mix(&marker.ui.colors.second_mark, emphasis);
    let span = if marker.in_cells { SPAN_IN_CELLS } else { SPAN };
    if emphasis == 1.0 {
        marker.mark(Shape::RoundedSquare, point, span + FRAME_MARGIN, Color::WHITE);
    }
    marker.mark(Shape::RoundedSquare, point, span, color);

    if let Some(subtext) = record::label_at(marker, point).or(subtext) {
        let has_written_both = marker.write_two_lines([text, subtext], point);
        if has_written_both {
            marker.tagged.push(point);
        }
    } else {
        marker.write_colored(text, point, Color::WHITE);
    }
    marker.covered.push(point);
}

/// Writes a share from 0 to 1 as a whole percentage.
pub fn percentage(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
