//! The panel of a game in play.

use wuzi_play as play;
use wuzi_play::{LiveGame, Seat};
use wuzi_words::t;

use super::{move_list, opening};
use crate::game::panel;
use crate::game::turn::{Act, Computers, MoveNow};
use crate::game::win::Restart;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::space;
use crate::ui::{El, Shortcut, Slot, Ui};

/// Returns the panel of a game that is being played at this computer.
pub(super) fn view(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let (players_height, state) = match game.opening_step() {
        Some(step) => (52.0, opening::view(ui, game, step, pace_buttons(ui, game))),
        None => (70.0, status(ui, game)),
    };
    Some(
        El::column(ui.wide_or(space::NORMAL, space::SNUG))
            .child(panel::players(ui, game, players_height))
            .child(state)
            .child(stand_in(ui, game))
            .child(move_list::view(ui))
            .child(ui.slot(Slot::Advice))
            .children(panel::messages(ui))
            .children(button_rows(ui, game).map(El::pinned))
            .child(panel::footer(ui)),
    )
}

fn button_rows(ui: &Ui, game: &LiveGame) -> [El; 2] {
    let redo = ui.button("redo").bound(KeyAction::Redo).enabled(game.can_redo());
    let mut first_row =
        vec![panel::undo_button(ui, game), redo.on(Act(game.own_seat(), play::Action::Redo))];
    first_row.extend(ui.slot(Slot::HintButton));
    if ui.is_narrow() {
        // There is no room for Restart, which is in the menu.
        first_row.push(panel::menu_button(ui));
        return [ui.buttons(first_row), panel::restart_key()];
    }
    let restart = ui.button("restart").bound(KeyAction::Restart).on(Restart);
    [ui.buttons(first_row), ui.buttons([restart, panel::menu_button(ui)])]
}

fn status(ui: &Ui, game: &LiveGame) -> El {
    let title = text::turn(ui, game, dots(ui));
    let detail = text::last_move_or_goal(ui, game.game());
    El::row(space::NORMAL)
        .padding(0.0, ui.wide_or(space::NORMAL, 0.0))
        .child(panel::status(ui, title, detail))
        .child(pace_buttons(ui, game))
}

fn dots(ui: &Ui) -> u32 {
    ui.get::<Computers>().dots(ui.board(), ui.get())
}

/// Move now once the computer has thought for a moment, and Pause wherever time runs by itself.
fn pace_buttons(ui: &Ui, game: &LiveGame) -> El {
    let move_now = match dots(ui) {
        1.. if !game.is_paused() => {
            ui.button("move-now").small().bound(KeyAction::MoveNow).on(MoveNow).height(27.0)
        }
        _ => El::shortcut(Shortcut::Bound(KeyAction::MoveNow), MoveNow),
    };
    let pause = match (game.is_paused(), game.info().clock.is_some() || !game.has_human()) {
        (true, _) => Some((ui.button("resume").primary(), play::Action::Resume)),
        (false, true) => Some((ui.button("pause"), play::Action::Pause)),
        (false, false) => None,
    };
    let pause = pause.map(|(button, action)| {
        button.small().bound(KeyAction::Pause).on(Act(game.own_seat(), action)).height(27.0)
    });
    ui.wide_or(El::column(space::THIN), El::row(space::THIN)).child(pause).child(move_now)
}

/// It shows until the game is a few moves past its opening.
fn stand_in(ui: &Ui, game: &LiveGame) -> Option<El> {
    let seat = Seat::BOTH.into_iter().find(|&seat| ui.get::<Computers>().has_stand_in(seat))?;
    let name = ui.board().players(ui).name(game.color_of(seat));
    let is_recent = game.game().stone_count() < game.opening_progress().stones() + 4;
    is_recent.then(|| ui.caption(t!(ui, "stand-in", name = name)).padding(space::TIGHT, 0.0))
}
