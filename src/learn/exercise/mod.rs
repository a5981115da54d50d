//! Solving an exercise: each move is judged, and a right one gets the longest defence.

pub mod panel;

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{Attempt, Exercise, Feedback, Judgement};
use wuzi_engine::Stop;
use wuzi_rules::{Game, IllegalMoveError, Point};

use super::demo::Demo;
use crate::game::board::{Board, BoardEvent, BoardWriter, Content};
use crate::game::input::Place;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::time::{Now, Waker};

/// Time for the player's stone to land before the answer.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Resource, Default)]
pub struct Judging {
    job: Job<Judge>,
    asked: Duration,
}

/// A move in an exercise, with the position before it.
#[derive(Serialize, Deserialize)]
pub struct Judge(Exercise, Game, Point);

impl Request for Judge {
    type Answer = Feedback;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Feedback)) {
        self.0.judge(&self.1, self.2, stop).into_iter().for_each(answer);
    }
}

pub fn judge_move(
    mut judging: ResMut<Judging>,
    (board, now, waker, workers): (Res<Board>, Res<Now>, Res<Waker>, Res<Workers>),
) {
    if let (Some(attempt), Some((point, color))) = (board.puzzle(), board.last_stone())
        && color == attempt.player()
        && !judging.job.is_for(board.revision())
    {
        let request = Judge(attempt.exercise().clone(), board.game_at(board.depth() - 1), point);
        judging.asked = now.elapsed;
        judging.job.start(board.revision(), request, &workers);
        waker.after(PAUSE);
    }
}

pub fn hear_judgement(
    (mut judging, mut demo): (ResMut<Judging>, ResMut<Demo>),
    mut board: BoardWriter,
    waker: Res<Waker>,
) {
    let (revision, waited) = (board.revision(), board.now.since(judging.asked));
    if judging.job.is_running(revision) && waited < PAUSE {
        return waker.after(PAUSE - waited);
    }
    let verdict = judging.job.answer(revision);
    let Content::Puzzle(attempt) = board.content_mut() else { return };
    let event = match verdict {
        Some(verdict) => {
            attempt.apply_feedback(verdict.clone());
            match verdict.judgement {
                Judgement::Right { .. } => BoardEvent::Placed(!attempt.player()),
                Judgement::Solved => BoardEvent::Solved,
                Judgement::Wrong { line } => {
                    *demo = Demo::new(line, &board);
                    BoardEvent::WrongAnswer
                }
                Judgement::Unsure | Judgement::Hopeless => BoardEvent::Annotated,
            }
        }
        None if judging.job.has_failed(revision) => {
            attempt.take_back();
            BoardEvent::TakenBack
        }
        None => return,
    };
    board.report(event);
}

/// Takes back the player's moves in an exercise.
#[derive(Event, Clone, Copy)]
pub enum TakeBack {
    OneMove,
    All,
}

pub fn take_back(asked: On<TakeBack>, mut board: BoardWriter) {
    if let Content::Puzzle(attempt) = board.content_mut() {
        match *asked {
            TakeBack::OneMove => attempt.take_back(),
            TakeBack::All => attempt.start_again(),
        }
        board.report(BoardEvent::TakenBack);
    }
}

/// Plays the player's move. After a wrong one, any point takes that back instead.
pub fn play_move(place: On<Place>, mut board: BoardWriter, mut commands: Commands) {
    if board.puzzle().is_some_and(Attempt::is_wrong) {
        commands.trigger(TakeBack::OneMove);
        return;
    }
    board.place_with(place.0, |content| match content {
        Content::Puzzle(attempt) => attempt.play(place.0),
        _ => Err(IllegalMoveError::GameOver),
    });
}
