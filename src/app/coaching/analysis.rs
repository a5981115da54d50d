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
    pub is_on: bool,
    /// The best first.
    pub candidates: Vec<Candidate>,
    job: Job<FindCandidates>,
}

impl Analysis {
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
    (analysis.is_on, *demo) = (analyse.0, Demo::default());
    super::mark_helped(&mut board);
}

pub(super) fn run_analysis(
    mut analysis: ResMut<Analysis>,
    (board, workers, in_view): (Res<Board>, Res<Workers>, InView),
) {
    let (Analysis { is_on, candidates, job }, revision) = (&mut *analysis, board.revision());
    *is_on &= board.replay().is_some() && !job.has_failed(revision);
    if !*is_on || !in_view.shows_board() || board.game().outcome().is_some() {
        candidates.clear();
        job.cancel();
    } else if !job.is_for(revision) {
        candidates.clear();
        job.start(revision, FindCandidates(board.game().clone()), &workers);
    } else if let Some(found) = job.answer(revision) {
        *candidates = found;
    }
}
