//! A practice on the board: the player's miss, and the library's moves once they are revealed.

use wuzi_picture::Shape;
use wuzi_study::{Practice, Replay, library_moves, objection};

use crate::game::view::Marker;

const MISS_OPACITY: f32 = 0.3;
/// The width of the ring round a recommended move, in cells.
const RING_SPAN: f32 = 0.9;

/// Crosses the player's miss. Of the revealed moves, it crosses the bad ones and rings the others.
pub fn draw(marker: &mut Marker, study: &Replay, practice: &Practice) {
    let colors = marker.ui.colors;
    if let Some(miss) = &practice.miss {
        marker.ghost(miss.point, practice.side, MISS_OPACITY);
        marker.badge(Shape::Cross, miss.point, colors.bad_mark);
    }
    if !practice.is_shown {
        return;
    }
    for point in library_moves(study) {
        if objection(study, point).is_some() {
            marker.badge(Shape::Cross, point, colors.bad_mark);
        } else {
            marker.mark(Shape::Ring, point, RING_SPAN, colors.second_mark);
        }
    }
}
