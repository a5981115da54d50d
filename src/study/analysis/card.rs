//! The analysis in the panel: its switch, and a row for each of the best moves.

use bevy::prelude::*;
use wuzi_engine::Variation;
use wuzi_words::t;

use crate::study::analysis::{Analyse, Analysis};
use crate::study::replay::PlayStone;
use crate::text;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Ui};

pub fn candidate_height(ui: &Ui) -> f32 {
    ui.wide_or(26.0, height::TOUCH)
}

pub fn analysis_button(ui: &Ui) -> El {
    let is_on = ui.get::<Analysis>().is_on();
    ui.button("analyse").small().toggle(is_on).on(Analyse(!is_on))
}

/// A line of the analysis. Pointing at it shows it, and a click plays its first move.
pub fn candidate(ui: &Ui, index: usize, line: &Variation) -> El {
    let size = ui.board().rules().size();
    let (name, rest) = (size.point_name(line.moves[0]), size.point_names(&line.moves[1..]));
    let value = ui.text(text::line_value(ui, line), font::SMALL).no_wrap();
    El::row(space::CLOSE)
        .height(candidate_height(ui))
        .padding(space::CLOSE, 0.0)
        .fill(Color::NONE, radius::SMALL)
        .hover(ui.colors.hover)
        .child(ui.text(name.clone(), font::LABEL).bold().no_wrap().width(46.0))
        .child(value.style(|node| (node.min_width, node.flex_shrink) = (px(40), 0.0)))
        .child(ui.one_line(format!("candidate-line/{index}"), ui.caption(rest)).grow(1.0))
        .on_press(Analysis::row_id(index), name, PlayStone(line.moves[0]))
}

pub fn analysis(ui: &Ui) -> El {
    let (board, lines) = (ui.board(), &ui.get::<Analysis>().reading.lines);
    let caption = match board.game().outcome() {
        Some(_) => t!(ui, "refuse-game-over"),
        None if lines.is_empty() => t!(ui, "hint-thinking"),
        None => {
            t!(ui, "best-moves", side = text::side(ui, board.rules(), board.game().to_move()))
        }
    };
    ui.card(0.0)
        .padding(space::CLOSE, space::CLOSE)
        .height(38.0 + 3.0 * candidate_height(ui))
        .child(ui.caption(caption).padding(space::CLOSE, 0.0))
        .children(lines.iter().enumerate().map(|(index, line)| candidate(ui, index, line)))
}
