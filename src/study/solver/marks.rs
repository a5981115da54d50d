//! The defences that the solver has found, on the board.

use bevy::prelude::*;
use wuzi_coach::Defence;
use wuzi_picture::Shape;

use super::{Finding, Solver};
use crate::game::view::Marker;

// The width of a defence's disc in cells, where pieces lie on the crossings and in the cells.
const DISC_SPAN: f32 = 0.74;
const DISC_SPAN_IN_CELLS: f32 = 0.4;
// The widths of the signs on a disc, as shares of it.
const STAR_SHARE: f32 = 0.7;
const TICK_SHARE: f32 = 0.6;

/// Draws a disc on each defence, with a sign for how well it defends.
pub fn draw_defences(marker: &mut Marker) {
    let Some(Finding::Defences(defences)) = marker.ui.get::<Solver>().finding(marker.board) else {
        return;
    };
    let colors = marker.ui.colors;
    let span = if marker.in_cells { DISC_SPAN_IN_CELLS } else { DISC_SPAN };
    for &(point, defence) in &defences.moves {
        let is_good = matches!(defence, Defence::Wins | Defence::Stops);
        let color = if is_good { colors.good_mark } else { colors.ink };
        marker.mark(Shape::Disc, point, span, color);
        match defence {
            Defence::Wins => marker.mark(Shape::Star, point, STAR_SHARE * span, Color::WHITE),
            Defence::Stops => marker.mark(Shape::Tick, point, TICK_SHARE * span, Color::WHITE),
            Defence::Delays => {
                // The move only makes a four, so in gomoku its sign is "4".
                let one_short = marker.board.rules().line() - 1;
                marker.write_colored(one_short.to_string(), point, Color::WHITE);
            }
            Defence::Unsure => marker.write_colored("?".into(), point, Color::WHITE),
        }
        marker.covered.push(point);
    }
}
