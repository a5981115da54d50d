//! The Engine tab, with the controls of the analysis and the solver.

use bevy::prelude::*;
use wuzi_coach::MOST_LINES;
use wuzi_play::Who;
use wuzi_study::Replay;
use wuzi_words::t;

use super::{AddTab, TabView, engine_output};
use crate::game::view::Marker;
use crate::platform::IS_BROWSER;
use crate::saving::files::AskForPath;
use crate::study::analysis::{self, Analysis, ChangeAnalysis, SwitchAnalysis};
use crate::study::solver::{self, Goal, Solver, StartSolver, StopSolver};
use crate::study::tools::{ChooseTool, StudyTools, Tab, Tool};
use crate::text;
use crate::ui::intent::Then;
use crate::ui::navigation::FilePurpose;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Ui};

const SWITCH_MIN_WIDTH: f32 = 70.0;
const COUNT_BUTTON_WIDTH: f32 = 30.0;
const COUNT_WIDTH: f32 = 58.0;
/// The outside engine's button gets this share of the free width, where the switch gets 1.
const ENGINE_BUTTON_SHARE: f32 = 1.15;
/// The outside engine's name is cut to this many characters.
const LONGEST_ENGINE_NAME: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_tab(Tab::Engine, TabView { id: "tab-engine", content, draw_marks });
}

fn content(ui: &Ui, study: &Replay) -> El {
    let is_outside = ui.get::<Analysis>().uses_outside_engine && ui.settings().analyst.is_some();
    let controls = El::row(space::TIGHT)
        .wrapping()
        .child(analysis_switch(ui))
        .children(line_count(ui, is_outside))
        .child((!IS_BROWSER).then(|| outside_engine_button(ui, is_outside)));
    let options = if is_outside {
        ui.toolbar([ui.button("choose-engine").small().on(AskForPath(FilePurpose::Analyst))])
    } else {
        point_tools(ui)
    };
    El::column(space::TIGHT)
        .child(controls)
        .child(engine_output::view(ui, is_outside).grow(1.0))
        .child(options)
        .child(solver_buttons(ui, study))
}

fn draw_marks(marker: &mut Marker) {
    analysis::marks::draw_best_moves(marker);
    analysis::marks::draw_chosen_points(marker);
    solver::marks::draw_defences(marker);
}

fn analysis_switch(ui: &Ui) -> El {
    let is_on = ui.get::<Analysis>().is_on();
    let message = if is_on { "stop" } else { "analyse" };
    ui.labelled("analyse", t!(ui, message))
        .small()
        .toggle(is_on)
        .on(StopSolver.then(SwitchAnalysis { is_on: !is_on }))
        .height(height::SMALL)
        .grow(1.0)
        .style(|node| node.min_width = px(SWITCH_MIN_WIDTH))
}

/// Returns the number of lines, between its two buttons. An outside engine gives only one line.
fn line_count(ui: &Ui, is_outside: bool) -> [El; 3] {
    let button = |id: &str, sign: &str, new_count: usize| {
        ui.labelled(id, sign.into())
            .spoken(id)
            .small()
            .enabled((1..=MOST_LINES).contains(&new_count) && !is_outside)
            .on(ChangeAnalysis::LineCount(new_count))
            .size(COUNT_BUTTON_WIDTH, height::SMALL)
    };
    let count = ui.get::<Analysis>().options.lines;
    let shown_count = if is_outside { 1 } else { count };
    let label = ui.text(t!(ui, "line-count", n = shown_count), font::SMALL).no_wrap();
    [
        button("fewer-lines", "−", count - 1),
        El::row(0.0).width(COUNT_WIDTH).centered().child(label.named("line-count")),
        button("more-lines", "+", count + 1),
    ]
}

/// Returns the button that switches to the outside engine and back, or asks for one if none is set.
fn outside_engine_button(ui: &Ui, is_outside: bool) -> El {
    let button = |label| ui.labelled("analyst", label).small().toggle(is_outside);
    let button = match ui.settings().analyst.clone() {
        Some(path) => {
            let name = text::shortened(&Who::Engine(path).name(), LONGEST_ENGINE_NAME);
            button(name).on(ChangeAnalysis::UseOutsideEngine(!is_outside))
        }
        None => button(t!(ui, "other-engine")).on(AskForPath(FilePurpose::Analyst)),
    };
    let button = button.height(height::SMALL).padding(0.0, 0.0);
    if ui.is_narrow() { button } else { button.grow(ENGINE_BUTTON_SHARE) }
}

/// Returns the tools with which clicks on the board choose the points to analyse.
fn point_tools(ui: &Ui) -> El {
    let tool_button = |message, tool| {
        let is_chosen = ui.get::<StudyTools>().tool == tool;
        let next_tool = if is_chosen { Tool::Move } else { tool };
        ui.button(message).small().toggle(is_chosen).on(ChooseTool::Tool(next_tool))
    };
    let options = &ui.get::<Analysis>().options;
    let is_limited = !options.only.is_empty() || !options.without.is_empty();
    let reset = ChangeAnalysis::AllPoints.then(ChooseTool::Tool(Tool::Move));
    ui.toolbar([
        tool_button("only-points", Tool::Only),
        tool_button("without-points", Tool::Without),
        ui.button("all-points").small().enabled(is_limited).on(reset),
    ])
}

/// Returns a button for each of the solver's goals, or Stop while it runs.
fn solver_buttons(ui: &Ui, study: &Replay) -> El {
    let is_over = study.game().outcome().is_some();
    let button = |message| ui.button(message).small().enabled(!is_over);
    if ui.get::<Solver>().is_running(ui.board()) {
        return ui.toolbar([button("stop").on(StopSolver)]);
    }
    ui.toolbar([
        button("find-vcf").on(StartSolver(Goal::WinByFours)),
        button("find-vct").on(StartSolver(Goal::WinByThreats)),
        button("defences").on(StartSolver(Goal::Defences)),
    ])
}
