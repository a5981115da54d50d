//! Reviewing the main line in the background: by itself when a game ends, and on request.

pub mod card;
pub mod remark;

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::{REVIEW_TIME, RecordReview};
use wuzi_engine::Stop;
use wuzi_record::Record;

use crate::game::board::{Board, BoardWriter, Content};
use crate::platform::job::{Job, Request, Workers};

/// A very long game gets less time for each move, within reason.
const LONGEST_REVIEW: Duration = Duration::from_secs(30);
const SHORTEST_LOOK: Duration = Duration::from_millis(10);
/// The progress bar moves in this many steps: each one costs a frame.
const PROGRESS_STEPS: f32 = 12.0;

#[derive(Event, Clone)]
pub struct StartReview;

#[derive(Resource, Default)]
pub struct Review {
    job: Job<ReviewGame, Option<u64>>,
    progress: f32,
}

/// The board's id, or none while its game is in play: undo makes a review stale.
fn key(board: &Board) -> Option<u64> {
    (board.live().is_none() || board.is_game_over()).then_some(board.id())
}

impl Review {
    /// The part done, while a review runs.
    pub fn progress(&self, board: &Board) -> Option<f32> {
        self.job.is_running(key(board)).then_some(self.progress)
    }

    fn start(&mut self, board: &Board, workers: &Workers) {
        let (record, threads) = (board.original().clone(), workers.runner.search_threads());
        self.job.start(key(board), ReviewGame { record, threads }, workers);
        self.progress = 0.0;
    }
}

pub fn time_for_each_move(record: &Record) -> Duration {
    let share = LONGEST_REVIEW / record.main_moves().count().max(1) as u32;
    share.clamp(SHORTEST_LOOK, REVIEW_TIME)
}

#[derive(Serialize, Deserialize)]
pub struct ReviewGame {
    record: Record,
    threads: usize,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Progress(f32),
    Done(RecordReview),
}

impl Request for ReviewGame {
    type Answer = Report;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Report)) {
        let (per_move, mut shown) = (time_for_each_move(&self.record), 0.0);
        let progress = |done: f32| {
            if done - shown >= 1.0 / PROGRESS_STEPS {
                shown = done;
                answer(Report::Progress(done));
            }
        };
        let findings = coach::review(&self.record, per_move, self.threads, stop, progress);
        answer(Report::Done(findings));
    }
}

pub fn start_review(
    _: On<StartReview>,
    mut review: ResMut<Review>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    review.start(&board, &workers);
    board.mark_helped();
}

pub fn review_finished_game(
    mut review: ResMut<Review>,
    (board, workers): (Res<Board>, Res<Workers>),
) {
    if !review.job.is_for(key(&board)) && !board.is_reviewed() {
        review.start(&board, &workers);
    }
}

pub fn hear_review(mut review: ResMut<Review>, mut board: BoardWriter) {
    let reviewed = board.id();
    match review.job.answer(key(&board)) {
        Some(Report::Progress(done)) => review.progress = done,
        Some(Report::Done(findings)) => board.annotate(|id, content| match content {
            _ if id != reviewed => {}
            Content::Live(game) => game.annotate(|record| findings.write_into(record)),
            Content::Replay(replay) => replay.annotate(|record| findings.write_into(record)),
            Content::Preview(_) | Content::Editor(_) | Content::Puzzle(_) => {}
        }),
        None => {}
    }
}
