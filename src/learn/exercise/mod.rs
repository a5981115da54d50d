//! Solving an exercise: the player's moves, taking them back, the solution, and a run's clock.

mod judging;
mod panel;
mod run;
mod solution;

use bevy::prelude::*;
use wuzi_coach::{Attempt, Round};

use super::AnswerSystems;
use crate::game::board::{Board, BoardEvent, BoardWriter, Content, Mode};
use crate::game::feedback::PlaySound;
use crate::game::input::Place;
use crate::platform::job::WorkerJob;
use crate::platform::speaker::Cue;
use crate::schedule::Step;

pub(super) fn plugin(app: &mut App) {
    let writers = (run::advance_run, judging::receive_judgement, solution::receive_solution)
        .chain()
        .distributive_run_if(in_state(Mode::Exercise));
    app.add_plugins((judging::plugin, panel::plugin, run::plugin, solution::plugin))
        .add_systems(Step, writers.in_set(AnswerSystems::Judgement))
        .add_observer(sound_stars)
        .add_observer(play_move.run_if(in_state(Mode::Exercise)))
        .add_observer(take_back.run_if(in_state(Mode::Exercise)));
}

pub(super) fn engine_jobs() -> Vec<WorkerJob> {
    vec![WorkerJob::of::<judging::JudgeMove>(), WorkerJob::of::<solution::FindSolution>()]
}

/// Takes back the player's moves in an exercise.
#[derive(Event, Clone, Copy)]
enum TakeBack {
    OneMove,
    All,
}

/// Plays the player's move. After a wrong move, a click on any point takes that back instead.
fn play_move(place: On<Place>, mut board: BoardWriter, mut commands: Commands) {
    if board.puzzle().is_some_and(may_try_again) {
        commands.trigger(TakeBack::OneMove);
        return;
    }
    let Place(point) = *place;
    board.place_outside_game(point);
}

/// Plays a star's sound when a round's ending opens, if the round has earned any.
fn sound_stars(event: On<BoardEvent>, board: Res<Board>, mut commands: Commands) {
    let has_stars = board.puzzle().is_some_and(|attempt| attempt.is_over() && attempt.stars() > 0);
    if matches!(*event, BoardEvent::Opened) && has_stars {
        commands.trigger(PlaySound(Cue::Star));
    }
}

/// Says whether the move on the board is wrong, and can be taken back. A run allows one try.
fn may_try_again(attempt: &Attempt) -> bool {
    attempt.is_wrong() && attempt.round != Round::Run && !attempt.is_over()
}

/// Takes back the player's last move, or all of them.
fn take_back(event: On<TakeBack>, mut board: BoardWriter) {
    let Content::Puzzle(attempt) = board.content_mut() else { return };
    match *event {
        TakeBack::OneMove => attempt.take_back(),
        TakeBack::All => attempt.start_again(),
    }
    board.report(BoardEvent::TakenBack);
}
