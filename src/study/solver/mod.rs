//! The study's solver, which finds a forced win, or every defence against a threat.

pub(super) mod marks;
mod request;

use bevy::prelude::*;
use wuzi_engine::Solution;
use wuzi_rules::Point;
use wuzi_study::{Change, Replay, Seek, Win};

pub(super) use self::request::{Finding, Goal, SolvePosition};
use super::analysis::{Analysis, SwitchAnalysis};
use crate::game::board::{Board, BoardWriter};
use crate::platform::job::{Job, Workers};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solver>()
        .add_observer(start_solver)
        .add_observer(stop_solver)
        .add_systems(Step, receive_finding.in_set(StepSystems::Answers));
}

/// The solver's job, and what it has found.
#[derive(Resource, Default)]
pub(super) struct Solver {
    job: Job<SolvePosition>,
    finding: Option<Finding>,
    /// The revision of the position that the finding is about.
    revision: u64,
}

impl Solver {
    /// Says whether the solver is at work on the position shown.
    pub fn is_running(&self, board: &Board) -> bool {
        self.job.is_running(board.revision())
    }

    /// Returns what the solver has found about the position that the study shows.
    pub fn finding(&self, board: &Board) -> Option<&Finding> {
        let is_current = self.revision == board.revision() && board.study().is_some();
        self.finding.as_ref().filter(|_| is_current)
    }
}

/// Starts the solver on the position shown.
#[derive(Event, Clone, Copy)]
pub(super) struct StartSolver(pub Goal);

/// Stops the solver, and clears what it has found.
#[derive(Event, Clone, Copy)]
pub(super) struct StopSolver;

/// Starts a search in place of any earlier one, and turns the analysis off.
fn start_solver(
    start: On<StartSolver>,
    mut solver: ResMut<Solver>,
    board: Res<Board>,
    analysis: Res<Analysis>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    *solver = Solver::default();
    commands.trigger(SwitchAnalysis::OFF);
    let request = SolvePosition {
        game: board.game().clone(),
        goal: start.0,
        options: analysis.options.clone(),
    };
    solver.job.start(board.revision(), request, &workers);
}

/// Drops the job, which stops it, and the finding with it.
fn stop_solver(_: On<StopSolver>, mut solver: ResMut<Solver>) {
    *solver = Solver::default();
}

/// Takes the solver's latest finding, and adds a proved win to the record.
fn receive_finding(
    mut solver: ResMut<Solver>,
    mut analysis: ResMut<Analysis>,
    mut board: BoardWriter,
) {
    let Some(finding) = solver.job.answer(board.revision()) else { return };
    if let Finding::Win { win: Win { solution: Solution::Proved { line }, .. }, .. } = &finding {
        board.edit_replay(|study| add_line(study, line));
        analysis.keep_for(board.revision());
    }
    solver.finding = Some(finding);
    solver.revision = board.revision();
}

/// Adds a line to the record, and goes back to its start, so that the next step plays its first move.
fn add_line(study: &mut Replay, line: &[Point]) {
    let moves_before = study.listed_up_to(study.depth());
    study.edit(Change::Moves(line.to_vec()));
    let start = match study.listed_move(moves_before) {
        Some((first_move_depth, ..)) => first_move_depth - 1,
        None => study.depth(),
    };
    study.seek(Seek::Depth(start));
}
