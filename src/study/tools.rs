//! The study's tools: which tab is open, and what a click on the board does.

use bevy::prelude::*;
use wuzi_rules::Point;
use wuzi_study::{Change, Practice};

use super::analysis::ChangeAnalysis;
use super::changes::ChangeStudy;
use super::practice::TryMove;
use super::replay::PlayStone;
use crate::game::board::{Board, Mode};
use crate::game::input::Place;
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StudyTools>()
        .add_observer(choose_tool)
        .add_observer(use_tool.run_if(in_state(Mode::Study)))
        .add_systems(Step, reset_for_new_board.in_set(StepSystems::React));
}

/// What the player has chosen in the study's panel.
#[derive(Resource, Default)]
pub(super) struct StudyTools {
    pub tab: Tab,
    pub tool: Tool,
    /// The label that [`Tool::Text`] puts on a point.
    pub label: String,
    /// The practice that is under way. While there is one, it takes the clicks in place of the tool.
    pub practice: Option<Practice>,
    /// The id of the board that the tool and the practice are for.
    board_id: u64,
}

/// The tabs of the study's panel, in the order that they are shown.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tab {
    #[default]
    Engine,
    /// The collection's games that reach the position. A browser has no such tab.
    Games,
    Marks,
    Edit,
}

/// What a click on the board does.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    /// Plays a move.
    #[default]
    Move,
    /// Labels the point with the first letter that the position lacks.
    Letter,
    /// Labels the point with the first number that the position lacks.
    Number,
    /// Labels the point with this sign.
    Mark(&'static str),
    /// Labels the point with the text that the player has typed.
    Text,
    /// Limits the analysis to the points that are clicked.
    Only,
    /// Leaves the points that are clicked out of the analysis.
    Without,
}

/// Asks for another tab or another tool.
#[derive(Event, Clone)]
pub(super) enum ChooseTool {
    /// Opens a tab, and goes back to [`Tool::Move`].
    Tab(Tab),
    Tool(Tool),
    /// Chooses [`Tool::Text`] with this label, or [`Tool::Move`] if the label is empty.
    Label(String),
}

/// Notes the player's choice of tab or tool.
fn choose_tool(choice: On<ChooseTool>, mut tools: ResMut<StudyTools>) {
    match choice.event().clone() {
        ChooseTool::Tab(tab) => {
            tools.tab = tab;
            tools.tool = Tool::Move;
        }
        ChooseTool::Tool(tool) => tools.tool = tool,
        ChooseTool::Label(label) => {
            tools.tool = if label.is_empty() { Tool::Move } else { Tool::Text };
            tools.label = label;
        }
    }
}

/// Applies the chosen tool to the point that the player has picked.
fn use_tool(place: On<Place>, tools: Res<StudyTools>, board: Res<Board>, mut commands: Commands) {
    let point = place.0;
    if tools.practice.is_some() {
        commands.trigger(TryMove(point));
        return;
    }
    match tools.tool {
        Tool::Move => commands.trigger(PlayStone(point)),
        Tool::Only | Tool::Without if board.game().check(point).is_err() => {}
        Tool::Only => commands.trigger(ChangeAnalysis::ToggleOnly(point)),
        Tool::Without => commands.trigger(ChangeAnalysis::ToggleWithout(point)),
        Tool::Letter | Tool::Number | Tool::Mark(_) | Tool::Text => {
            // An empty label takes the old one off.
            let label = label_after_click(&tools, &board.notes().labels, point).unwrap_or_default();
            commands.trigger(ChangeStudy::Edit(Change::Label(point, label)));
        }
    }
}

/// Returns the label that a click gives a point, or `None` if it takes the point's label off.
fn label_after_click(
    tools: &StudyTools,
    labels: &[(Point, String)],
    point: Point,
) -> Option<String> {
    let old_label = labels.iter().find(|(at, _)| *at == point).map(|(_, label)| label);
    let is_unused = |new: &String| labels.iter().all(|(_, label)| label != new);
    let new_label = match tools.tool {
        Tool::Letter | Tool::Number if old_label.is_some() => None,
        Tool::Letter => ('A'..='Z').chain('a'..='z').map(String::from).find(is_unused),
        Tool::Number => (1_u32..).map(|number| number.to_string()).find(is_unused),
        Tool::Mark(mark) => Some(mark.into()),
        Tool::Text => Some(tools.label.clone()),
        Tool::Move | Tool::Only | Tool::Without => None,
    };
    // A second click with the same label takes it off.
    new_label.filter(|new| old_label != Some(new))
}

/// Drops the tool and the practice when another board is opened, even in the same mode.
fn reset_for_new_board(mut tools: ResMut<StudyTools>, board: Res<Board>) {
    if tools.board_id != board.id() {
        tools.board_id = board.id();
        tools.tool = Tool::Move;
        tools.practice = None;
    }
}
