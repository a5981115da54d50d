//! The moment on the board: its lines, a ring round the move, and a tick on the better point.

use bevy::prelude::*;
use wuzi_coach::Moment;

use super::GameMoment;
use crate::game::view::{AddMarks, MarkPass, Marker, Rewind};
use crate::learn::marks::{diamond, ring, tick};

pub(super) fn plugin(app: &mut App) {
    app.add_marks(MarkPass::Rewound, draw);
}

fn draw(marker: &mut Marker) {
    let state = marker.ui.get::<GameMoment>();
    let Some(moment) = state.shown(marker.board) else { return };
    let colors = marker.ui.colors;
    // Green is for the lines that the player had, or could have had.
    let is_opponents_blow =
        moment.is_blow() && marker.board.players(marker.ui).you() == Some(!moment.mover());
    let is_threat = moment.is_slip_in_defence() || is_opponents_blow;
    let line_color = if is_threat { colors.bad_mark } else { colors.good_mark };
    for line in &moment.lines {
        marker.band(line, line_color);
    }
    if let Some(played) = moment.played {
        ring(marker, played, if moment.is_blow() { line_color } else { colors.bad_mark });
    }
    if state.sequel_started_at.is_some() {
        number_later_stones(marker, moment);
        return;
    }
    // A narrow card has no room for the sentence that speaks of the diamond.
    if let Some(danger) = moment.danger().filter(|_| !marker.ui.is_narrow()) {
        diamond(marker, danger, colors.bad_mark);
    }
    if let Some(better) = moment.better {
        tick(marker, better);
    }
}

/// Writes its move's number on each stone that has appeared since the moment.
fn number_later_stones(marker: &mut Marker, moment: &Moment) {
    let board = marker.board;
    let shown_count = marker.ui.get::<Rewind>().stone_count(board).unwrap_or(0);
    let later_moves = (1_usize..).zip(board.game().moves()).skip(moment.number() - 1);
    let later_stones = later_moves.filter_map(|(number, at)| Some((number, at.point?, at.color)));
    for (number, point, side) in later_stones.take(shown_count - moment.before.stone_count()) {
        marker.write(number.to_string(), point, Some(side));
    }
}
