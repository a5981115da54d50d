//! The result, beside the board that shows it.

use super::{home, play, request, settings_mut};
use crate::app::board::{Board, Finish};
use crate::app::coaching::progress::{Progress, RUN, opponent_level};
use crate::app::input::keymap::Action;
use crate::app::language::t;
use crate::app::phrases;
use crate::app::turn::Request;
use crate::app::ui::{El, GAP, Ui};
use crate::engine::Level;

pub(super) fn view(ui: &Ui, finish: Finish) -> El {
    let verdict = phrases::verdict(ui, ui.board(), finish);
    let size = if verdict.chars().count() > 18 { 21.0 } else { 28.0 };
    let again =
        ui.button("play-again").primary().bound(Action::Yes).on(request(Request::PlayAgain));
    let menu = ui.button("menu").bound(Action::No).on(home);
    ui.card(0.0)
        .padding(12.0, 9.0)
        .border(ui.colors.accent, 2.0)
        .child(ui.text(verdict, size).bold().named("status"))
        .child(ui.caption(phrases::manner(ui, ui.board(), finish)))
        .child(El::row(GAP).margin_top(GAP).child(again.grow(1.6)).child(menu.grow(1.0)))
        .child(offer(ui, finish).map(|offer| offer.height(30.0).margin_top(6.0)))
}

/// Another level after a run of wins or losses, or threat marks for a beginner who has lost.
fn offer(ui: &Ui, finish: Finish) -> Option<El> {
    let level = opponent_level(ui.board())?;
    if let Some(other) = ui.get::<Progress>().suggestion(level) {
        let message = if other > level { "offer-up" } else { "offer-down" };
        let label = t!(ui, message, n = RUN, level = phrases::level(ui, other));
        return Some(ui.labelled("other-level", label).small().on(move |world| {
            settings_mut(world).game.level = other;
            play(world, world.resource::<Board>().next_game_against(other));
        }));
    }
    let has_lost = finish.winner().is_some_and(|winner| !ui.board().is_human(winner));
    (has_lost && level <= Level::Casual && !ui.settings().threat_marks).then(|| {
        ui.button("offer-threat-marks").small().on(|world| settings_mut(world).threat_marks = true)
    })
}
