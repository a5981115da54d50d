//! The engines in the study: finding a win, every defence against a threat, and the outside analyst.

use std::cell::Cell;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::{AnalysisOptions, Defences};
use wuzi_engine::{Solution, Stop};
use wuzi_rules::Game;
use wuzi_study::{Change, Seek, Win};

use super::analysis::{Analyse, Analysis, Ask};
use crate::game::board::{Board, BoardWriter};
use crate::platform::job::{Job, Request, Workers};
use crate::saving::files::UsePath;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::navigation::Purpose;

const LONGEST_SEARCH: Duration = Duration::from_secs(120);
/// The share of the points after which a search for defences reports, if it has found none.
const PROGRESS_STEP: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solving>()
        .add_observer(solve)
        .add_observer(choose_analyst)
        .add_systems(Step, hear_solver.in_set(StepSystems::Answers));
}

#[derive(Event, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Solve {
    ByFours,
    ByThreats,
    Defences,
    Stop,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Win {
        win: Win,
        /// Only some points were allowed for the first move.
        is_limited: bool,
    },
    Defences(Defences),
}

#[derive(Resource, Default)]
pub struct Solving {
    job: Job<Search>,
    /// With the revision of its position.
    finding: Option<(u64, Finding)>,
}

impl Solving {
    pub fn is_running(&self, board: &Board) -> bool {
        self.job.is_running(board.revision())
    }

    pub fn finding(&self, board: &Board) -> Option<&Finding> {
        self.finding
            .as_ref()
            .filter(|it| it.0 == board.revision() && board.study().is_some())
            .map(|it| &it.1)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Search {
    game: Game,
    task: Solve,
    /// Its points say where a win may begin.
    question: AnalysisOptions,
}

impl Search {
    fn find_win(&self, stop: &Stop) -> Finding {
        let AnalysisOptions { only, without, .. } = &self.question;
        let only_fours = self.task == Solve::ByFours;
        let is_limited = !only.is_empty() || !without.is_empty();
        let win = if is_limited {
            let may_begin =
                |point| (only.is_empty() || only.contains(&point)) && !without.contains(&point);
            Win::find_from(&self.game, may_begin, LONGEST_SEARCH, only_fours, stop)
        } else {
            Win::find_shortest(&self.game, LONGEST_SEARCH, only_fours, stop)
        };
        Finding::Win { win, is_limited }
    }
}

impl Request for Search {
    type Answer = Finding;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Finding)) {
        if self.task != Solve::Defences {
            return answer(self.find_win(stop));
        }
        let told = Cell::new((0, 0.0));
        coach::defences(&self.game, stop, |found| {
            let (moves, done) = told.get();
            if found.moves.len() > moves || found.done >= (done + PROGRESS_STEP).min(1.0) {
                told.set((found.moves.len(), found.done));
                answer(Finding::Defences(found.clone()));
            }
        });
    }
}

fn solve(
    asked: On<Solve>,
    mut solving: ResMut<Solving>,
    board: Res<Board>,
    analysis: Res<Analysis>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    *solving = default();
    if *asked != Solve::Stop {
        commands.trigger(Analyse(false));
        let question = analysis.question.clone();
        let search = Search { game: board.game().clone(), task: *asked, question };
        solving.job.start(board.revision(), search, &workers);
    }
}

fn hear_solver(
    mut solving: ResMut<Solving>,
    mut analysis: ResMut<Analysis>,
    mut board: BoardWriter,
) {
    let Some(finding) = solving.job.answer(board.revision()) else { return };
    if let Finding::Win { win: Win { solution: Solution::Proved { line }, .. }, .. } = &finding {
        // The position stays, and the next move of the list is the win's first.
        board.revise(|replay| {
            let moves = replay.listed_up_to(replay.depth());
            replay.edit(Change::Moves(line.clone()));
            let start = replay.listed_move(moves).map_or(replay.depth(), |first| first.0 - 1);
            replay.seek(Seek::Depth(start));
        });
        analysis.keep_for(board.revision());
    }
    solving.finding = Some((board.revision(), finding));
}

fn choose_analyst(chosen: On<UsePath>, mut settings: ResMut<Settings>, mut commands: Commands) {
    if let UsePath(Purpose::Analyst, path) = chosen.event() {
        settings.analyst = Some(std::path::absolute(path).unwrap_or(path.clone()));
        commands.trigger(Ask::Outside(true));
    }
}
