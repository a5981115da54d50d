//! The analysis in a panel: its switch, and a row for each of the best moves.

use bevy::prelude::*;
use wuzi_engine::Variation;
use wuzi_words::t;

use super::{Analysis, SwitchAnalysis};
use crate::study::replay::PlayStone;
use crate::text;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Ui};

const WIDE_ROW_HEIGHT: f32 = 26.0;
const MOVE_COLUMN: f32 = 46.0;
const VALUE_MIN_WIDTH: f32 = 40.0;
/// The height of the card without its rows.
const CARD_FRAME_HEIGHT: f32 = 38.0;
/// The card always has room for this many rows, so that the panel does not jump as they arrive.
const CARD_ROWS: f32 = 3.0;

/// Returns the card that a replay shows while the analysis is on.
pub fn view(ui: &Ui) -> El {
    let board = ui.board();
    let lines = &ui.get::<Analysis>().report.lines;
    let caption = if board.game().outcome().is_some() {
        t!(ui, "refuse-game-over")
    } else if lines.is_empty() {
        t!(ui, "hint-thinking")
    } else {
        t!(ui, "best-moves", side = text::side(ui, board.rules(), board.game().to_move()))
    };
    ui.card(0.0)
        .padding(space::CLOSE, space::CLOSE)
        .height(CARD_FRAME_HEIGHT + CARD_ROWS * row_height(ui))
        .child(ui.caption(caption).padding(space::CLOSE, 0.0))
        .children(lines.iter().enumerate().map(|(index, line)| row(ui, index, line)))
}

/// Returns the button that turns a replay's analysis on and off.
pub fn switch(ui: &Ui) -> El {
    let is_on = ui.get::<Analysis>().is_on();
    ui.button("analyse").small().toggle(is_on).on(SwitchAnalysis { is_on: !is_on })
}

/// Returns the row of one line. Pointing at it shows the line, and a click plays its first move.
pub fn row(ui: &Ui, index: usize, line: &Variation) -> El {
    let size = ui.board().rules().size();
    let first_move = line.moves[0];
    let name = size.point_name(first_move);
    let continuation = ui.caption(size.point_names(&line.moves[1..]));
    let value = ui.text(text::line_value(ui, line), font::SMALL).no_wrap().style(|node| {
        node.min_width = px(VALUE_MIN_WIDTH);
        node.flex_shrink = 0.0;
    });
    El::row(space::CLOSE)
        .height(row_height(ui))
        .padding(space::CLOSE, 0.0)
        .fill(Color::NONE, radius::SMALL)
        .hover(ui.colors.hover)
        .child(ui.text(name.clone(), font::LABEL).bold().no_wrap().width(MOVE_COLUMN))
        .child(value)
        .child(ui.one_line(format!("candidate-line/{index}"), continuation).grow(1.0))
        .on_press(row_id(index), name, PlayStone(first_move))
}

pub fn row_height(ui: &Ui) -> f32 {
    ui.wide_or(WIDE_ROW_HEIGHT, height::TOUCH)
}

pub(super) fn row_id(index: usize) -> String {
    format!("candidate/{index}")
}
