//! The result, beside the board that shows it.

use wuzi_coach::progress::RUN;
use wuzi_picture::Shape;
use wuzi_play::LiveGame;
use wuzi_record::Finish;
use wuzi_words::t;

use crate::app::choices::Choose;
use crate::app::intent::Intent;
use crate::app::keys::Action;
use crate::app::navigation::Go;
use crate::app::progress::Progress;
use crate::app::turn::Open;
use crate::app::ui::{El, GAP, Ui};
use crate::text;

/// With no intent for it, Play again cannot be pressed.
pub(super) fn view(ui: &Ui, game: &LiveGame, finish: Finish, again: Option<Intent>) -> El {
    let verdict = ui.board().players(ui).verdict(finish);
    let size = if verdict.chars().count() > 14 || ui.is_narrow() { 21.0 } else { 28.0 };
    let button = ui.button("play-again").primary().bound(Action::Yes).enabled(again.is_some());
    let again = button.on(again.unwrap_or_default());
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(Action::No).on(Go::Home);
    let (sign, color) = match finish.winner() {
        None => (Shape::Equals, ui.colors.muted),
        // In tic-tac-toe a cross would read as the winner's mark.
        Some(_) if ui.board().is_lost() => (Shape::Flag, ui.colors.bad),
        Some(_) => (Shape::Star, ui.colors.good),
    };
    let words = El::column(0.0)
        .grow(1.0)
        .child(ui.text(verdict, size).bold().named("status"))
        .child(ui.caption(text::manner(ui, game.game(), finish)));
    let badge = ui.badge(sign, if ui.board().is_won_by_beginner() { 72.0 } else { 44.0 }, color);
    let buttons = match ui.is_narrow() {
        true => ui.buttons([again, leave]),
        false => El::row(GAP).child(again.grow(1.1)).child(leave.grow(1.0)),
    };
    ui.card(0.0)
        .padding(12.0, 9.0)
        .border(color, 2.0)
        .child(El::row(12.0).child(badge).child(words))
        .child(buttons.margin_top(GAP))
        .child(
            offer(ui, game)
                .filter(|_| !ui.is_narrow())
                .map(|offer| offer.height(30.0).margin_top(6.0)),
        )
}

/// Another level after a run of wins or losses, or threat marks for a beginner who has lost.
/// A narrow form has it after the coach's words.
pub(super) fn offer(ui: &Ui, game: &LiveGame) -> Option<El> {
    let level = game.opponent_level()?;
    if let Some(other) = ui.get::<Progress>().suggestion(level, game.rules()) {
        let message = if other > level { "offer-up" } else { "offer-down" };
        let label = t!(ui, message, n = RUN, level = text::level(ui, other));
        return Some(ui.labelled("other-level", label).small().on(Open::NextGameAgainst(other)));
    }
    let has_marks = ui.settings().threat_marks || ui.settings().game.threat_marks;
    (ui.board().is_lost() && level.is_for_beginners() && !has_marks)
        .then(|| ui.button("offer-threat-marks").small().on(Choose::ThreatMarks(true)))
}
