//! Threats, hints, review, analysis and puzzles, as facts for the window and the command line to
//! put into words.

mod analysis;
mod attempt;
mod calibrate;
mod chance;
mod examine;
mod examples;
mod explain;
mod findings;
mod hint;
mod judge;
mod marks;
mod mine;
mod opening;
mod proof;
mod puzzle;
mod remark;
mod replay;
mod review;
mod shapes;
mod verdict;

pub use analysis::{Candidate, analyse};
pub(crate) use attempt::{Attempt, course};
pub(crate) use calibrate::calibrate;
pub(crate) use examples::{rule_examples, sample_game};
pub use explain::{Advice, Explanation, Instead, advice, explain};
pub(crate) use findings::{Findings, ReviewedMove, review_record, reviewed_moves};
pub use hint::{Hint, Reason, hint};
pub use judge::Judgement;
pub(crate) use marks::Marks;
pub(crate) use mine::mine;
pub use puzzle::{Puzzle, PuzzleKind, Topic, lessons, puzzles};
pub(crate) use remark::Remark;
pub use review::{REVIEW_TIME, review};
pub use shapes::{Shape, Threat, ThreatKind, threats};

pub use crate::compat::comment;
