//! The study's board: entering it, what a click does, edits, and the index of its positions.

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::{Record, RecordCursor, can_merge};
use wuzi_rules::{Point, Symmetry};
use wuzi_study::{Change, PositionIndex, Practice, Replay};
use wuzi_words::t;

use super::analysis::{Analyse, Ask};
use super::practice::TryMove;
use crate::game::board::{Board, BoardWriter, Content, Mode, Open};
use crate::game::input::Place;
use crate::platform::job::{Job, Request, Workers};
use crate::saving::files::ReadForMerge;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::study::replay::PlayStone;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StudyTools>()
        .add_observer(study)
        .add_observer(use_desk)
        .add_observer(revise)
        .add_observer(merge)
        .add_observer(use_point.run_if(in_state(Mode::Study)))
        .add_systems(Step, index_positions.in_set(StepSystems::React));
}

#[derive(Event, Clone, Copy)]
pub enum Study {
    /// What the board shows. One of the player's own games is studied as a copy.
    This,
    /// An empty board, under the rules that are set up.
    New,
    /// Back to the plain replay, which has the coach's review.
    Review,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Engine,
    Games,
    Marks,
    Edit,
}

/// What a click on the board does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Move,
    /// The next letter, or number, that the position lacks.
    Letter,
    Number,
    Mark(&'static str),
    /// The label that has been typed.
    Text,
    /// The analysis asks only about such points, or leaves them out.
    Only,
    Without,
}

#[derive(Event, Clone)]
pub enum ChooseTool {
    Tab(Tab),
    Tool(Tool),
    Label(String),
}

#[derive(Event, Clone)]
pub enum Revise {
    Edit(Change),
    Undo,
    Redo,
    /// The view alone.
    Turn(Symmetry),
}

#[derive(Resource, Default)]
pub struct StudyTools {
    pub tab: Tab,
    pub tool: Tool,
    pub label: String,
    pub practice: Option<Practice>,
    /// The board that the tool and the practice are for.
    board_id: u64,
    indexing: Job<IndexPositions>,
}

struct IndexPositions(Record);

impl Request for IndexPositions {
    type Answer = PositionIndex;

    fn serve(self, stop: &Stop, answer: &dyn Fn(PositionIndex)) {
        PositionIndex::of(&self.0, stop).into_iter().for_each(answer);
    }
}

fn study(
    asked: On<Study>,
    mut board: BoardWriter,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    match *asked {
        Study::New => {
            let empty = RecordCursor::new(Record::new(settings.game.rules()));
            commands.trigger(Open::replay(Replay::study_of(&empty)));
        }
        Study::This if board.replay().and_then(Replay::file_id).is_none() => {
            board.mark_helped();
            let copy = Content::Replay(Replay::study_of(&board));
            board.replace(|old| old.leading_to(copy));
        }
        Study::This | Study::Review => {
            board.revise(|replay| replay.set_study(matches!(*asked, Study::This)));
            commands.trigger(Analyse(false));
        }
    }
}

fn use_desk(asked: On<ChooseTool>, mut desk: ResMut<StudyTools>) {
    match asked.event().clone() {
        ChooseTool::Tab(tab) => (desk.tab, desk.tool) = (tab, Tool::Move),
        ChooseTool::Tool(tool) => desk.tool = tool,
        ChooseTool::Label(text) => {
            desk.tool = if text.is_empty() { Tool::Move } else { Tool::Text };
            desk.label = text;
        }
    }
}

fn revise(asked: On<Revise>, mut board: BoardWriter) {
    board.revise(|replay| match asked.event().clone() {
        Revise::Edit(change) => drop(replay.edit(change)),
        Revise::Undo => replay.undo(),
        Revise::Redo => replay.redo(),
        Revise::Turn(turn) => replay.symmetry = replay.symmetry.then(turn),
    });
}

fn merge(
    read: On<ReadForMerge>,
    mut board: BoardWriter,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
) {
    let (games, before) = (&read.0.games, board.record().node_count());
    let misfits = games.iter().filter(|game| !can_merge(board.record(), game)).count();
    let Some((is_changed, left_out)) = board.revise(|replay| replay.merge(read.0.clone())) else {
        return;
    };
    if misfits > 0 {
        notices.alert(t!(words, "merge-misfits", n = misfits, total = games.len()));
    }
    let omissions = text::left_out_of_merge(&words, &left_out);
    let is_whole = omissions.is_none();
    if let Some(omissions) = omissions {
        notices.alert(omissions);
    }
    if is_changed {
        notices.tell(t!(words, "merged", n = board.record().node_count() - before));
    } else if is_whole && misfits < games.len() {
        notices.tell(t!(words, "merged-nothing"));
    }
}

fn use_point(picked: On<Place>, desk: Res<StudyTools>, board: Res<Board>, mut commands: Commands) {
    let (point, labels) = (picked.0, &board.notes().labels);
    let is_free = |text: &String| labels.iter().all(|label| label.1 != *text);
    let own = labels.iter().find(|label| label.0 == point).map(|label| label.1.as_str());
    let text = match desk.tool {
        _ if desk.practice.is_some() => return commands.trigger(TryMove(point)),
        Tool::Move => return commands.trigger(PlayStone(point)),
        Tool::Only | Tool::Without => return ask_about(point, desk.tool, &board, &mut commands),
        Tool::Letter | Tool::Number if own.is_some() => None,
        Tool::Letter => ('A'..='Z').chain('a'..='z').map(String::from).find(is_free),
        Tool::Number => (1_u32..).map(|number| number.to_string()).find(is_free),
        Tool::Mark(mark) => Some(mark.into()),
        Tool::Text => Some(desk.label.clone()),
    };
    // A second click takes a label off.
    let text = text.filter(|text| own != Some(text)).unwrap_or_default();
    commands.trigger(Revise::Edit(Change::Label(point, text)));
}

fn ask_about(point: Point, tool: Tool, board: &Board, commands: &mut Commands) {
    match board.game().check(point) {
        Ok(()) if tool == Tool::Only => commands.trigger(Ask::Only(point)),
        Ok(()) => commands.trigger(Ask::Without(point)),
        Err(_) => {}
    }
}

fn index_positions(mut desk: ResMut<StudyTools>, mut board: BoardWriter, workers: Res<Workers>) {
    let id = board.id();
    if std::mem::replace(&mut desk.board_id, id) != id {
        (desk.tool, desk.practice) = default();
    }
    if let Some(positions) = desk.indexing.answer(id) {
        board.revise(|replay| replay.set_positions(positions));
    }
    let is_wanted = board.study().is_some_and(|study| study.positions().is_none());
    if is_wanted && !desk.indexing.is_running(id) && !desk.indexing.has_failed(id) {
        desk.indexing.start(id, IndexPositions(board.record().clone()), &workers);
    }
}
