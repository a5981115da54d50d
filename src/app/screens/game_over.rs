//! The result, beside the board that shows it.

use crate::app::intent::Intent;
use crate::app::keys::Action;
use crate::app::navigation::Go;
use crate::app::progress::Progress;
use crate::app::settings::Set;
use crate::app::turn::Open;
use crate::app::ui::{El, GAP, Ui};
use crate::engine::Level;
use crate::play::LiveGame;
use crate::practice::RUN;
use crate::record::Finish;
use crate::text::{self, t};

/// With no intent for it, Play again cannot be pressed.
pub(super) fn view(ui: &Ui, game: &LiveGame, finish: Finish, again: Option<Intent>) -> El {
    let verdict = ui.board().players(ui).verdict(finish);
    let size = if verdict.chars().count() > 18 { 21.0 } else { 28.0 };
    let button = ui.button("play-again").primary().bound(Action::Yes).enabled(again.is_some());
    let again = button.on(again.unwrap_or_default());
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(Action::No).on(Go::Home);
    ui.card(0.0)
        .padding(12.0, 9.0)
        .border(ui.colors.accent, 2.0)
        .child(ui.text(verdict, size).bold().named("status"))
        .child(ui.caption(text::manner(ui, game.game(), finish)))
        .child(El::row(GAP).margin_top(GAP).child(again.grow(1.1)).child(leave.grow(1.0)))
        .child(offer(ui, game, finish).map(|offer| offer.height(30.0).margin_top(6.0)))
}

/// Another level after a run of wins or losses, or threat marks for a beginner who has lost.
fn offer(ui: &Ui, game: &LiveGame, finish: Finish) -> Option<El> {
    let level = game.opponent_level()?;
    if let Some(other) = ui.get::<Progress>().suggestion(level) {
        let message = if other > level { "offer-up" } else { "offer-down" };
        let label = t!(ui, message, n = RUN, level = text::level(ui, other));
        return Some(ui.labelled("other-level", label).small().on(Open::NextGameAgainst(other)));
    }
    let has_lost = finish.winner().is_some_and(|winner| !game.is_human(game.seat_of(winner)));
    (has_lost && level <= Level::Casual && !ui.settings().threat_marks)
        .then(|| ui.button("offer-threat-marks").small().on(Set::ThreatMarks(true)))
}
