//! Threats, hints, review, analysis and puzzles, as facts for the window and the command line to
//! put into words.

mod analysis;
#[cfg(feature = "gui")]
mod attempt;
mod calibrate;
mod chance;
#[cfg(feature = "gui")]
mod examples;
mod explain;
mod findings;
mod hint;
mod judge;
#[cfg(feature = "gui")]
mod marks;
mod mine;
mod proof;
mod puzzle;
#[cfg(feature = "gui")]
mod remark;
mod review;
mod shapes;
mod verdict;

pub use analysis::{Candidate, analyse};
pub(crate) use calibrate::calibrate;
pub use explain::{Advice, Explanation, Instead, advice, explain};
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use findings::Findings;
pub(crate) use findings::{ReviewedMove, review_record, reviewed_moves};
pub use hint::{Hint, Reason, hint};
pub use judge::Judgement;
pub(crate) use mine::mine;
pub use puzzle::{Puzzle, PuzzleKind, Topic, lessons, puzzles};
pub use review::{REVIEW_TIME, review};
pub use shapes::{Shape, Threat, ThreatKind, threats};
#[cfg(feature = "gui")]
pub(crate) use {
    attempt::{Attempt, course},
    examples::{rule_examples, sample_game},
    marks::Marks,
    remark::Remark,
};

pub use crate::compat::comment;
