//! The panel of a live game.

use bevy::prelude::*;
use wuzi_play as play;
use wuzi_play::{LiveGame, Seat};
use wuzi_words::t;

use super::{advice, game_over, move_list, opening, panel, review};
use crate::app::keys::Action;
use crate::app::turn::{Act, Computers, MoveNow, Open};
use crate::app::ui::{El, GAP, Shortcut, Ui};
use crate::app::win::Phase;
use crate::text;

pub(super) fn view(ui: &Ui, game: &LiveGame) -> El {
    let finish = game.finish().filter(|_| *ui.get::<State<Phase>>() == Phase::GameOver);
    let undo = ui.button("undo").bound(Action::Undo);
    let undo = undo.enabled(game.can_undo() || ui.board().has_previous());
    let undo = undo.on(Act(game.own_seat(), play::Action::Undo));
    let redo = ui.button("redo").bound(Action::Redo).enabled(game.can_redo());
    let redo = redo.on(Act(game.own_seat(), play::Action::Redo));
    let step = game.opening_step();
    let hint = step.map_or_else(|| advice::hint_button(ui), |_| opening::suggest_button(ui, game));
    let restart_key = El::shortcut(Shortcut::Bound(Action::Restart), Open::Restart);
    let (top, buttons) = match finish {
        Some(finish) => (
            [
                (!ui.is_narrow()).then(|| panel::players(ui, game, 50.0)),
                Some(game_over::view(ui, game, finish, Some(Open::NextGame.into()))),
                review::view(ui),
                ui.is_narrow().then(|| {
                    let offer = game_over::offer(ui, game);
                    El::column(5.0).child(offer).child(panel::players(ui, game, 50.0))
                }),
            ],
            [
                ui.buttons([undo, panel::menu_button(ui)].map(|button| button.height(34.0))),
                restart_key,
            ],
        ),
        None => (
            [
                Some(panel::players(ui, game, if step.is_some() { 52.0 } else { 70.0 })),
                Some(match step {
                    Some(step) => opening::view(ui, game, step, pace_buttons(ui, game)),
                    None => status(ui, game),
                }),
                stand_in(ui, game),
                None,
            ],
            // In a narrow form Restart is in the menu.
            match ui.is_narrow() {
                true => [ui.buttons([undo, redo, hint, panel::menu_button(ui)]), restart_key],
                false => [
                    ui.buttons([undo, redo, hint]),
                    ui.buttons([
                        ui.button("restart").bound(Action::Restart).on(Open::Restart),
                        panel::menu_button(ui),
                    ]),
                ],
            },
        ),
    };
    El::column(ui.wide_or(GAP, 5.0))
        .children(top.into_iter().flatten())
        .child(move_list::view(ui))
        .child(advice::view(ui))
        .children(panel::messages(ui))
        .children(buttons.map(El::pinned))
        .child(panel::footer(ui))
}

fn status(ui: &Ui, game: &LiveGame) -> El {
    let title = text::turn(ui, game, dots(ui));
    let detail = text::last_move_or_goal(ui, game.game());
    El::row(GAP)
        .padding(0.0, ui.wide_or(8.0, 0.0))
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
            ui.button("move-now").small().bound(Action::MoveNow).on(MoveNow).height(27.0)
        }
        _ => El::shortcut(Shortcut::Bound(Action::MoveNow), MoveNow),
    };
    let pause = match (game.is_paused(), game.info().clock.is_some() || !game.has_human()) {
        (true, _) => Some((ui.button("resume").primary(), play::Action::Resume)),
        (false, true) => Some((ui.button("pause"), play::Action::Pause)),
        (false, false) => None,
    };
    let pause = pause.map(|(button, action)| {
        button.small().bound(Action::Pause).on(Act(game.own_seat(), action)).height(27.0)
    });
    ui.wide_or(El::column(3.0), El::row(3.0)).child(pause).child(move_now)
}

/// It shows until the game is a few moves past its opening.
fn stand_in(ui: &Ui, game: &LiveGame) -> Option<El> {
    let seat = Seat::BOTH.into_iter().find(|&seat| ui.get::<Computers>().has_stand_in(seat))?;
    let name = ui.board().players(ui).name(game.color_of(seat));
    let is_recent = game.game().stone_count() < game.progress().stones() + 4;
    is_recent.then(|| ui.caption(t!(ui, "stand-in", name = name)).padding(4.0, 0.0))
}
