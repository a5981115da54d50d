//! The panel for setting up a position by placing stones freely.

use bevy::prelude::*;
use wuzi_rules::{Color as Side, IllegalMoveError};
use wuzi_study::{Edit, Editor};
use wuzi_words::t;

use super::replay;
use crate::game::board::{BoardEvent, BoardWriter, Content, Mode, Open};
use crate::game::input::Place;
use crate::game::panel::{self, AddPanel};
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{El, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_stone.run_if(in_state(Mode::Editor)))
        .add_observer(edit_position)
        .add_panel(Mode::Editor, |ui| match ui.board().content() {
            Content::Editor(editor) => Some(view(ui, editor)),
            _ => None,
        });
}

#[derive(Event, Clone, Copy)]
pub struct EditPosition(pub Edit);

fn edit_position(edit: On<EditPosition>, mut board: BoardWriter) {
    if let Content::Editor(editor) = board.content_mut()
        && editor.edit(edit.0).is_ok()
    {
        board.report(BoardEvent::Moved);
    }
}

fn toggle_stone(place: On<Place>, mut board: BoardWriter) {
    board.place_with(place.0, |content| match content {
        Content::Editor(editor) => editor.edit(Edit::Toggle(place.0)),
        _ => Err(IllegalMoveError::GameOver),
    });
}

fn view(ui: &Ui, editor: &Editor) -> El {
    let (game, rules) = (editor.game(), editor.rules());
    let sides = || Side::BOTH.map(|side| (side, text::side(ui, rules, side)));
    let brush = ui.choice("brush", sides(), editor.brush(), |side| EditPosition(Edit::Brush(side)));
    let to_move =
        ui.choice("to-move", sides(), game.to_move(), |side| EditPosition(Edit::ToMove(side)));
    let (is_open, is_strict) = (game.outcome().is_none(), ui.board().hides_fouls());
    let study = ui.button("study").enabled(is_open && !is_strict).on(Open::Replay);
    El::column(space::NORMAL)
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
                .margin_top(space::NORMAL),
        )
        .child((!is_open).then(|| crate::ui::note(ui, &t!(ui, "edit-finished"))))
        .child(is_strict.then(|| ui.caption(t!(ui, "refuse-strict-try"))))
        .child(El::spacer())
        .children(panel::messages(ui))
        .child(ui.button("play-on").primary().enabled(is_open).on(Go::To(Screen::PlayOn)))
        .child(study)
        .child(ui.buttons([replay::leave_button(ui), panel::menu_button(ui)]).pinned())
        .child(panel::footer(ui))
}
