//! The result, beside the board that shows it.

use super::{home, request};
use crate::app::board::Finish;
use crate::app::input::keymap::Action;
use crate::app::phrases;
use crate::app::turn::Request;
use crate::app::ui::{El, GAP, Ui};

pub(super) fn view(ui: &Ui, finish: Finish) -> El {
    let verdict = phrases::verdict(ui, ui.board(), finish);
    let size = if verdict.chars().count() > 18 { 22.0 } else { 30.0 };
    let again =
        ui.button("play-again").primary().bound(Action::Yes).on(request(Request::PlayAgain));
    let menu = ui.button("menu").bound(Action::No).on(home);
    ui.card(0.0)
        .border(ui.colors.accent, 2.0)
        .child(ui.text(verdict, size).bold().named("status"))
        .child(ui.caption(phrases::manner(ui, ui.board(), finish)))
        .child(El::row(GAP).margin_top(10.0).child(again.grow(1.6)).child(menu.grow(1.0)))
}
