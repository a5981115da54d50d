//! Reviewing a game: a label, a chance and a better move for each of its moves.
//!
//! `record` divides a record into its `opening` and its stretches of play. For each stretch the
//! `reviewer` shares out the time, the `examiner` searches one position at a time, and
//! `game_analysis` turns what was found into labels. [`ReviewedMove`] and [`Summary`] read a review
//! back from the record that it was written into.

mod examiner;
mod game_analysis;
mod labels;
mod opening;
mod positions;
mod record;
mod reviewed_move;
mod reviewer;
mod summary;

use std::time::Duration;

use wuzi_engine::Stop;

pub(crate) use labels::label_for;
pub use opening::{OpeningStep, StepAction};
pub use record::RecordReview;
pub use reviewed_move::{ReviewedMove, reviewed_moves};
pub use reviewer::least_review_time;
pub use summary::Summary;

/// The time for each move that reviews 50 moves in about 8 seconds.
pub const REVIEW_TIME: Duration = Duration::from_millis(160);

/// Reviews a game, or a record's main line with the steps of its opening rule.
///
/// It takes at most `per_move` for each move, whatever the number of threads. A move that it has no
/// time for is marked as undecided, and a review that is stopped is empty. `progress` is told the
/// part done, from 0 to 1.
pub fn review<T: Reviewable>(
    subject: &T,
    per_move: Duration,
    threads: usize,
    stop: &Stop,
    mut progress: impl FnMut(f32),
) -> T::Review {
    subject.review_within(per_move, threads, stop, &mut progress)
}

/// Something that [`review`] takes. A `Game` gives a `MoveReview` for each move up to its end, and
/// a `Record` gives a [`RecordReview`].
pub trait Reviewable {
    type Review;

    /// Does the work of [`review`], which describes the arguments.
    fn review_within(
        &self,
        per_move: Duration,
        threads: usize,
        stop: &Stop,
        progress: &mut dyn FnMut(f32),
    ) -> Self::Review;
}
