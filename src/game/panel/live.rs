//! The panel of a game in play.

use wuzi_play::{Action, LiveGame, Seat};
use wuzi_words::t;

use super::{move_list, opening};
use crate::game::panel;
use crate::game::turn::{Act, Computers, MoveNow};
use crate::game::win::Restart;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::space;
use crate::ui::{El, Shortcut, Slot, Ui};

const PLAYER_CARD_HEIGHT: f32 = 70.0;
/// The players' cards are lower during an opening, whose own card needs the room.
const OPENING_PLAYER_CARD_HEIGHT: f32 = 52.0;
const PACE_BUTTON_HEIGHT: f32 = 27.0;
/// The note about a stand-in shows for this many stones after the opening.
const STAND_IN_NOTE_STONES: usize = 4;

/// Returns the panel of a game that is being played at this computer.
pub(super) fn view(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let (card_height, status) = match game.opening_step() {
        Some(step) => {
            (OPENING_PLAYER_CARD_HEIGHT, opening::view(ui, game, step, pace_buttons(ui, game)))
        }
        None => (PLAYER_CARD_HEIGHT, turn_status(ui, game)),
    };
    Some(
        El::column(ui.wide_or(space::NORMAL, space::SNUG))
            .child(panel::players(ui, game, card_height))
            .child(status)
            .child(stand_in_note(ui, game))
            .child(move_list::view(ui))
            .child(ui.slot(Slot::Advice))
            .children(panel::messages(ui))
            .children(button_rows(ui, game).map(El::pinned))
            .child(panel::footer(ui)),
    )
}

/// Returns the row that says whose turn it is, and what was played last.
fn turn_status(ui: &Ui, game: &LiveGame) -> El {
    let title = text::turn(ui, game, dot_count(ui));
    let detail = text::last_move_or_goal(ui, game.game());
    El::row(space::NORMAL)
        .padding(0.0, ui.wide_or(space::NORMAL, 0.0))
        .child(panel::status(ui, title, detail))
        .child(pace_buttons(ui, game))
}

/// Returns the buttons that pause the game and hurry the computer.
fn pace_buttons(ui: &Ui, game: &LiveGame) -> El {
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

fn dot_count(ui: &Ui) -> u32 {
    ui.get::<Computers>().dot_count(ui.board(), ui.get())
}

/// Returns the note that Master has taken the opening's steps for an outside engine.
fn stand_in_note(ui: &Ui, game: &LiveGame) -> Option<El> {
    let seat = Seat::BOTH.into_iter().find(|&seat| ui.get::<Computers>().has_stand_in(seat))?;
    if game.game().stone_count() >= game.opening_progress().stones() + STAND_IN_NOTE_STONES {
        return None;
    }
    let name = ui.board().players(ui).name(game.color_of(seat));
    Some(ui.caption(t!(ui, "stand-in", name = name)).padding(space::TIGHT, 0.0))
}

fn button_rows(ui: &Ui, game: &LiveGame) -> [El; 2] {
    let redo = ui
        .button("redo")
        .bound(KeyAction::Redo)
        .enabled(game.can_redo())
        .on(Act(game.own_seat(), Action::Redo));
    let mut first_row = vec![panel::undo_button(ui, game), redo];
    first_row.extend(ui.slot(Slot::HintButton));
    if ui.is_narrow() {
        // There is no room for Restart, which is in the menu.
        first_row.push(panel::menu_button(ui));
        return [ui.buttons(first_row), panel::restart_key()];
    }
    let restart = ui.button("restart").bound(KeyAction::Restart).on(Restart);
    [ui.buttons(first_row), ui.buttons([restart, panel::menu_button(ui)])]
}
