//! What a replay and a study draw on the board, and in which order.
//!
//! A practice, or else the open tab, draws first. The record's own marks go over that.

mod record;
mod tag;

use bevy::prelude::*;

pub(super) use self::tag::{draw_tag, percentage};
use super::analysis::{self, Analysis};
use super::tools::{StudyTools, Tool};
use super::{panel, practice};
use crate::game::view::{AddMarks, MarkPass, Marker};

/// Only this many moves of a line of analysis are shown. The rest is guesswork, and hides the board.
const LONGEST_LINE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_marks(MarkPass::Prepare, prepare).add_marks(MarkPass::Study, draw);
}

/// Tells the marker what the other marks must make room for, and which line to show.
fn prepare(marker: &mut Marker) {
    marker.is_analysed = marker.ui.get::<Analysis>().is_on();
    marker.click_places_stone = marker.ui.get::<StudyTools>().tool == Tool::Move;
    marker.labelled = record::labels(marker).map(|(point, _)| *point).collect();
    if let Some(moves) = analysis::marks::pointed_line(marker) {
        marker.line = moves.iter().copied().take(LONGEST_LINE).collect();
    }
}

/// Draws all the marks of a replay or a study.
fn draw(marker: &mut Marker) {
    let tools = marker.ui.get::<StudyTools>();
    match (marker.board.study(), &tools.practice) {
        (Some(study), Some(practice)) => practice::marks::draw(marker, study, practice),
        (Some(_), None) => panel::tabs::draw_marks(marker),
        (None, _) => analysis::marks::draw_best_moves(marker),
    }
    record::draw(marker);
}
