//! The best three moves in a replay, updating live for as long as the player looks.

use bevy::prelude::*;

use crate::app::board::{Board, Mode};
use crate::app::job::Job;
use crate::app::time::Waker;
use crate::app::turn::Attention;
use crate::coach::{self, Candidate};

#[derive(Resource, Default)]
pub struct Analysis {
    pub is_on: bool,
    /// The best first.
    pub candidates: Vec<Candidate>,
    search: Option<(u64, Job<Vec<Candidate>>)>,
}

impl Analysis {
    /// The id of a candidate's row in the panel.
    pub fn row_id(index: usize) -> String {
        format!("candidate/{index}")
    }
}

pub(super) fn run_analysis(
    mut analysis: ResMut<Analysis>,
    (board, waker, attention): (Res<Board>, Res<Waker>, Attention),
) {
    analysis.is_on &= board.mode() == Mode::Replay;
    let is_wanted = analysis.is_on && attention.is_on_board() && board.game().outcome().is_none();
    match &analysis.search {
        Some((revision, job)) if is_wanted && *revision == board.revision() => {
            if let Some(candidates) = job.poll() {
                analysis.candidates = candidates;
            }
        }
        _ => {
            analysis.candidates.clear();
            analysis.search = is_wanted.then(|| {
                let game = board.game().clone();
                (
                    board.revision(),
                    Job::stream(&waker, move |stop, report| coach::analyse(&game, stop, report)),
                )
            });
        }
    }
}
