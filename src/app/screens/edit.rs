//! The panel for setting up a position by placing stones freely.

use wuzi_rules::Color as Side;
use wuzi_study::{Edit, Editor};
use wuzi_words::t;

use super::{panel, replay};
use crate::app::navigation::{Go, Screen};
use crate::app::turn::{EditPosition, Open};
use crate::app::ui::{El, GAP, Ui};
use crate::text;

pub(super) fn view(ui: &Ui, editor: &Editor) -> El {
    let (game, rules) = (editor.game(), editor.rules());
    let sides = || Side::BOTH.map(|side| (side, text::side(ui, rules, side)));
    let brush = ui.choice("brush", sides(), editor.brush(), |side| EditPosition(Edit::Brush(side)));
    let to_move =
        ui.choice("to-move", sides(), game.to_move(), |side| EditPosition(Edit::ToMove(side)));
    let (is_open, is_strict) = (game.outcome().is_none(), ui.board().hides_fouls());
    let study = ui.button("study").enabled(is_open && !is_strict).on(Open::Replay);
    El::column(GAP)
        .child(El::row(0.0).child(panel::status(
            ui,
            t!(ui, "set-up-position"),
            t!(ui, "edit-help"),
        )))
        .child(ui.section("edit-brush", brush))
        .child(ui.section("edit-to-move", to_move))
        .child(
            ui.button("clear-board")
                .enabled(game.stone_count() > 0)
                .on(EditPosition(Edit::Clear))
                .margin_top(GAP),
        )
        .child((!is_open).then(|| panel::note(ui, &t!(ui, "edit-finished"))))
        .child(is_strict.then(|| ui.caption(t!(ui, "refuse-strict-try"))))
        .child(El::spacer())
        .children(panel::messages(ui))
        .child(ui.button("play-on").primary().enabled(is_open).on(Go::To(Screen::PlayOn)))
        .child(study)
        .child(ui.buttons([replay::leave_button(ui), panel::menu_button(ui)]).pinned())
        .child(panel::footer(ui))
}
