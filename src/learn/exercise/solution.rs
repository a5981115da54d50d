//! Showing an exercise's solution on the board, one stone at a time, with its lines drawn.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{Exercise, SolutionStep, Strength};
use wuzi_engine::Stop;
use wuzi_picture::Shape;

use crate::game::board::{Board, BoardEvent, BoardWriter, Content, Mode};
use crate::game::view::{AddMarks, MarkPass, Marker};
use crate::platform::job::{Job, Request, Workers};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SolutionSearch>()
        .add_observer(find_solution)
        .add_observer(step_solution)
        .add_systems(OnExit(Mode::Exercise), cancel_search)
        .add_marks(MarkPass::Prepare, prepare_marker)
        .add_marks(MarkPass::Coach, draw_solution);
}

/// Asks for the solution of the exercise on the board.
#[derive(Event, Clone, Copy)]
pub(super) struct ShowSolution;

/// Goes this many steps forwards or back in the solution.
#[derive(Event, Clone, Copy)]
pub(super) struct StepSolution(pub isize);

/// The job that works out a solution.
#[derive(Resource, Default)]
pub(super) struct SolutionSearch(Job<FindSolution>);

impl SolutionSearch {
    pub fn is_running(&self, board: &Board) -> bool {
        self.0.is_running(board.revision())
    }
}

/// A request for an exercise's solution.
#[derive(Serialize, Deserialize)]
pub(super) struct FindSolution(Exercise);

impl Request for FindSolution {
    type Answer = Vec<SolutionStep>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Vec<SolutionStep>)) {
        answer(self.0.solution(stop));
    }
}

fn find_solution(
    _: On<ShowSolution>,
    mut search: ResMut<SolutionSearch>,
    board: Res<Board>,
    workers: Res<Workers>,
) {
    if let Some(attempt) = board.puzzle() {
        search.0.start(board.revision(), FindSolution(attempt.exercise().clone()), &workers);
    }
}

/// Puts the solution's first stone on the board, once the solution has been found.
pub(super) fn receive_solution(mut search: ResMut<SolutionSearch>, mut board: BoardWriter) {
    let Some(steps) = search.0.answer(board.revision()) else { return };
    let Content::Puzzle(attempt) = board.content_mut() else { return };
    attempt.show_solution(steps);
    let event = BoardEvent::Placed(attempt.player());
    board.report(event);
    board.report(BoardEvent::Annotated);
}

fn step_solution(event: On<StepSolution>, mut board: BoardWriter) {
    let StepSolution(by) = *event;
    let Content::Puzzle(attempt) = board.content_mut() else { return };
    attempt.step_solution(by);
    let event = match attempt.last_stone() {
        Some((_, side)) if by > 0 => BoardEvent::Placed(side),
        _ => BoardEvent::Moved,
    };
    board.report(event);
}

fn cancel_search(mut search: ResMut<SolutionSearch>) {
    search.0.cancel();
}

fn shown_step<'a>(marker: &Marker<'a>) -> Option<&'a SolutionStep> {
    marker.board.puzzle()?.solution()?.step()
}

/// Keeps the game's own marks off the solution's stones, which get their numbers here.
fn prepare_marker(marker: &mut Marker) {
    let Some(step) = shown_step(marker) else { return };
    marker.labelled.extend(step.game.moves().iter().filter_map(|played| played.point));
    marker.is_win_bad = step.is_threat;
}

/// Numbers the solution's stones, and draws the lines that the latest one makes or spoils.
fn draw_solution(marker: &mut Marker) {
    let Some(step) = shown_step(marker) else { return };
    let Some(attempt) = marker.board.puzzle() else { return };
    let colors = marker.ui.colors;
    for run in &step.spoils {
        marker.band(&run.stones, colors.bad_mark);
    }
    let is_players_stone = step.game.to_move() != attempt.player();
    let color = if is_players_stone { colors.good_mark } else { colors.bad_mark };
    let threats = step.effect.makes.iter().filter(|run| run.strength >= Strength::OpenThree);
    for run in threats.filter(|_| !step.effect.wins) {
        marker.band(&run.stones, color);
    }

    if attempt.exercise().is_defence() && !step.is_threat {
        marker.badge(Shape::Tick, step.effect.point, colors.good_mark);
    }
    let own_moves = &step.game.moves()[attempt.exercise().game.moves().len()..];
    for (number, played) in (1_u32..).zip(own_moves) {
        if let Some(point) = played.point {
            marker.write(number.to_string(), point, Some(played.color));
        }
    }
}
