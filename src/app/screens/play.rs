//! The panel of a live game.

use bevy::prelude::*;

use super::{advice, game_over, move_list, panel, review};
use crate::app::keys::Action;
use crate::app::turn::{Act, Computers, MoveNow, Open};
use crate::app::ui::{El, GAP, Shortcut, Ui};
use crate::app::win::Phase;
use crate::play::{self, Expected, LiveGame};
use crate::rules::{Swap2Choice, Swap2Stage};
use crate::text;

pub(super) fn view(ui: &Ui, game: &LiveGame) -> El {
    let finish = game.finish().filter(|_| *ui.get::<State<Phase>>() == Phase::GameOver);
    let undo = ui.button("undo").bound(Action::Undo);
    let undo = undo.enabled(game.can_undo() || ui.board().has_previous());
    let undo = undo.on(Act(game.own_seat(), play::Action::Undo));
    let redo = ui.button("redo").bound(Action::Redo).enabled(game.can_redo());
    let redo = redo.on(Act(game.own_seat(), play::Action::Redo));
    let (top, buttons) = match finish {
        Some(finish) => (
            [
                Some(panel::players(ui, game, 50.0)),
                Some(game_over::view(ui, game, finish)),
                review::view(ui),
            ],
            [
                ui.buttons([undo, panel::menu_button(ui)].map(|button| button.height(34.0))),
                El::shortcut(Shortcut::Bound(Action::Restart), Open::Restart),
            ],
        ),
        None => (
            [
                Some(panel::players(ui, game, 70.0)),
                Some(game.opening_stage().map_or_else(|| status(ui, game), |s| swap2(ui, game, s))),
                None,
            ],
            [
                ui.buttons([undo, redo, advice::hint_button(ui)]),
                ui.buttons([
                    ui.button("restart").bound(Action::Restart).on(Open::Restart),
                    panel::menu_button(ui),
                ]),
            ],
        ),
    };
    El::column(GAP)
        .children(top.into_iter().flatten())
        .child(move_list::view(ui))
        .child(advice::view(ui))
        .children(panel::messages(ui))
        .children(buttons)
        .child(panel::footer(ui))
}

fn status(ui: &Ui, game: &LiveGame) -> El {
    let title = text::turn(ui, game, dots(ui));
    let detail = text::last_move(ui, game.game()).unwrap_or_else(|| text::goal(ui, game.rules()));
    El::row(GAP)
        .padding(0.0, 8.0)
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
    El::column(3.0).child(pause).child(move_now)
}

fn swap2(ui: &Ui, game: &LiveGame, stage: Swap2Stage) -> El {
    let (title, help) = text::opening_step(ui, game, stage);
    let choices = match game.expects() {
        Expected::Choice(seat, choices) if game.is_human(seat) => choices,
        _ => &[],
    };
    let choices = choices.iter().map(|&choice| {
        let button = match choice {
            Swap2Choice::Black => ui.button("swap2-black"),
            Swap2Choice::White => ui.button("swap2-white"),
            Swap2Choice::AddTwo => ui.button("swap2-add-two"),
        };
        button.small().on(Act(game.to_act(), play::Action::Choose(choice)))
    });
    let title = ui.text(title, 19.0).bold().named("status").grow(1.0);
    ui.card(6.0)
        .child(El::row(GAP).child(title).child(pace_buttons(ui, game)))
        .child(ui.text(help, 16.0))
        .children(choices)
}
