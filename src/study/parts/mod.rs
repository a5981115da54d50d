//! The parts that the panels of the replay, the study and the editor share.

mod file;
mod steps;

use bevy::prelude::*;
use wuzi_words::{printable, t};

pub(super) use self::file::{encoding_link, file_guesses, game_switch};
pub(super) use self::steps::steps;
use crate::game::panel;
use crate::settings::ChangeSetting;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::font;
use crate::ui::{El, Shortcut, Ui};

/// The width of a button that leads to the previous or the next game or variation.
pub(super) const ARROW_WIDTH: f32 = 36.0;

/// A comment is cut to this many characters, which is as many as can be laid out in a frame.
const LONGEST_COMMENT: usize = 8000;

/// Returns the button that turns the move numbers on and off.
pub(super) fn numbers_button(ui: &Ui) -> El {
    let has_numbers = ui.settings().move_numbers;
    ui.button("numbers").small().toggle(has_numbers).on(ChangeSetting::MoveNumbers(!has_numbers))
}

/// Returns the button that leads to a game from the position shown.
pub(super) fn play_on_button(ui: &Ui) -> El {
    let is_over = ui.board().game().outcome().is_some();
    let button = ui.labelled("play-on", t!(ui, "play-on-short")).small();
    button.enabled(!is_over).on(Go::To(Screen::PlayOn))
}

/// Returns the button that goes back to wherever the board was opened from.
pub(super) fn leave_button(ui: &Ui) -> El {
    ui.button("back").key(Shortcut::Key(KeyCode::Backspace)).on(panel::back_intent(ui))
}

/// Returns a record's comment as text, cut short and with its unprintable characters replaced.
pub(super) fn comment_text(ui: &Ui, comment: &str) -> El {
    let comment: String = comment.chars().take(LONGEST_COMMENT).collect();
    let lines: Vec<_> = comment.lines().map(printable).collect();
    ui.text(lines.join("\n"), font::SMALL)
}
