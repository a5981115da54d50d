//! The analysis on the board: the best moves, and the points that the player has chosen for it.

use wuzi_coach::{chance, moves_to_loss, moves_to_win};
use wuzi_engine::Variation;
use wuzi_picture::Shape;
use wuzi_rules::Point;

use super::{Analysis, card};
use crate::game::view::Marker;
use crate::study::marks::{draw_tag, percentage};
use crate::study::tools::{StudyTools, Tab};
use crate::ui::{Focus, Hover};

// The widths of the marks on the chosen points, in cells.
const FRAME_SPAN: f32 = 0.96;
const CROSS_SPAN: f32 = 0.6;

/// The emphasis of a move that is as good as the best, but is not listed first.
const RUNNER_UP_EMPHASIS: f32 = 0.55;
/// How fast a move's emphasis fades as its chance of winning falls behind the best move's.
const FADE_RATE: f32 = 4.0;

/// Tags each of the best moves with its value, and the outside engine's move with a "!".
pub fn draw_best_moves(marker: &mut Marker) {
    let lines = shown_lines(marker);
    for (index, line) in lines.iter().enumerate() {
        let behind = chance(lines[0].score) - chance(line.score);
        let emphasis =
            if index == 0 { 1.0 } else { (RUNNER_UP_EMPHASIS - FADE_RATE * behind).max(0.0) };
        let value = value_text(line, marker.board.study().is_some());
        draw_tag(marker, line.moves[0], emphasis, value, None);
    }
    if let Some(opinion) = &marker.ui.get::<Analysis>().opinion {
        draw_tag(marker, opinion.point, 1.0, "!".into(), None);
    }
}

/// Returns a line's chance of winning. A study shows the length of a forced win or loss instead.
fn value_text(line: &Variation, is_study: bool) -> String {
    if is_study && let Some(moves) = moves_to_win(line.score) {
        format!("+{moves}")
    } else if is_study && let Some(moves) = moves_to_loss(line.score) {
        format!("−{moves}")
    } else {
        percentage(chance(line.score))
    }
}

/// Frames the points that the analysis is limited to, and crosses those that it leaves out.
pub fn draw_chosen_points(marker: &mut Marker) {
    let options = &marker.ui.get::<Analysis>().options;
    let colors = marker.ui.colors;
    for &point in &options.only {
        marker.mark(Shape::Frame, point, FRAME_SPAN, colors.second_mark);
    }
    for &point in &options.without {
        marker.mark(Shape::Cross, point, CROSS_SPAN, colors.ink);
        marker.covered.push(point);
    }
}

/// Returns the moves of the line that the player points at, on the board or in the panel.
pub fn pointed_line<'a>(marker: &Marker<'a>) -> Option<&'a [Point]> {
    let aim = marker.aimed_point().filter(|_| marker.click_places_stone);
    for (index, line) in shown_lines(marker).iter().enumerate() {
        let row = Some(card::row_id(index));
        let is_row_chosen = marker.ui.get::<Hover>().0 == row || marker.ui.get::<Focus>().0 == row;
        if is_row_chosen || aim == Some(line.moves[0]) {
            return Some(&line.moves);
        }
    }
    None
}

/// Returns the lines to show. There are none during practice, or under the collection's marks.
fn shown_lines<'a>(marker: &Marker<'a>) -> &'a [Variation] {
    let tools = marker.ui.get::<StudyTools>();
    let is_study = marker.board.study().is_some();
    if is_study && (tools.tab == Tab::Games || tools.practice.is_some()) {
        return &[];
    }
    &marker.ui.get::<Analysis>().report.lines
}
