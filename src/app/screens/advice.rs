//! The coach's words in the panel: the hint, the threat to answer, and the analysis.

use bevy::prelude::*;
use wuzi_coach::Line;
use wuzi_picture::Shape;
use wuzi_words::t;

use crate::app::coaching::{
    Advice, Analyse, Analysis, AskHint, Hint, Insight, Suggestion, can_hint,
};
use crate::app::keys::Action;
use crate::app::turn::PlayStone;
use crate::app::ui::{El, SMALL, Ui};
use crate::app::viewport::TARGET;
use crate::text::{self, Coach};

pub(super) fn candidate_height(ui: &Ui) -> f32 {
    ui.wide_or(26.0, TARGET)
}

pub(super) fn hint_button(ui: &Ui) -> El {
    let message = if ui.get::<Hint>().has_more(ui.board()) { "hint-more" } else { "hint" };
    ui.labelled("hint", t!(ui, message))
        .bound(Action::Hint)
        .enabled(can_hint(ui.board()))
        .on(AskHint)
}

/// The hint if there is one, and otherwise the most urgent threat against the side to move.
pub(super) fn view(ui: &Ui) -> Option<El> {
    let (board, hint) = (ui.board(), ui.get::<Hint>());
    let coach = Coach::new(ui, board.rules());
    let suggestion = ui.get::<Suggestion>();
    let suggested =
        board.live().and_then(|game| text::suggestion(ui, game, suggestion.acts(board)));
    let (shape, text) = match hint.advice(board) {
        Some(Advice::Idea(deed)) => (Shape::Star, text::hint_idea(ui, board.puzzle()?, deed)),
        Some(Advice::Stones(deed, _)) => {
            let idea = text::hint_idea(ui, board.puzzle()?, deed);
            (Shape::Ring, text::two_sentences(ui, idea, t!(ui, "hint-stones")))
        }
        Some(&Advice::Move(point, Some(why))) => {
            (Shape::Ring, coach.hint(board.game(), point, why))
        }
        Some(&Advice::Move(point, None)) => {
            (Shape::Ring, t!(ui, "hint-try", point = board.rules().size().point_name(point)))
        }
        None if let Some(text) = suggested => (Shape::Ring, text),
        None if hint.is_thinking(board) || suggestion.is_thinking(board) => {
            (Shape::ThinRing, t!(ui, "hint-thinking"))
        }
        None => {
            let danger = ui.get::<Insight>().marks.danger.as_ref()?;
            (Shape::Diamond, coach.danger(danger))
        }
    };
    // The same mark as on the board, on a piece of the board.
    let color = if shape == Shape::Diamond { ui.colors.bad_mark } else { ui.colors.second_mark };
    let chip = El::row(0.0).size(28.0, 28.0).centered().fill(ui.colors.board, 6.0);
    let row = El::row(10.0).child(chip.child(El::shape(shape, 18.0, color)));
    Some(
        ui.card(0.0)
            .pinned()
            .padding(12.0, ui.wide_or(8.0, 3.0))
            .child(row.child(ui.text(text, SMALL + 1.0).named("advice").grow(1.0))),
    )
}

pub(super) fn analysis_button(ui: &Ui) -> El {
    let is_on = ui.get::<Analysis>().is_on();
    ui.button("analyse").small().toggle(is_on).on(Analyse(!is_on))
}

/// A line of the analysis. Pointing at it shows it, and a click plays its first move.
pub(super) fn candidate(ui: &Ui, index: usize, line: &Line) -> El {
    let size = ui.board().rules().size();
    let (name, rest) = (size.point_name(line.moves[0]), size.point_names(&line.moves[1..]));
    let value = ui.text(text::line_value(ui, line), SMALL).no_wrap();
    El::row(6.0)
        .height(candidate_height(ui))
        .padding(6.0, 0.0)
        .fill(Color::NONE, 6.0)
        .hover(ui.colors.hover)
        .child(ui.text(name.clone(), 16.0).bold().no_wrap().width(46.0))
        .child(value.style(|node| (node.min_width, node.flex_shrink) = (px(40), 0.0)))
        .child(ui.one_line(format!("candidate-line/{index}"), ui.caption(rest)).grow(1.0))
        .on_press(Analysis::row_id(index), name, PlayStone(line.moves[0]))
}

pub(super) fn analysis(ui: &Ui) -> El {
    let (board, lines) = (ui.board(), &ui.get::<Analysis>().reading.lines);
    let caption = match board.game().outcome() {
        Some(_) => t!(ui, "refuse-game-over"),
        None if lines.is_empty() => t!(ui, "hint-thinking"),
        None => {
            t!(ui, "best-moves", side = text::side(ui, board.rules(), board.game().to_move()))
        }
    };
    ui.card(0.0)
        .padding(6.0, 6.0)
        .height(38.0 + 3.0 * candidate_height(ui))
        .child(ui.caption(caption).padding(6.0, 0.0))
        .children(lines.iter().enumerate().map(|(index, line)| candidate(ui, index, line)))
}
