//! Solving a lesson or a puzzle: each move is judged, and a right one gets the longest defence.

use std::time::Duration;

use bevy::prelude::*;

use super::Demo;
use super::progress::Progress;
use crate::app::board::{Board, Mode};
use crate::app::job::Job;
use crate::app::sound::Cue;
use crate::app::time::{Now, Waker};
use crate::app::turn::Request;
use crate::coach::{Judgement, Puzzle, lessons, puzzles};

/// Time for the player's stone to land before the answer.
const PAUSE: Duration = Duration::from_millis(350);

/// The lessons, and then the puzzles.
pub fn course() -> impl Iterator<Item = &'static Puzzle> {
    lessons().iter().chain(puzzles())
}

#[derive(Resource, Default)]
pub struct Solving {
    /// The place in the [`course`].
    pub index: usize,
    /// The position after the move that is being judged, or has been.
    revision: u64,
    judging: Option<(Duration, Job<Option<Judgement>>)>,
    judgement: Option<Judgement>,
}

impl Solving {
    pub fn new(index: usize) -> Self {
        Self { index, ..default() }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        course().nth(self.index).expect("only puzzles of the course are opened")
    }

    /// What was said of the move on the board.
    pub fn judgement(&self, board: &Board) -> Option<&Judgement> {
        self.judgement.as_ref().filter(|_| self.revision == board.revision())
    }
}

pub(super) fn judge_move(
    mut solving: ResMut<Solving>,
    board: Res<Board>,
    now: Res<Now>,
    waker: Res<Waker>,
) {
    if solving.revision == board.revision() {
        return;
    }
    *solving = Solving { revision: board.revision(), ..Solving::new(solving.index) };
    let own_move = board
        .last_stone()
        .filter(|&(_, side)| board.mode() == Mode::Puzzle && board.is_human(side));
    let Some((point, _)) = own_move else { return };
    let (puzzle, mut before) = (solving.puzzle(), board.game().clone());
    before.undo();
    let job = Job::start(&waker, move |stop| puzzle.judge(&before, point, stop));
    solving.judging = Some((now.elapsed, job));
    waker.after(PAUSE);
}

pub(super) fn hear_judgement(
    (mut solving, mut progress, mut demo): (ResMut<Solving>, ResMut<Progress>, ResMut<Demo>),
    (mut requests, mut cues): (MessageWriter<Request>, MessageWriter<Cue>),
    (now, waker): (Res<Now>, Res<Waker>),
) {
    let Some((since, job)) = &solving.judging else { return };
    if let Some(wait) = PAUSE.checked_sub(now.since(*since)) {
        return waker.after(wait);
    }
    let Some(judgement) = job.poll() else { return };
    match &judgement {
        Some(Judgement::Right { reply }) => {
            requests.write(Request::Reply { revision: solving.revision, point: *reply });
        }
        Some(Judgement::Wrong { line }) => {
            *demo = Demo {
                began: Some((solving.revision, now.elapsed)),
                ..Demo::new(line.clone(), None)
            };
            cues.write(Cue::Refuse);
        }
        Some(Judgement::Solved) => {
            progress.solved.insert(solving.puzzle().id().into());
            cues.write(Cue::Win);
        }
        None => {}
    }
    (solving.judging, solving.judgement) = (None, judgement);
}
