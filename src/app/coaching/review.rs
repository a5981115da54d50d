//! Reviewing the main line in the background: by itself when a game ends, and on request.

use std::time::Duration;

use bevy::prelude::*;

use super::Demo;
use super::insight::Remark;
use crate::app::board::{Board, Findings, Mode};
use crate::app::job::{Job, search_threads};
use crate::app::storage::Storage;
use crate::app::time::Waker;
use crate::app::turn::Request;
use crate::coach::{self, Explanation, REVIEW_TIME};
use crate::record::MoveReview;

/// A very long game gets less time for each move, within reason.
const LONGEST_REVIEW: Duration = Duration::from_secs(30);
const SHORTEST_LOOK: Duration = Duration::from_millis(10);
/// The progress bar moves in this many steps: each one costs a frame.
const PROGRESS_STEPS: f32 = 12.0;

enum Report {
    Progress(f32),
    Done(Findings),
}

#[derive(Resource, Default)]
pub struct Reviewing {
    /// The game that it is about, and whether that game was over.
    subject: (u64, bool),
    job: Option<Job<Report>>,
    progress: f32,
}

impl Reviewing {
    /// The part done, while a review runs.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|_| self.progress)
    }

    fn start(board: &Board, waker: &Waker) -> Self {
        let game = board.original().final_position();
        let skipped = board.original().main_moves().count() - game.moves().len();
        let job = Job::stream(waker, move |stop, report| {
            let share = LONGEST_REVIEW / game.moves().len().max(1) as u32;
            let threads = search_threads();
            let mut shown = 0.0;
            let progress = |done: f32| {
                if done - shown >= 1.0 / PROGRESS_STEPS {
                    shown = done;
                    report(Report::Progress(done));
                }
            };
            let per_move = share.clamp(SHORTEST_LOOK, REVIEW_TIME);
            let reviews: Vec<MoveReview> = coach::review(&game, per_move, threads, stop, progress);
            let moves = game.moves().iter().copied().zip(reviews).collect();
            report(Report::Done(Findings { skipped, moves }));
        });
        Self { subject: (board.sitting(), board.finish().is_some()), job: Some(job), progress: 0.0 }
    }
}

pub fn start_review(world: &mut World) {
    world.insert_resource(Reviewing::start(world.resource(), world.resource()));
    world.write_message(Request::MarkHinted);
}

pub(super) fn review_finished_game(
    mut reviewing: ResMut<Reviewing>,
    board: Res<Board>,
    waker: Res<Waker>,
) {
    let (is_live, is_over) = (board.mode() == Mode::Play, board.finish().is_some());
    if reviewing.subject.0 != board.sitting() || (is_live && !is_over) {
        *reviewing = Reviewing::default();
    }
    if is_live && is_over && reviewing.subject != (board.sitting(), true) && !board.is_reviewed() {
        *reviewing = Reviewing::start(&board, &waker);
    }
}

pub(super) fn hear_review(
    mut reviewing: ResMut<Reviewing>,
    mut requests: MessageWriter<Request>,
    (board, storage): (Res<Board>, Res<Storage>),
) {
    match reviewing.job.as_ref().and_then(Job::poll) {
        Some(Report::Progress(done)) => reviewing.progress = done,
        Some(Report::Done(findings)) => {
            reviewing.job = None;
            // A live game saves itself; one in a replay is filed here, if it is one of ours.
            let is_ours = board.original().info.id.is_some() && !storage.is_shared();
            if board.mode() != Mode::Play && is_ours {
                let mut reviewed = board.original().clone();
                findings.write_into(&mut reviewed);
                storage.file_game(reviewed.into());
            }
            requests.write(Request::Annotate(findings));
        }
        None => {}
    }
}

impl Remark {
    /// The line that shows what was wrong, and the depth of the position that it starts from.
    pub fn demonstration(&self) -> Option<(usize, Demo)> {
        let is_miss = matches!(
            self.explanation,
            Explanation::MissedFive { .. } | Explanation::MissedWin { .. }
        );
        let review = &self.review;
        let (depth, line) =
            if (is_miss || review.refutation.is_empty()) && !review.missed_win.is_empty() {
                (self.depth - 1, &review.missed_win)
            } else {
                (self.depth, &review.refutation)
            };
        (!line.is_empty()).then(|| (depth, Demo::new(line.clone(), Some(self.depth))))
    }
}
