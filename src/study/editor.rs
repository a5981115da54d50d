//! The editor, in which a position is set up by placing stones freely.

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_study::{Edit, Editor};
use wuzi_words::t;

use super::parts;
use crate::game::board::{BoardEvent, BoardWriter, Content, Mode, Open};
use crate::game::input::Place;
use crate::game::panel::{self, AddPanel};
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{El, Ui, note};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_position)
        .add_observer(toggle_stone.run_if(in_state(Mode::Editor)))
        .add_panel(Mode::Editor, view);
}

/// Asks for a change to the position that is being set up.
#[derive(Event, Clone, Copy)]
struct EditPosition(Edit);

/// Makes an edit, unless the rules refuse the position after it.
fn edit_position(edit: On<EditPosition>, mut board: BoardWriter) {
    if let Content::Editor(editor) = board.content_mut()
        && editor.edit(edit.0).is_ok()
    {
        board.report(BoardEvent::Moved);
    }
}

/// Puts a stone on the point that the player has picked, or takes one off.
fn toggle_stone(place: On<Place>, mut board: BoardWriter) {
    let point = place.0;
    board.place_outside_game(point);
}

/// Returns the editor's panel.
fn view(ui: &Ui) -> Option<El> {
    let Content::Editor(editor) = ui.board().content() else { return None };
    let game = editor.game();
    let is_over = game.outcome().is_some();
    let is_strict = ui.board().hides_fouls();

    let status = panel::status(ui, t!(ui, "set-up-position"), t!(ui, "edit-help"));
    let brush = side_choice(ui, editor, "brush", editor.brush(), Edit::Brush);
    let to_move = side_choice(ui, editor, "to-move", game.to_move(), Edit::ToMove);
    let clear = ui.button("clear-board").enabled(game.stone_count() > 0);
    let view = El::column(space::NORMAL)
        .child(El::row(0.0).child(status))
        .child(ui.section("edit-brush", brush))
        .child(ui.section("edit-to-move", to_move))
        .child(clear.on(EditPosition(Edit::Clear)).margin_top(space::NORMAL))
        .child(is_over.then(|| note(ui, &t!(ui, "edit-finished"))))
        .child(is_strict.then(|| ui.caption(t!(ui, "refuse-strict-try"))))
        .child(El::spacer())
        .children(panel::messages(ui))
        .child(ui.button("play-on").primary().enabled(!is_over).on(Go::To(Screen::PlayOn)))
        .child(ui.button("study").enabled(!is_over && !is_strict).on(Open::Replay))
        .child(ui.buttons([parts::leave_button(ui), panel::menu_button(ui)]).pinned())
        .child(panel::footer(ui));
    Some(view)
}

/// Returns a choice between Black and White, each of which makes an edit.
fn side_choice(ui: &Ui, editor: &Editor, id: &str, current: Side, edit: fn(Side) -> Edit) -> El {
    let sides = Side::BOTH.map(|side| (side, text::side(ui, editor.rules(), side)));
    ui.choice(id, sides, current, |side| EditPosition(edit(side)))
}
