//! Judging each move of an exercise. A right move is answered with the longest defence.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{Exercise, Feedback, Judgement};
use wuzi_engine::Stop;
use wuzi_rules::{Game, Point};

use crate::game::board::{Board, BoardEvent, BoardWriter, Content, Mode};
use crate::learn::demo::Demo;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::time::{Now, Waker};
use crate::schedule::{Step, StepSystems};

/// The time that the player's stone is given to land, before it is answered.
const REPLY_DELAY: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    let start = start_judging.run_if(in_state(Mode::Exercise));
    app.init_resource::<Judging>()
        .add_systems(Step, start.in_set(StepSystems::React))
        .add_systems(OnExit(Mode::Exercise), cancel_judging);
}

/// The job that judges the player's last move.
#[derive(Resource, Default)]
pub(super) struct Judging {
    job: Job<JudgeMove>,
    started_at: Duration,
}

/// A request to judge a move in an exercise.
#[derive(Serialize, Deserialize)]
pub(super) struct JudgeMove {
    exercise: Exercise,
    /// The position before the move.
    game: Game,
    point: Point,
}

impl Request for JudgeMove {
    type Answer = Feedback;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Feedback)) {
        if let Some(feedback) = self.exercise.judge(&self.game, self.point, stop) {
            answer(feedback);
        }
    }
}

/// Starts to judge the last move, if it is the player's and has not been judged.
fn start_judging(
    mut judging: ResMut<Judging>,
    board: Res<Board>,
    now: Res<Now>,
    waker: Res<Waker>,
    workers: Res<Workers>,
) {
    let Some(attempt) = board.puzzle() else { return };
    let Some((point, color)) = board.last_stone() else { return };
    if color != attempt.player() || attempt.is_paused() || judging.job.is_for(board.revision()) {
        return;
    }
    let game = board.game_at(board.depth() - 1);
    let request = JudgeMove { exercise: attempt.exercise().clone(), game, point };
    judging.started_at = now.elapsed;
    judging.job.start(board.revision(), request, &workers);
    waker.after(REPLY_DELAY);
}

/// Applies the judgement to the exercise. If the job has failed, it takes the move back.
pub(super) fn receive_judgement(
    mut judging: ResMut<Judging>,
    mut demo: ResMut<Demo>,
    mut board: BoardWriter,
    waker: Res<Waker>,
) {
    let revision = board.revision();
    let waited = board.now.since(judging.started_at);
    if judging.job.is_running(revision) && waited < REPLY_DELAY {
        waker.after(REPLY_DELAY - waited);
        return;
    }
    let feedback = judging.job.answer(revision);
    let Content::Puzzle(attempt) = board.content_mut() else { return };
    if let Some(feedback) = feedback {
        attempt.apply_feedback(feedback.clone());
        let event = match feedback.judgement {
            Judgement::Right { .. } => BoardEvent::Placed(!attempt.player()),
            Judgement::Solved => BoardEvent::Solved,
            Judgement::Wrong { line } => {
                *demo = Demo::new(line, &board);
                BoardEvent::WrongAnswer
            }
            Judgement::Unsure | Judgement::Hopeless => BoardEvent::Annotated,
        };
        board.report(event);
    } else if judging.job.has_failed(revision) {
        attempt.take_back();
        board.report(BoardEvent::TakenBack);
    }
}

/// Stops the job when the player leaves the exercise.
fn cancel_judging(mut judging: ResMut<Judging>) {
    judging.job.cancel();
}
