//! The result, beside the board that shows it.

use wuzi_picture::Shape;
use wuzi_play::LiveGame;
use wuzi_record::Finish;
use wuzi_words::t;

use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::Go;
use crate::ui::sizes::{height, space, stroke};
use crate::ui::{El, Slot, Ui};

/// With no intent for it, Play again cannot be pressed.
pub fn game_over_card(ui: &Ui, game: &LiveGame, finish: Finish, again: Option<Intent>) -> El {
    let verdict = ui.board().players(ui).verdict(finish);
    let size = if verdict.chars().count() > 14 || ui.is_narrow() { 21.0 } else { 28.0 };
    let button = ui.button("play-again").primary().bound(KeyAction::Yes).enabled(again.is_some());
    let again = button.on(again.unwrap_or_default());
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(KeyAction::No).on(Go::Home);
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
        false => El::row(space::NORMAL).child(again.grow(1.1)).child(leave.grow(1.0)),
    };
    ui.card(0.0)
        .padding(space::ROOMY, space::CARD)
        .border(color, stroke::NORMAL)
        .child(El::row(space::ROOMY).child(badge).child(words))
        .child(buttons.margin_top(space::NORMAL))
        .child(
            ui.slot(Slot::NextGameOffer)
                .filter(|_| !ui.is_narrow())
                .map(|offer| offer.height(height::SMALL).margin_top(space::CLOSE)),
        )
}
