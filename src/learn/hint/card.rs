//! The coach's words in the panel: the hint, or the threat to answer.

use wuzi_picture::Shape;
use wuzi_words::t;

use super::opening::Suggest;
use crate::game::panel::opening;
use crate::game::view::Warnings;
use crate::learn::hint::opening::Suggestion;
use crate::learn::hint::{Advice, AskHint, Hint, can_hint};
use crate::text::{self, Coach};
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Ui};

pub fn hint_button(ui: &Ui) -> El {
    let message = if ui.get::<Hint>().has_more(ui.board()) { "hint-more" } else { "hint" };
    ui.labelled("hint", t!(ui, message))
        .bound(KeyAction::Hint)
        .enabled(can_hint(ui.board()))
        .on(AskHint)
}

/// The hint if there is one, and otherwise the most urgent threat against the side to move.
pub fn view(ui: &Ui) -> Option<El> {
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
            let danger = ui.get::<Warnings>().marks.danger.as_ref()?;
            (Shape::Diamond, coach.danger(danger))
        }
    };
    // The same mark as on the board, on a piece of the board.
    let color = if shape == Shape::Diamond { ui.colors.bad_mark } else { ui.colors.second_mark };
    let chip =
        El::row(0.0).size(28.0, height::TINY).centered().fill(ui.colors.board, radius::SMALL);
    let row = El::row(space::RELAXED).child(chip.child(El::shape(shape, 18.0, color)));
    Some(
        ui.card(0.0)
            .pinned()
            .padding(space::ROOMY, ui.wide_or(space::NORMAL, space::THIN))
            .child(row.child(ui.text(text, font::NOTE).named("advice").grow(1.0))),
    )
}

/// Returns the button that asks for help in a live game: a hint, or a step of the opening.
pub fn help_button(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    if game.opening_step().is_none() {
        return Some(hint_button(ui));
    }
    Some(ui.button("suggest").bound(KeyAction::Hint).enabled(opening::is_asked(game)).on(Suggest))
}
