//! Typed moves: `H8`, or row and column as `8 8`.

use bevy::prelude::*;

use crate::app::board::{Board, Mode};
use crate::app::language::{Words, t};
use crate::app::phrases;
use crate::app::turn::MoveWanted;
use crate::app::ui::{El, Field, Shortcut, Ui};
use crate::app::view::Viewport;
use crate::rules::{IllegalMove, PointError};

const ID: &str = "typed-move";

/// The field while it is open, and otherwise the key that opens it.
pub fn typed_move(ui: &Ui) -> Option<El> {
    let field = Field::new(ID, String::new(), submit).hint(t!(ui, "typed-hint")).transient();
    if ui.is_editing(ID) {
        return Some(ui.field(field));
    }
    let open = move |world: &mut World| field.clone().open(world);
    // It opens during the computer's turn too, or the letters of a move typed early would be shortcuts.
    let is_open_to_moves =
        ui.board().awaits_stone() || (ui.board().has_human() && ui.board().finish().is_none());
    is_open_to_moves.then(|| El::shortcut(Shortcut::Key(KeyCode::Enter), open))
}

/// A point that cannot be played is explained in the field, which stays open for another try.
fn submit(world: &mut World, text: &str) -> Result<(), String> {
    if text.trim().is_empty() {
        return Ok(());
    }
    let (board, words) = (world.resource::<Board>(), world.resource::<Words>());
    let size = board.rules().size();
    let point = size.parse_point(text).map_err(|error| match error {
        PointError::Unreadable => t!(words, "typed-unreadable"),
        PointError::OffBoard => phrases::off_board(words, size, text.trim()),
    })?;
    if board.finish().is_some() && !board.awaits_stone() {
        return Err(t!(words, "refuse-game-over"));
    } else if !board.awaits_stone() {
        return Err(t!(words, "typed-too-early"));
    }
    match board.game().check(point) {
        Err(IllegalMove::Forbidden(_)) if board.mode() == Mode::Play && board.info().strict => {}
        Err(illegal) if board.mode() != Mode::Edit => {
            return Err(phrases::refusal(words, size, point, illegal));
        }
        _ => {}
    }
    world.resource_mut::<Viewport>().reveal(point);
    world.write_message(MoveWanted(point));
    Ok(())
}
