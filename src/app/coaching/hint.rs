//! A good move, on request.

use bevy::prelude::*;

use super::puzzle::Solving;
use crate::app::board::{Board, Mode};
use crate::app::job::Job;
use crate::app::time::Waker;
use crate::app::turn::Request;
use crate::app::view::Viewport;
use crate::coach::{self, Reason};
use crate::rules::Point;

/// In a puzzle the reason would give the rest away.
pub type Advice = (Point, Option<Reason>);

/// The hint for one position.
#[derive(Resource, Default)]
pub struct Hinting {
    revision: u64,
    job: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
}

impl Hinting {
    pub fn is_thinking(&self, board: &Board) -> bool {
        self.revision == board.revision() && self.job.is_some()
    }

    pub fn advice(&self, board: &Board) -> Option<Advice> {
        self.advice.filter(|_| self.revision == board.revision())
    }
}

pub fn can_ask(board: &Board) -> bool {
    board.awaits_stone() && board.swap2_stage().is_none()
}

pub fn ask(world: &mut World) {
    let (board, hinting) = (world.resource::<Board>(), world.resource::<Hinting>());
    if let Some((point, _)) = hinting.advice(board) {
        return world.resource_mut::<Viewport>().reveal(point);
    }
    if hinting.is_thinking(board) {
        return;
    }
    let puzzle = (board.mode() == Mode::Puzzle).then(|| world.resource::<Solving>().puzzle());
    let game = board.game().clone();
    let job = Job::start(world.resource::<Waker>(), move |stop| match puzzle {
        Some(puzzle) => puzzle.next_move(&game, stop).map(|point| (point, None)),
        None => coach::hint(&game, stop).map(|hint| (hint.point, Some(hint.reason))),
    });
    world.insert_resource(Hinting { revision: board.revision(), job: Some(job), advice: None });
}

pub(super) fn hear_hint(
    mut hinting: ResMut<Hinting>,
    mut viewport: ResMut<Viewport>,
    mut requests: MessageWriter<Request>,
    board: Res<Board>,
) {
    if hinting.revision != board.revision() {
        hinting.job = None;
    }
    let Some(advice) = hinting.job.as_ref().and_then(Job::poll) else { return };
    (hinting.job, hinting.advice) = (None, advice);
    if let Some((point, _)) = advice {
        viewport.reveal(point);
        requests.write(Request::MarkHinted);
    }
}
