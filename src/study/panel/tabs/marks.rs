//! The Marks tab, with the tools that put labels and signs on the board.

use bevy::prelude::*;
use wuzi_record::MARKS;
use wuzi_study::{Change, Replay};
use wuzi_words::t;

use super::{AddTab, TabView};
use crate::study::analysis::marks::draw_best_moves;
use crate::study::changes::ChangeStudy;
use crate::study::parts;
use crate::study::tools::{ChooseTool, StudyTools, Tab, Tool};
use crate::ui::sizes::{height, space, stroke};
use crate::ui::{El, Field, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_tab(Tab::Marks, TabView { id: "tab-marks", content, draw_marks: draw_best_moves });
}

fn content(ui: &Ui, study: &Replay) -> El {
    let tools = [
        tool_button(ui, "tool-move", t!(ui, "tool-move"), Tool::Move),
        tool_button(ui, "tool-letter", t!(ui, "tool-letter"), Tool::Letter),
        tool_button(ui, "tool-number", t!(ui, "tool-number"), Tool::Number),
    ];
    let signs = MARKS.map(|(name, sign)| {
        let id = format!("mark-{}", name.to_lowercase());
        tool_button(ui, &id, sign.into(), Tool::Mark(sign))
    });
    let clear = ui
        .button("clear-labels")
        .small()
        .enabled(!study.notes().labels.is_empty())
        .on(ChangeStudy::Edit(Change::ClearLabels));
    El::column(space::TIGHT)
        .child(ui.toolbar(tools))
        .child(ui.toolbar(signs))
        .child(label_field(ui))
        .child(ui.toolbar([clear, parts::numbers_button(ui)]))
        .child(ui.caption(t!(ui, "marks-help")).padding(space::CLOSE, 0.0))
}

fn tool_button(ui: &Ui, id: &str, label: String, tool: Tool) -> El {
    let is_chosen = ui.get::<StudyTools>().tool == tool;
    ui.labelled(id, label).spoken(id).small().chosen(is_chosen).on(ChooseTool::Tool(tool))
}

/// Returns the field for a label of the player's own, which is framed while that is the tool.
fn label_field(ui: &Ui) -> El {
    let tools = ui.get::<StudyTools>();
    let submit = |_: &Ui, typed: &str| Ok(ChooseTool::Label(typed.trim().into()).into());
    let field = Field::new("label-text", t!(ui, "label-text"), tools.label.clone(), submit);
    let field = ui.field(field.any_script()).height(height::PANEL);
    if tools.tool == Tool::Text { field.border(ui.colors.text, stroke::NORMAL) } else { field }
}
