//! The study's tabs for labels and marks, and for changing the record.

use bevy::prelude::*;
use wuzi_record::MARKS;
use wuzi_study::{Change, Replay};
use wuzi_words::t;

use crate::saving::files::AskForPath;
use crate::study::replay;
use crate::study::tools::{ChooseTool, Revise, Study, StudyTools, Tool};
use crate::ui::navigation::{Go, Purpose, Screen};
use crate::ui::sizes::{height, space, stroke};
use crate::ui::{El, Field, Shortcut, Ui};

pub fn marks(ui: &Ui, study: &Replay) -> El {
    let desk = ui.get::<StudyTools>();
    let tool = |id: &str, label: String, tool: Tool| {
        ui.labelled(id, label)
            .spoken(id)
            .small()
            .chosen(desk.tool == tool)
            .on(ChooseTool::Tool(tool))
    };
    let named = |id: &str, which| tool(id, t!(ui, id), which);
    let shapes = MARKS.map(|(name, mark)| {
        tool(&format!("mark-{}", name.to_lowercase()), mark.into(), Tool::Mark(mark))
    });
    let set = |_: &Ui, typed: &str| Ok(ChooseTool::Label(typed.trim().into()).into());
    let label = ui.field(
        Field::new("label-text", t!(ui, "label-text"), desk.label.clone(), set).any_script(),
    );
    let label =
        if desk.tool == Tool::Text { label.border(ui.colors.text, stroke::NORMAL) } else { label };
    let clear = ui.button("clear-labels").small().enabled(!study.notes().labels.is_empty());
    El::column(space::TIGHT)
        .child(ui.toolbar([
            named("tool-move", Tool::Move),
            named("tool-letter", Tool::Letter),
            named("tool-number", Tool::Number),
        ]))
        .child(ui.toolbar(shapes))
        .child(label.height(height::PANEL))
        .child(
            ui.toolbar([clear.on(Revise::Edit(Change::ClearLabels)), replay::numbers_button(ui)]),
        )
        .child(ui.caption(t!(ui, "marks-help")).padding(space::CLOSE, 0.0))
}

pub fn edits(ui: &Ui, study: &Replay, has_doubts: bool) -> El {
    let (record, at) = (study.record(), study.at());
    let edit = |message, is_enabled, change| {
        ui.button(message).small().enabled(is_enabled).on(Revise::Edit(change))
    };
    let step = |message, key, is_enabled, revise| {
        ui.button(message)
            .small()
            .key(Shortcut::Command(key))
            .enabled(is_enabled)
            .on(revise)
            .height(height::SMALL)
    };
    let is_main = study.branching_depth().is_none_or(|depth| study.depth() <= depth);
    let remove = match record.is_in_tree(at) {
        true => edit("delete-line", study.depth() > 0, Change::Delete),
        false => edit("add-line", true, Change::Moves(Vec::new())),
    };
    let state = match study.position_info().transpositions {
        _ if study.positions().is_none() => Some(t!(ui, "finding-positions")),
        0 => None,
        twins => Some(t!(ui, "other-orders", n = twins)),
    };
    let undo = [
        step("undo", KeyCode::KeyZ, study.can_undo(), Revise::Undo),
        step("redo", KeyCode::KeyY, study.can_redo(), Revise::Redo),
    ];
    El::column(space::TIGHT)
        .child(ui.buttons(undo).style(|node| node.column_gap = px(space::TIGHT)))
        .child(ui.toolbar([remove, edit("make-main-line", !is_main, Change::MakeMainLine)]))
        .child(ui.toolbar([
            ui.button("details").small().on(Go::To(Screen::Details)),
            ui.button("merge").small().on(AskForPath(Purpose::Merge)),
            ui.labelled("plain-replay", t!(ui, "replay")).small().on(Study::Review),
        ]))
        .child(has_doubts.then(|| replay::doubts(ui, study)).flatten())
        .child(
            state.map(|state| ui.caption(state).padding(space::CLOSE, 0.0).named("other-orders")),
        )
}
