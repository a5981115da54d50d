//! Typed moves: `H8`, or row and column as `8 8`.

use bevy::prelude::*;
use wuzi_rules::PointError;
use wuzi_words::t;

use super::{MoveView, Place};
use crate::game::board::Board;
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::{El, Field, Shortcut, Ui, UseField};

const ID: &str = "typed-move";

/// Returns the field and any refusal while it is open, and otherwise the key that opens it.
pub fn view(ui: &Ui) -> Vec<El> {
    let field = Field::new(ID, t!(ui, "typed-hint"), String::new(), parse_move).transient();
    let mut parts = Vec::new();
    if ui.is_editing(ID) {
        parts.extend(ui.refusal(ID));
        parts.push(ui.field(field));
    } else if takes_typed_moves(ui.board()) {
        parts.push(El::shortcut(Shortcut::Key(KeyCode::Enter), UseField::Open(field)));
    }
    parts
}

/// Says whether Enter opens the field. It does during the computer's turn too, or the letters of a
/// move that is typed early would act as shortcuts.
fn takes_typed_moves(board: &Board) -> bool {
    let is_in_play = !board.is_watched() && board.finish().is_none();
    let is_paused = board.puzzle().is_some_and(|attempt| attempt.is_paused());
    (board.awaits_stone() || is_in_play) && !is_paused
}

/// Returns the intent of what was typed, or why it cannot be played. The field then stays open.
fn parse_move(ui: &Ui, typed: &str) -> Result<Intent, String> {
    if typed.trim().is_empty() {
        return Ok(Intent::default());
    }
    let board = ui.board();
    let size = board.rules().size();
    let point = size.parse_point(typed).map_err(|error| match error {
        PointError::Unreadable => t!(ui, "typed-unreadable"),
        PointError::OffBoard => text::off_board(ui, size, typed.trim()),
    })?;
    match board.check(point) {
        Ok(()) => Ok(MoveView::Reveal(point).then(Place(point))),
        Err(refusal) if let Some(why) = text::point_refusal(ui, board, point, refusal) => Err(why),
        Err(_) if board.finish().is_some() => Err(t!(ui, "refuse-game-over")),
        Err(_) if board.replay().is_some() => Err(t!(ui, "refuse-strict-try")),
        Err(_) => Err(t!(ui, "typed-too-early")),
    }
}
