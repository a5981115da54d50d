//! The dialogs that ask about a draw or a resignation.

use bevy::prelude::*;
use wuzi_play as play;
use wuzi_play::LiveGame;
use wuzi_words::t;

use crate::game::turn::Act;
use crate::ui::intent::Then;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Overlay};
use crate::ui::sizes::font;
use crate::ui::{Dialog, El, Shortcut, Ui, cancel_button};

pub(super) fn view(ui: &Ui) -> Option<Dialog> {
    let content = match ui.navigation().overlay {
        Overlay::DrawOffer => draw_offer(ui, ui.board().live()?),
        Overlay::Resignation => resignation(ui),
        _ => return None,
    };
    Some(Dialog { width: 460.0, content })
}

/// A friend's game goes on behind the question, and may have ended by the time of the answer.
fn resignation(ui: &Ui) -> Vec<El> {
    let in_play = ui.board().live().filter(|game| game.finish().is_none());
    let Some(game) = in_play else {
        return vec![ui.text(t!(ui, "refuse-game-over"), font::LARGE), cancel_button(ui)];
    };
    let seat = game.own_seat();
    let question = match game.lone_human() {
        Some(_) => t!(ui, "ask-resign"),
        None => t!(ui, "ask-resign-of", name = ui.board().players(ui).name(game.color_of(seat))),
    };
    let resign = ui.labelled("really-resign", t!(ui, "resign")).bound(KeyAction::Yes);
    let play_on = ui.button("decline").primary().bound(KeyAction::No);
    vec![
        ui.text(question, font::LARGE),
        ui.buttons([
            resign.on(Go::CLOSE.then(Act(seat, play::Action::Resign))),
            play_on.quiet_key(Shortcut::Key(KeyCode::Escape)).on(Go::CLOSE),
        ]),
    ]
}

fn draw_offer(ui: &Ui, game: &LiveGame) -> Vec<El> {
    let (seat, players) = (game.draw_offer().unwrap_or(game.to_act()), ui.board().players(ui));
    let [from, to] = [seat, !seat].map(|seat| players.name(game.color_of(seat)));
    let decline =
        ui.button("decline").bound(KeyAction::No).quiet_key(Shortcut::Key(KeyCode::Escape));
    let accept = ui.button("accept").primary().bound(KeyAction::Yes);
    vec![
        ui.text(t!(ui, "draw-offered", from = from, to = to), font::LARGE),
        ui.buttons([
            accept.on(Go::CLOSE.then(Act(!seat, play::Action::AcceptDraw))),
            decline.on(Go::CLOSE.then(Act(!seat, play::Action::DeclineDraw))),
        ]),
    ]
}
