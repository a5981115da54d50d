//! The menu that Esc opens over the board.

mod files;

use bevy::prelude::*;
use wuzi_play::{Action, LiveGame, Opponent};
use wuzi_words::t;

use crate::game::board::{Mode, Open};
use crate::game::turn::Act;
use crate::game::win::Restart;
use crate::platform::IS_BROWSER;
use crate::saving::files::Quit;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::intent::Then;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Navigation, Overlay, Screen};
use crate::ui::notice::Notices;
use crate::ui::pending::{Input, PendingInput, Pointer};
use crate::ui::sizes::{height, space};
use crate::ui::{AddViews, Dialog, El, Layout, Shortcut, Ui};

const MENU_WIDTH: f32 = 440.0;
/// A player's name is cut to this many characters on the button that resigns.
const MAX_NAME_LENGTH: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let close_on_press_outside =
        close_on_press_outside.after(StepSystems::Controls).before(StepSystems::Pointer);
    app.add_dialog(view).add_dialog(files::view).add_systems(Step, close_on_press_outside);
}

/// Closes the menu on a click or a touch beside it, which then does nothing else.
fn close_on_press_outside(
    mut pending: ResMut<PendingInput>,
    navigation: Res<Navigation>,
    notices: Res<Notices>,
    pointer: Res<Pointer>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let is_open = matches!(navigation.overlay, Overlay::GameMenu | Overlay::FileMenu);
    let card = layout.rect(Dialog::CARD).filter(|_| is_open && notices.alerts.is_empty());
    let is_outside = card.zip(pointer.position).is_some_and(|(card, at)| !card.contains(at));
    if is_outside && matches!(pending.0, Some(Input::Pressed(..))) {
        pending.0 = None;
        commands.trigger(Go::CLOSE);
    }
}

fn view(ui: &Ui) -> Option<Dialog> {
    if ui.navigation().overlay != Overlay::GameMenu {
        return None;
    }
    let close = ui.button("close-menu").primary().escape().on(Go::CLOSE).height(height::LARGE);
    let content = vec![close, game_section(ui), elsewhere_section(ui)];
    Some(Dialog { width: MENU_WIDTH, content })
}

/// Returns the buttons that act on the game on the board.
fn game_section(ui: &Ui) -> El {
    let rows = El::column(space::NORMAL)
        .child(restart_control(ui))
        .child(player_actions(ui))
        .child(ui.buttons([replay_button(ui), editor_button(ui)]))
        .child(ui.button("file-menu").on(Go::Over(Overlay::FileMenu)))
        .child(files::shortcuts(ui));
    ui.section("menu-game", rows)
}

/// Returns the way to restart a local game: its key, and also a button in a narrow window.
fn restart_control(ui: &Ui) -> Option<El> {
    if ui.state() != Some(Mode::Local) {
        return None;
    }
    let restart = Go::CLOSE.then(Restart);
    if ui.is_narrow() {
        Some(ui.button("restart").bound(KeyAction::Restart).on(restart))
    } else {
        Some(El::shortcut(Shortcut::Bound(KeyAction::Restart), restart))
    }
}

/// Returns the buttons that pass, resign and offer a draw, while someone here is playing a game.
fn player_actions(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    if game.finish().is_some() || !game.has_human() {
        return None;
    }
    let mut buttons = Vec::new();
    if game.rules().is_renju() {
        buttons.push(pass_button(ui, game));
    }
    buttons.push(resign_button(ui, game));
    // A friend is offered a draw from the panel.
    if !game.is_remote() {
        buttons.push(draw_button(ui, game));
    }
    Some(ui.buttons(buttons))
}

fn pass_button(ui: &Ui, game: &LiveGame) -> El {
    let seat = game.own_seat();
    ui.button("pass-move").enabled(game.can_pass(seat)).on(Go::CLOSE.then(Act(seat, Action::Pass)))
}

/// Returns the button that resigns. Between two people, it names the one who would.
fn resign_button(ui: &Ui, game: &LiveGame) -> El {
    let label = if game.lone_human().is_some() {
        t!(ui, "resign")
    } else {
        let name = ui.board().players(ui).name(game.color_of(game.own_seat()));
        t!(ui, "resigns", name = text::shortened(&name, MAX_NAME_LENGTH))
    };
    ui.labelled("resign", label).on(Go::Over(Overlay::Resignation))
}

/// Returns the button that offers a draw. The computer answers by itself, and a second player is
/// asked in a dialog.
fn draw_button(ui: &Ui, game: &LiveGame) -> El {
    let overlay = if game.lone_human().is_some() { Overlay::None } else { Overlay::DrawOffer };
    ui.button("offer-draw").on(Go::Over(overlay).then(Act(game.own_seat(), Action::OfferDraw)))
}

fn replay_button(ui: &Ui) -> El {
    let board = ui.board();
    let is_live = matches!(ui.state(), Some(Mode::Local | Mode::Remote));
    let can_replay = is_live && !board.forbids_help() && !board.game().moves().is_empty();
    ui.button("replay").enabled(can_replay).on(Go::CLOSE.then(Open::Replay))
}

fn editor_button(ui: &Ui) -> El {
    let can_edit = !ui.board().forbids_help() && ui.state() != Some(Mode::Editor);
    ui.button("set-up-position").enabled(can_edit).on(Go::CLOSE.then(Open::Editor))
}

/// Returns the buttons that lead to the other menus, and out of the program.
fn elsewhere_section(ui: &Ui) -> El {
    let opponent = ui.settings().game.opponent;
    let setup = if opponent == Opponent::Human { Screen::TwoPlayers } else { Screen::Opponents };
    let new_game = ui.button("new-game").on(Go::Home.then(Go::To(setup)));
    let rules = ui.button("rules").on(Go::To(Screen::Rules));
    let settings = ui.button("settings").on(Go::To(Screen::Settings));
    let mut start_screen = ui.button("start-screen");
    if ui.board().is_game_over() {
        start_screen = start_screen.bound(KeyAction::No);
    }
    let my_games = ui
        .has_screen(Screen::Games)
        .then(|| ui.button("my-games").enabled(files::is_allowed(ui)).on(Go::To(Screen::Games)));
    let rows = El::column(space::NORMAL)
        .child(ui.buttons([new_game, start_screen.on(Go::Home)]))
        .child(ui.buttons(my_games.into_iter().chain([rules, settings])));
    let quit = (!IS_BROWSER).then(|| ui.link("quit").on(Quit::IfAllIsSaved));
    ui.section("menu-elsewhere", rows).child(quit)
}
