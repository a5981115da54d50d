//! The best three moves in a replay, updating live for as long as the player looks.

use bevy::prelude::*;

use super::Demo;
use crate::app::board::{Board, BoardWriter};
use crate::app::job::{Job, Request, Workers};
use crate::app::navigation::InView;
use crate::coach::{self, Candidate};
use crate::engine::Stop;
use crate::rules::Game;

/// Turns the analysis on or off.
#[derive(Event, Clone)]
pub struct Analyse(pub bool);

#[derive(Resource, Default)]
pub struct Analysis {
    /// The board that it was turned on for.
    board_id: Option<u64>,
    /// The best first.
    pub candidates: Vec<Candidate>,
    job: Job<FindCandidates>,
}

impl Analysis {
    pub fn is_on(&self) -> bool {
        self.board_id.is_some()
    }

    /// The id of a candidate's row in the panel.
    pub fn row_id(index: usize) -> String {
        format!("candidate/{index}")
    }
}

struct FindCandidates(Game);

impl Request for FindCandidates {
    type Answer = Vec<Candidate>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Vec<Candidate>)) {
        coach::analyse(&self.0, stop, answer);
    }
}

pub(super) fn switch_analysis(
    analyse: On<Analyse>,
    (mut analysis, mut demo): (ResMut<Analysis>, ResMut<Demo>),
    mut board: BoardWriter,
) {
    (analysis.board_id, *demo) = (analyse.0.then_some(board.id()), Demo::default());
    if analyse.0 {
        super::mark_helped(&mut board);
    }
}

pub(super) fn run_analysis(
    mut analysis: ResMut<Analysis>,
    (board, workers, in_view): (Res<Board>, Res<Workers>, InView),
) {
    let (Analysis { board_id, candidates, job }, revision) = (&mut *analysis, board.revision());
    board_id
        .take_if(|id| *id != board.id() || board.replay().is_none() || job.has_failed(revision));
    if board_id.is_none() || !in_view.shows_board() || board.game().outcome().is_some() {
        candidates.clear();
        job.cancel();
    } else if !job.is_for(revision) {
        candidates.clear();
        job.start(revision, FindCandidates(board.game().clone()), &workers);
    } else if let Some(found) = job.answer(revision) {
        *candidates = found;
    }
}
