//! Reviewing the main line in the background: by itself when a game ends, and on request.
//!
//! A finished game shows only its `moment`. The whole review is in the game's replay.

mod actions;
mod card;
mod commentary;
mod graph;
mod moment;
mod remark;

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::{REVIEW_TIME, RecordReview};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_study::Seek;

pub(super) use self::commentary::Commentary;
use super::AnswerSystems;
use crate::game::board::{Board, BoardWriter, Content};
use crate::game::win::Phase;
use crate::platform::job::{Job, Request, WorkerJob, Workers};
use crate::schedule::Step;

/// A long game gets less time for each move, so that its review takes no longer than this.
const MAX_REVIEW_TIME: Duration = Duration::from_secs(30);
/// Each move gets at least this time, however long the game is.
const MIN_TIME_PER_MOVE: Duration = Duration::from_millis(10);
/// The progress bar moves in this many steps, since each one costs a frame.
const PROGRESS_STEPS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((card::plugin, commentary::plugin, moment::plugin))
        .init_resource::<Review>()
        .add_observer(review_on_request)
        .add_observer(open_review)
        // The moment is asked for first, so that it never waits for a worker.
        .add_systems(OnEnter(Phase::GameOver), (moment::start_search, review_finished_game).chain())
        .add_systems(Step, receive_review.in_set(AnswerSystems::Review));
}

pub(super) fn engine_jobs() -> Vec<WorkerJob> {
    vec![WorkerJob::of::<ReviewGame>(), WorkerJob::of::<moment::FindMoment>()]
}

/// Asks for a review of the game on the board.
#[derive(Event, Clone)]
struct StartReview;

/// Opens the whole review of the finished game on the board.
#[derive(Event, Clone)]
struct OpenReview;

/// The job that reviews the game on the board. Its findings are written into the game's record.
#[derive(Resource, Default)]
struct Review {
    job: Job<ReviewGame, Option<u64>>,
    progress: f32,
}

impl Review {
    /// Returns the share of the review that is done, or `None` if no review is running.
    fn progress(&self, board: &Board) -> Option<f32> {
        self.job.is_running(job_key(board)).then_some(self.progress)
    }

    fn start(&mut self, board: &Board, workers: &Workers) {
        let record = board.original().clone();
        let threads = workers.runner.search_threads();
        self.job.start(job_key(board), ReviewGame { record, threads }, workers);
        self.progress = 0.0;
    }
}

/// Returns the board's id, or `None` while its game is in play, so that undo makes a review stale.
fn job_key(board: &Board) -> Option<u64> {
    let is_in_play = board.live().is_some() && !board.is_game_over();
    if is_in_play { None } else { Some(board.id()) }
}

/// Returns the time that a review of this game spends on each move.
pub(super) fn time_per_move(record: &Record) -> Duration {
    let move_count = record.main_moves().count().max(1) as u32;
    (MAX_REVIEW_TIME / move_count).clamp(MIN_TIME_PER_MOVE, REVIEW_TIME)
}

/// A request to review a game's main line.
#[derive(Serialize, Deserialize)]
struct ReviewGame {
    record: Record,
    threads: usize,
}

/// What a review reports while it runs, and at its end.
#[derive(Serialize, Deserialize)]
enum Report {
    /// This share of the review is done.
    Progress(f32),
    Done(RecordReview),
}

impl Request for ReviewGame {
    type Answer = Report;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Report)) {
        let mut reported = 0.0;
        let report_progress = |done: f32| {
            if done - reported >= 1.0 / PROGRESS_STEPS {
                reported = done;
                answer(Report::Progress(done));
            }
        };
        let per_move = time_per_move(&self.record);
        let findings = coach::review(&self.record, per_move, self.threads, stop, report_progress);
        answer(Report::Done(findings));
    }
}

/// Starts the review that the player has asked for. It counts as help in a game that is not over.
fn review_on_request(
    _: On<StartReview>,
    mut review: ResMut<Review>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    review.start(&board, &workers);
    board.mark_helped();
}

/// Opens the game's replay at the move that lost it, or until that is known, at the moment.
fn open_review(_: On<OpenReview>, mut board: BoardWriter, moment: Res<moment::GameMoment>) {
    let depth = board.turning_point().or(moment.number(&board)).unwrap_or(board.depth());
    board.seek(Seek::MainDepth(depth.min(board.depth())));
}

/// Starts to review a game that is over, unless that has been started or done before.
fn review_finished_game(mut review: ResMut<Review>, board: Res<Board>, workers: Res<Workers>) {
    if !review.job.is_for(job_key(&board)) && !board.is_reviewed() {
        review.start(&board, &workers);
    }
}

/// Notes the review's progress, and writes its findings into the game once it is done.
fn receive_review(mut review: ResMut<Review>, mut board: BoardWriter) {
    match review.job.answer(job_key(&board)) {
        Some(Report::Progress(done)) => review.progress = done,
        Some(Report::Done(findings)) => write_findings(&findings, &mut board),
        None => {}
    }
}

/// Writes a review into the game on the board. A replay shares its id with the live game that it
/// was opened from, so both of them get it.
fn write_findings(findings: &RecordReview, board: &mut BoardWriter) {
    let reviewed_id = board.id();
    board.annotate(|id, content| {
        if id != reviewed_id {
            return;
        }
        match content {
            Content::Live(game) => game.annotate(|record| findings.write_into(record)),
            Content::Replay(replay) => replay.annotate(|record| findings.write_into(record)),
            Content::Preview(_) | Content::Editor(_) | Content::Puzzle(_) | Content::Lesson(_) => {}
        }
    });
}
