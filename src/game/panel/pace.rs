//! The buttons that pause a game and hurry the computer.

use wuzi_play::{Action, LiveGame};

use crate::game::turn::{Act, Computers, MoveNow};
use crate::ui::keys::KeyAction;
use crate::ui::sizes::space;
use crate::ui::{El, Shortcut, Ui};

const PACE_BUTTON_HEIGHT: f32 = 27.0;

/// Returns the buttons that pause the game and hurry the computer.
pub(super) fn pace_buttons(ui: &Ui, game: &LiveGame) -> El {
    ui.wide_or(El::column(space::THIN), El::row(space::THIN))
        .child(pause_button(ui, game))
        .child(move_now_button(ui, game))
}

/// Returns Resume in a paused game, and Pause in one that runs by itself.
fn pause_button(ui: &Ui, game: &LiveGame) -> Option<El> {
    let (button, action) = if game.is_paused() {
        (ui.button("resume").primary(), Action::Resume)
    } else if game.info().clock.is_some() || !game.has_human() {
        (ui.button("pause"), Action::Pause)
    } else {
        return None;
    };
    let button = button.small().bound(KeyAction::Pause).on(Act(game.own_seat(), action));
    Some(button.height(PACE_BUTTON_HEIGHT))
}

/// Returns Move now once the computer has thought for a moment, and until then only its key.
fn move_now_button(ui: &Ui, game: &LiveGame) -> El {
    if dot_count(ui) == 0 || game.is_paused() {
        return El::shortcut(Shortcut::Bound(KeyAction::MoveNow), MoveNow);
    }
    ui.button("move-now").small().bound(KeyAction::MoveNow).on(MoveNow).height(PACE_BUTTON_HEIGHT)
}

/// Returns how often the dots after "thinking" have changed during this move.
pub(super) fn dot_count(ui: &Ui) -> u32 {
    ui.get::<Computers>().dot_count(ui.board(), ui.get())
}
