//! The Edit tab, with the buttons that change the record's lines and details.

use bevy::prelude::*;
use wuzi_study::{Change, Replay};
use wuzi_words::t;

use super::{AddTab, TabView};
use crate::saving::files::AskForPath;
use crate::study::analysis::marks::draw_best_moves;
use crate::study::changes::ChangeStudy;
use crate::study::open::CloseStudy;
use crate::study::panel::shows_guesses_on_top;
use crate::study::parts;
use crate::study::tools::Tab;
use crate::ui::navigation::{FilePurpose, Go, Screen};
use crate::ui::sizes::{height, space};
use crate::ui::{El, Shortcut, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_tab(Tab::Edit, TabView { id: "tab-edit", content, draw_marks: draw_best_moves });
}

fn content(ui: &Ui, study: &Replay) -> El {
    let guesses = if shows_guesses_on_top(study) { None } else { parts::file_guesses(ui, study) };
    El::column(space::TIGHT)
        .child(undo_buttons(ui, study))
        .child(line_buttons(ui, study))
        .child(record_buttons(ui))
        .child(guesses)
        .child(transpositions(ui, study))
}

fn undo_buttons(ui: &Ui, study: &Replay) -> El {
    let undo = ui.button("undo").small().key(Shortcut::Command(KeyCode::KeyZ));
    let redo = ui.button("redo").small().key(Shortcut::Command(KeyCode::KeyY));
    let buttons = [
        undo.enabled(study.can_undo()).on(ChangeStudy::Undo).height(height::SMALL),
        redo.enabled(study.can_redo()).on(ChangeStudy::Redo).height(height::SMALL),
    ];
    ui.buttons(buttons).style(|node| node.column_gap = px(space::TIGHT))
}

/// Returns the buttons that delete the line shown or add it to the record, and make it the main line.
fn line_buttons(ui: &Ui, study: &Replay) -> El {
    let button = |message, is_enabled, change| {
        ui.button(message).small().enabled(is_enabled).on(ChangeStudy::Edit(change))
    };
    let delete_or_add = if study.record().is_in_tree(study.at()) {
        button("delete-line", study.depth() > 0, Change::Delete)
    } else {
        button("add-line", true, Change::Moves(Vec::new()))
    };
    let is_in_variation = study.branching_depth().is_some_and(|depth| study.depth() > depth);
    ui.toolbar([delete_or_add, button("make-main-line", is_in_variation, Change::MakeMainLine)])
}

/// Returns the buttons that act on the whole record.
fn record_buttons(ui: &Ui) -> El {
    ui.toolbar([
        ui.button("details").small().on(Go::To(Screen::Details)),
        ui.button("merge").small().on(AskForPath(FilePurpose::Merge)),
        ui.labelled("plain-replay", t!(ui, "replay")).small().on(CloseStudy),
    ])
}

/// Returns a caption that says in how many other orders of moves the record reaches this position.
fn transpositions(ui: &Ui, study: &Replay) -> Option<El> {
    let count = study.position_info().transpositions;
    let caption = if study.positions().is_none() {
        t!(ui, "finding-positions")
    } else if count > 0 {
        t!(ui, "other-orders", n = count)
    } else {
        return None;
    };
    Some(ui.caption(caption).padding(space::CLOSE, 0.0).named("other-orders"))
}
