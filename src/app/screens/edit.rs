//! The panel for setting up a position by placing stones freely.

use bevy::prelude::*;

use super::{Screen, go, panel, replay, request};
use crate::app::board::{Board, Edit, Mode};
use crate::app::language::t;
use crate::app::phrases;
use crate::app::turn::{Brush, Request};
use crate::app::ui::{El, GAP, Ui};
use crate::rules::Color as Side;

pub(super) fn view(ui: &Ui) -> El {
    let (game, rules) = (ui.board().game(), ui.board().rules());
    let sides = || Side::BOTH.map(|side| (side, phrases::side(ui, rules, side)));
    let brush = ui.choice("brush", sides(), ui.get::<Brush>().0, |world, side| {
        world.insert_resource(Brush(side))
    });
    let to_move = ui.choice("to-move", sides(), game.to_move(), |world, side| {
        world.write_message(Request::Edit(Edit::ToMove(side)));
    });
    let is_open = game.outcome().is_none();
    let study = ui.button("study").enabled(is_open).on(|world| {
        let replay = world.resource::<Board>().detour(Mode::Replay);
        world.write_message(Request::Open(Box::new(replay)));
    });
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
                .on(request(Request::Edit(Edit::Clear)))
                .margin_top(GAP),
        )
        .child((!is_open).then(|| panel::note(ui, &t!(ui, "edit-finished"))))
        .child(El::spacer())
        .children(panel::messages(ui))
        .child(
            ui.button("play-on").primary().enabled(is_open).on(|world| go(world, Screen::PlayOn)),
        )
        .child(study)
        .child(ui.buttons([replay::leave_button(ui), panel::menu_button(ui.button("menu"))]))
        .child(panel::footer(ui))
}
