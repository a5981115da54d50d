//! The dialogs that ask about a draw or a resignation.

use bevy::prelude::*;
use wuzi_play::{Action, LiveGame};
use wuzi_words::t;

use crate::game::turn::Act;
use crate::ui::intent::Then;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Overlay};
use crate::ui::sizes::font;
use crate::ui::{AddViews, Dialog, El, Shortcut, Ui, cancel_button};

const DIALOG_WIDTH: f32 = 460.0;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(view);
}

/// Returns whichever of the two dialogs is open.
fn view(ui: &Ui) -> Option<Dialog> {
    let content = match ui.navigation().overlay {
        Overlay::DrawOffer => draw_offer(ui, ui.board().live()?),
        Overlay::Resignation => resignation(ui),
        _ => return None,
    };
    Some(Dialog { width: DIALOG_WIDTH, content })
}

/// Asks whether the player really resigns.
fn resignation(ui: &Ui) -> Vec<El> {
    // A network game goes on behind the dialog, and may end before the player answers.
    let Some(game) = ui.board().live().filter(|game| game.finish().is_none()) else {
        return vec![ui.text(t!(ui, "refuse-game-over"), font::LARGE), cancel_button(ui)];
    };
    let seat = game.own_seat();
    let question = match game.lone_human() {
        Some(_) => t!(ui, "ask-resign"),
        None => t!(ui, "ask-resign-of", name = ui.board().players(ui).name(game.color_of(seat))),
    };
    let resign = ui
        .labelled("really-resign", t!(ui, "resign"))
        .bound(KeyAction::Yes)
        .on(Go::CLOSE.then(Act(seat, Action::Resign)));
    let play_on = ui
        .button("decline")
        .primary()
        .bound(KeyAction::No)
        .quiet_key(Shortcut::Key(KeyCode::Escape))
        .on(Go::CLOSE);
    vec![ui.text(question, font::LARGE), ui.buttons([resign, play_on])]
}

/// Asks whether the other player accepts a draw.
fn draw_offer(ui: &Ui, game: &LiveGame) -> Vec<El> {
    let offering_seat = game.draw_offer().unwrap_or(game.to_act());
    let seat = !offering_seat;
    let players = ui.board().players(ui);
    let from = players.name(game.color_of(offering_seat));
    let to = players.name(game.color_of(seat));
    let accept = ui
        .button("accept")
        .primary()
        .bound(KeyAction::Yes)
        .on(Go::CLOSE.then(Act(seat, Action::AcceptDraw)));
    let decline = ui
        .button("decline")
        .bound(KeyAction::No)
        .quiet_key(Shortcut::Key(KeyCode::Escape))
        .on(Go::CLOSE.then(Act(seat, Action::DeclineDraw)));
    let question = t!(ui, "draw-offered", from = from, to = to);
    vec![ui.text(question, font::LARGE), ui.buttons([accept, decline])]
}
