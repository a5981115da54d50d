//! Solving a lesson or a puzzle: each move is judged, and a right one gets the longest defence.

use std::time::Duration;

use bevy::prelude::*;

use super::Demo;
use crate::app::board::{Board, BoardEvent, BoardWriter, Content};
use crate::app::job::{Job, Request, Workers};
use crate::app::time::{Now, Waker};
use crate::coach::{Judgement, Puzzle};
use crate::engine::Stop;
use crate::rules::{Game, Point};

/// Time for the player's stone to land before the answer.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Resource, Default)]
pub struct Judging {
    job: Job<Judge>,
    asked: Duration,
    judgement: Option<Judgement>,
}

impl Judging {
    /// What was said of the move on the board.
    pub fn judgement(&self, board: &Board) -> Option<&Judgement> {
        self.judgement.as_ref().filter(|_| self.job.is_for(board.revision()))
    }
}

/// A move in a puzzle, with the position before it.
struct Judge(&'static Puzzle, Game, Point);

impl Request for Judge {
    type Answer = Judgement;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Judgement)) {
        self.0.judge(&self.1, self.2, stop).into_iter().for_each(answer);
    }
}

pub(super) fn judge_move(
    mut judging: ResMut<Judging>,
    (board, now, waker, workers): (Res<Board>, Res<Now>, Res<Waker>, Res<Workers>),
) {
    if let (Some(attempt), Some((point, color))) = (board.puzzle(), board.last_stone())
        && color == attempt.solver()
        && !judging.job.is_for(board.revision())
    {
        let before = board.game_at(board.depth() - 1);
        (judging.asked, judging.judgement) = (now.elapsed, None);
        judging.job.start(board.revision(), Judge(attempt.puzzle(), before, point), &workers);
        waker.after(PAUSE);
    }
}

pub(super) fn hear_judgement(
    (mut judging, mut demo): (ResMut<Judging>, ResMut<Demo>),
    mut board: BoardWriter,
    waker: Res<Waker>,
) {
    let (revision, waited) = (board.revision(), board.now.since(judging.asked));
    if judging.job.is_running(revision) && waited < PAUSE {
        return waker.after(PAUSE - waited);
    }
    let judgement = judging.job.answer(revision);
    let Content::Puzzle(attempt) = board.content_mut() else { return };
    let event = match &judgement {
        Some(Judgement::Right { reply }) if attempt.play(*reply).is_ok() => {
            BoardEvent::Placed(!attempt.solver())
        }
        Some(Judgement::Wrong { line }) => {
            *demo = Demo::new(line, None, &board);
            BoardEvent::WrongAnswer
        }
        Some(Judgement::Solved) => BoardEvent::Solved(attempt.puzzle()),
        None if judging.job.has_failed(revision) => {
            attempt.take_back();
            BoardEvent::TakenBack
        }
        _ => return,
    };
    judging.judgement = judgement;
    board.report(event);
}
