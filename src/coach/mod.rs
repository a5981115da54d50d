//! Threats, hints, review, analysis and puzzles, as facts for the window and the command line to
//! put into words.

mod analysis;
mod attempt;
mod calibrate;
mod cause;
mod chance;
mod deed;
mod defences;
mod drill;
mod estimate;
mod examine;
mod examples;
mod exercise;
mod explain;
mod fault;
mod findings;
mod hint;
mod holding;
mod idea;
mod judge;
mod lesson;
mod marks;
mod mine;
mod mistake;
mod opening;
mod opening_review;
#[cfg(test)]
mod opening_tests;
mod proof;
mod puzzle;
mod replay;
mod review;
mod reviewed;
mod shapes;
#[cfg(test)]
mod soundness_tests;
mod summary;
mod verdict;
mod why;

pub(crate) use analysis::{BRIEF_ANALYSIS, Line, MOST_LINES, Question, Reading};
pub use analysis::{Candidate, analyse};
pub(crate) use attempt::{Attempt, Round};
pub(crate) use calibrate::calibrate;
pub(crate) use deed::foul_lines;
pub use deed::{Deed, Run, Strength};
pub use defences::{Defence, Defences, defences};
pub(crate) use drill::{Drill, answers, drill};
pub(crate) use estimate::estimate;
#[cfg(test)]
pub(crate) use examples::position_of;
pub(crate) use examples::{rule_examples, sample_game};
pub(crate) use exercise::{Aim, Exercise, Origin, Verdict};
pub use explain::explain;
pub use fault::Fault;
pub(crate) use findings::{Findings, review_record};
pub use hint::{Hint, Reason, hint};
pub(crate) use idea::{Difficulty, Idea, Rated, rated, rated_with_id};
pub use judge::Judgement;
pub(crate) use lesson::{POSITIONS, course};
pub use lesson::{Topic, lessons};
pub(crate) use marks::{Danger, Marks, urgent_threats};
pub(crate) use mine::mine;
pub(crate) use mistake::mistakes;
pub(crate) use opening::{OpeningStep, StepAction};
pub(crate) use puzzle::rows;
pub use puzzle::{Puzzle, PuzzleKind, puzzles};
pub(crate) use review::least_review_time;
pub use review::{REVIEW_TIME, review};
pub(crate) use reviewed::{ReviewedMove, reviewed_moves};
pub use shapes::{Shape, Threat, ThreatKind, threats};
pub(crate) use summary::Summary;
pub use why::Why;
pub(crate) use why::better_line;
