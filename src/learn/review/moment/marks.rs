//! The moment on the board: its lines, a ring round the move, and a tick on the better point.

use bevy::prelude::*;
use wuzi_rules::{Color as Side, Point};

use super::GameMoment;
use crate::game::view::{AddMarks, MarkPass, Marker, Rewind};
use crate::learn::marks::{diamond, ring, tick};

pub(super) fn plugin(app: &mut App) {
    app.add_marks(MarkPass::Rewound, draw)
        .add_marks(MarkPass::Prepare, reserve_later_stones)
        .add_marks(MarkPass::Coach, number_later_stones);
}

fn draw(marker: &mut Marker) {
    let state = marker.ui.get::<GameMoment>();
    let Some(moment) = state.shown(marker.board) else { return };
    let colors = marker.ui.colors;
    // Green is for the lines that the player had, or could have had.
    let is_threat = moment.is_threat_to(marker.board.players(marker.ui).you());
    let line_color = if is_threat { colors.bad_mark } else { colors.good_mark };
    for line in &moment.lines {
        marker.band(line, line_color);
    }
    if let Some(played) = moment.played {
        ring(marker, played, if moment.is_blow() { line_color } else { colors.bad_mark });
    }
    if state.sequel_started_at.is_some() {
        number_later_stones(marker);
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

/// Keeps the board's own faint numbers off the stones that followed the moment.
fn reserve_later_stones(marker: &mut Marker) {
    let points = later_stones(marker).into_iter().map(|(_, point, _)| point);
    marker.labelled.extend(points);
}

/// Writes its move's number on each stone that has appeared since the moment.
fn number_later_stones(marker: &mut Marker) {
    for (number, point, side) in later_stones(marker) {
        marker.write(number.to_string(), point, Some(side));
    }
}

/// Returns the stones that have appeared while what followed is on show, with their moves' numbers.
fn later_stones(marker: &Marker) -> Vec<(usize, Point, Side)> {
    let board = marker.board;
    let state = marker.ui.get::<GameMoment>();
    let Some(moment) = state.shown(board).filter(|_| state.sequel_started_at.is_some()) else {
        return Vec::new();
    };
    let rewound_count = marker.ui.get::<Rewind>().stone_count(board);
    let shown_count = rewound_count.unwrap_or(board.game().stone_count());
    let later_moves = (1_usize..).zip(board.game().moves()).skip(moment.number() - 1);
    let stones = later_moves.filter_map(|(number, at)| Some((number, at.point?, at.color)));
    stones.take(shown_count - moment.before.stone_count()).collect()
}
