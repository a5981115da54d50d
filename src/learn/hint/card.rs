//! The button that asks for help, and the card with the coach's advice: a hint, or a threat.

use bevy::prelude::*;
use wuzi_picture::{Shape, Symbol};
use wuzi_words::t;

use super::opening::{AskForSuggestion, Suggestion};
use super::{Advice, AskForHint, Hint};
use crate::game::board::Board;
use crate::game::panel::opening;
use crate::game::view::Warnings;
use crate::text::{self, Coach};
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{AddViews, El, Slot, Ui};

const MARK_SIZE: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::HintButton, help_button).fill_slot(Slot::Advice, advice_card);
}

/// Returns the button that asks for help in a live game: a hint, or a step of the opening.
fn help_button(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let (mut button, intent): (_, Intent) = match game.opening_step() {
        None => (ui.button("hint").enabled(can_hint(ui.board())), AskForHint.into()),
        Some(_) => (ui.button("suggest").enabled(opening::is_asked(game)), AskForSuggestion.into()),
    };
    if ui.is_narrow() {
        button = button.icon(Shape::Symbol(Symbol::LightBulb));
    }
    Some(button.bound(KeyAction::Hint).on(intent))
}

/// Returns the button that asks for a hint, or for its next step.
pub fn hint_button(ui: &Ui) -> El {
    let message = if ui.get::<Hint>().has_next_step(ui.board()) { "hint-more" } else { "hint" };
    ui.labelled("hint", t!(ui, message))
        .bound(KeyAction::Hint)
        .enabled(can_hint(ui.board()))
        .on(AskForHint)
}

fn can_hint(board: &Board) -> bool {
    let is_in_opening = board.live().is_some_and(|game| game.opening_step().is_some());
    board.awaits_stone() && !board.forbids_help() && !is_in_opening
}

/// Returns the card with the hint, or else with the most urgent threat against the side to move.
pub fn advice_card(ui: &Ui) -> Option<El> {
    let Note { mark, text } = match ui.get::<Hint>().advice(ui.board()) {
        Some(advice) => hint_note(ui, advice)?,
        None => suggestion_note(ui).or_else(|| thinking_note(ui)).or_else(|| danger_note(ui))?,
    };
    let row = El::row(space::RELAXED)
        .child(mark_on_board(ui, mark))
        .child(ui.text(text, font::NOTE).named("advice").grow(1.0));
    let card = ui.card(0.0).pinned().padding(space::ROOMY, ui.wide_or(space::NORMAL, space::THIN));
    Some(card.child(row))
}

/// What the card says, with the mark that goes with it on the board.
struct Note {
    mark: Shape,
    text: String,
}

fn hint_note(ui: &Ui, advice: &Advice) -> Option<Note> {
    let board = ui.board();
    let text = match advice {
        Advice::Idea(effect) => text::hint_idea(ui, board.puzzle()?, effect),
        Advice::Stones(effect, _) => {
            let idea = text::hint_idea(ui, board.puzzle()?, effect);
            text::two_sentences(ui, idea, t!(ui, "hint-stones"))
        }
        &Advice::Move(point, Some((reason, _))) => {
            Coach::new(ui, board.rules()).hint(board.game(), point, reason)
        }
        &Advice::Move(point, None) => {
            t!(ui, "hint-try", point = board.rules().size().point_name(point))
        }
    };
    let mark = if matches!(advice, Advice::Idea(_)) { Shape::Star } else { Shape::Ring };
    Some(Note { mark, text })
}

fn suggestion_note(ui: &Ui) -> Option<Note> {
    let actions = ui.get::<Suggestion>().actions(ui.board());
    let text = text::suggestion(ui, ui.board().live()?, actions)?;
    Some(Note { mark: Shape::Ring, text })
}

fn thinking_note(ui: &Ui) -> Option<Note> {
    let board = ui.board();
    let is_thinking =
        ui.get::<Hint>().is_thinking(board) || ui.get::<Suggestion>().is_thinking(board);
    is_thinking.then(|| Note { mark: Shape::ThinRing, text: t!(ui, "hint-thinking") })
}

fn danger_note(ui: &Ui) -> Option<Note> {
    let danger = ui.get::<Warnings>().marks.danger.as_ref()?;
    let text = Coach::new(ui, ui.board().rules()).danger(danger);
    Some(Note { mark: Shape::Diamond, text })
}

/// Shows a mark as it looks on the board, on a small square of the board's colour.
fn mark_on_board(ui: &Ui, mark: Shape) -> El {
    // In tic-tac-toe a ring would pass for the opponent's ○, so the board has a frame.
    let is_ring = matches!(mark, Shape::Ring | Shape::ThinRing);
    let mark = if is_ring && ui.board().rules().is_tic_tac_toe() { Shape::Frame } else { mark };
    let color = if mark == Shape::Diamond { ui.colors.bad_mark } else { ui.colors.second_mark };
    El::row(0.0)
        .size(height::TINY, height::TINY)
        .centered()
        .fill(ui.colors.board, radius::SMALL)
        .child(El::shape(mark, MARK_SIZE, color))
}
