//! The menu that Esc opens over the board.

use bevy::prelude::*;

use super::{Overlay, Screen, go, home, quit, set_overlay};
use crate::app::board::{Board, Mode};
use crate::app::draw_offer::offer_draw;
use crate::app::files::{self, Purpose};
use crate::app::input::keymap::Action;
use crate::app::language::t;
use crate::app::phrases;
use crate::app::turn::Request;
use crate::app::ui::{El, GAP, Shortcut, Ui};
use crate::record::{Ending, EndingReason};

/// A handler that closes the menu first.
pub(super) fn closing(
    then: impl Fn(&mut World) + Send + Sync + 'static,
) -> impl Fn(&mut World) + Send + Sync + 'static {
    move |world| {
        set_overlay(world, Overlay::None);
        then(world);
    }
}

pub(super) fn view(ui: &Ui) -> Vec<El> {
    let board = ui.board();
    let detour = |mode: Mode| {
        closing(move |world| {
            let detour = world.resource::<Board>().detour(mode);
            world.write_message(Request::Open(Box::new(detour)));
        })
    };
    let ask = |purpose| closing(move |world| files::ask_for_path(world, purpose));
    let (command, has_moves) = (Shortcut::Command, !board.game().moves().is_empty());
    let group =
        |rows: Vec<[El; 2]>| El::column(GAP).children(rows.into_iter().map(|row| ui.buttons(row)));
    let is_live = board.mode() == Mode::Play;
    let mut game = Vec::from_iter(
        (is_live && board.finish().is_none() && board.has_human()).then(|| endings(ui, board)),
    );
    game.push([
        ui.button("replay").enabled(is_live && has_moves).on(detour(Mode::Replay)),
        ui.button("set-up-position").enabled(board.mode() != Mode::Edit).on(detour(Mode::Edit)),
    ]);
    let restart = closing(super::request(Request::Restart));
    // At the end of a game N opens this menu, and N again leaves the table.
    let leave = ui.button("start-screen");
    let leave = if is_live && board.finish().is_some() { leave.bound(Action::No) } else { leave };
    vec![
        ui.button("close-menu").primary().escape().on(closing(|_| {})).height(48.0),
        group(game),
        group(vec![
            [
                ui.button("open").key(command(KeyCode::KeyO)).on(ask(Purpose::Open)),
                ui.button("save-as").key(command(KeyCode::KeyS)).on(ask(Purpose::Save)),
            ],
            [
                ui.button("paste").key(command(KeyCode::KeyV)).on(closing(files::paste)),
                ui.button("copy-moves").key(command(KeyCode::KeyC)).on(closing(files::copy_moves)),
            ],
            [
                ui.button("my-games").on(|world| go(world, Screen::Games)),
                ui.button("export-png").on(ask(Purpose::Picture)),
            ],
        ]),
        group(vec![
            [
                ui.button("new-game").on(|world| {
                    home(world);
                    super::show(world, Screen::Setup);
                }),
                ui.button("rules").on(|world| go(world, Screen::Rules)),
            ],
            [ui.button("settings").on(|world| go(world, Screen::Settings)), leave.on(home)],
        ])
        .child(ui.button("quit").on(quit))
        .child(is_live.then(|| El::shortcut(Shortcut::Bound(Action::Restart), restart))),
    ]
}

/// Between two people, it is the one to move who resigns.
fn endings(ui: &Ui, board: &Board) -> [El; 2] {
    let loser = board.lone_human().unwrap_or(board.actor());
    let label = match board.lone_human() {
        Some(_) => t!(ui, "resign"),
        None => {
            t!(ui, "resigns", name = phrases::shortened(&phrases::player(ui, board, loser), 12))
        }
    };
    let resignation = Ending { winner: Some(!loser), reason: EndingReason::Resignation };
    [
        ui.labelled("resign", label).on(closing(super::request(Request::End(resignation)))),
        ui.button("offer-draw").on(closing(offer_draw)),
    ]
}
