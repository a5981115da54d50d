//! The menu that Esc opens over the board.

use bevy::prelude::*;
use wuzi_play as play;
use wuzi_play::LiveGame;
use wuzi_words::t;

use crate::game::board::{Content, Open};
use crate::game::turn::Act;
use crate::game::win::Restart;
use crate::platform::IS_BROWSER;
use crate::saving::files::{AskForPath, CopyMoves, Paste, Quit};
use crate::text;
use crate::ui::intent::Then;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Overlay, Purpose, Screen};
use crate::ui::sizes::{height, space};
use crate::ui::{El, Shortcut, Ui};

pub fn view(ui: &Ui) -> Vec<El> {
    let (board, command) = (ui.board(), Shortcut::Command);
    let group = |title: &str, rows: Vec<[El; 2]>| {
        ui.section(
            title,
            El::column(space::NORMAL).children(rows.into_iter().map(|row| ui.buttons(row))),
        )
    };
    let in_play = board.live().filter(|game| game.finish().is_none() && game.has_human());
    let is_free = !board.forbids_help();
    let can_replay = is_free && board.live().is_some() && !board.game().moves().is_empty();
    let is_editor = matches!(board.content(), Content::Editor(_));
    let pass = in_play.filter(|game| game.rules().is_renju()).map(|game| {
        let button = ui.button("pass-move").enabled(game.can_pass(game.own_seat()));
        button.on(Go::CLOSE.then(Act(game.own_seat(), play::Action::Pass)))
    });
    let endings = in_play.map(|game| ui.buttons(pass.into_iter().chain(endings(ui, game))));
    let own_game = board.live().filter(|game| !game.is_remote());
    let again = Go::CLOSE.then(Restart);
    let restart = own_game.map(|_| match ui.is_narrow() {
        true => ui.button("restart").bound(KeyAction::Restart).on(again),
        false => El::shortcut(Shortcut::Bound(KeyAction::Restart), again),
    });
    let study = ui.buttons([
        ui.button("replay").enabled(can_replay).on(Go::CLOSE.then(Open::Replay)),
        ui.button("set-up-position")
            .enabled(is_free && !is_editor)
            .on(Go::CLOSE.then(Open::Editor)),
    ]);
    let save_as = ui.button("save-as").enabled(is_free);
    // In a study, that key saves without asking.
    let save_as =
        if board.study().is_some() { save_as } else { save_as.key(command(KeyCode::KeyS)) };
    let leave = ui.button("start-screen");
    let leave = if board.is_game_over() { leave.bound(KeyAction::No) } else { leave };
    vec![
        ui.button("close-menu").primary().escape().on(Go::CLOSE).height(height::LARGE),
        ui.section(
            "menu-game",
            El::column(space::NORMAL).child(restart).child(endings).child(study),
        ),
        group(
            "menu-files",
            vec![
                [
                    ui.button("open")
                        .enabled(is_free)
                        .key(command(KeyCode::KeyO))
                        .on(AskForPath(Purpose::Open)),
                    save_as.on(AskForPath(Purpose::Save)),
                ],
                [
                    ui.button("paste")
                        .enabled(is_free)
                        .key(command(KeyCode::KeyV))
                        .on(Go::CLOSE.then(Paste)),
                    ui.button("copy-moves")
                        .enabled(is_free)
                        .key(command(KeyCode::KeyC))
                        .on(Go::CLOSE.then(CopyMoves)),
                ],
                [
                    ui.button("my-games").enabled(is_free).on(Go::To(Screen::Games)),
                    ui.button("export-picture").on(Go::To(Screen::Picture)),
                ],
            ],
        ),
        group(
            "menu-elsewhere",
            vec![
                [
                    ui.button("new-game").on(Go::Home.then(Go::To(Screen::Setup))),
                    ui.button("rules").on(Go::To(Screen::Rules)),
                ],
                [ui.button("settings").on(Go::To(Screen::Settings)), leave.on(Go::Home)],
            ],
        )
        .child((!IS_BROWSER).then(|| ui.link("quit").on(Quit::IfAllIsSaved))),
    ]
}

/// A second player is asked about a draw in a dialog. The computer answers by itself, and a
/// friend is asked from the panel.
fn endings(ui: &Ui, game: &LiveGame) -> Vec<El> {
    let seat = game.own_seat();
    let name = text::shortened(&ui.board().players(ui).name(game.color_of(seat)), 12);
    let (label, asking) = match game.lone_human() {
        Some(_) => (t!(ui, "resign"), Overlay::None),
        None => (t!(ui, "resigns", name = name), Overlay::DrawOffer),
    };
    let resign = ui.labelled("resign", label).on(Go::Over(Overlay::Resignation));
    let draw =
        ui.button("offer-draw").on(Go::Over(asking).then(Act(seat, play::Action::OfferDraw)));
    if game.is_remote() { vec![resign] } else { vec![resign, draw] }
}
