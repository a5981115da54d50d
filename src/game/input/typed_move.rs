//! Typed moves: `H8`, or row and column as `8 8`.

use bevy::prelude::*;
use wuzi_rules::PointError;
use wuzi_words::t;

use super::{MoveView, Place};
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::{El, Field, Shortcut, Ui, UseField};

const ID: &str = "typed-move";

/// The field and any refusal while it is open, and otherwise the key that opens it.
pub fn view(ui: &Ui) -> [Option<El>; 2] {
    let (board, hint) = (ui.board(), t!(ui, "typed-hint"));
    let field = Field::new(ID, hint, String::new(), meaning).transient();
    if ui.is_editing(ID) {
        return [ui.refusal(ID), Some(ui.field(field))];
    }
    // It opens during the computer's turn too, or the letters of a move typed early would be shortcuts.
    let takes_moves = board.awaits_stone() || (!board.is_watched() && board.finish().is_none());
    let takes_moves = takes_moves && board.puzzle().is_none_or(|it| it.feedback().is_none());
    [None, takes_moves.then(|| El::shortcut(Shortcut::Key(KeyCode::Enter), UseField::Open(field)))]
}

/// A point that cannot be played is explained in the field, which stays open for another try.
fn meaning(ui: &Ui, typed: &str) -> Result<Intent, String> {
    if typed.trim().is_empty() {
        return Ok(Intent::default());
    }
    let (board, size) = (ui.board(), ui.board().rules().size());
    let point = size.parse_point(typed).map_err(|error| match error {
        PointError::Unreadable => t!(ui, "typed-unreadable"),
        PointError::OffBoard => text::off_board(ui, size, typed.trim()),
    })?;
    match board.check(point) {
        Ok(()) => Ok(MoveView::At(point).then(Place(point))),
        Err(refusal) if let Some(why) = text::point_refusal(ui, board, point, refusal) => Err(why),
        Err(_) if board.finish().is_some() => Err(t!(ui, "refuse-game-over")),
        Err(_) if board.replay().is_some() => Err(t!(ui, "refuse-strict-try")),
        Err(_) => Err(t!(ui, "typed-too-early")),
    }
}
