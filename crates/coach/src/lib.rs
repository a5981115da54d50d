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
pub mod progress;
mod proof;
mod puzzle;
mod replay;
mod review;
mod reviewed;
mod shapes;
#[cfg(test)]
mod soundness_tests;
mod summary;
pub mod text;
mod verdict;
mod why;

pub use analysis::{BRIEF_ANALYSIS, Line, MOST_LINES, Question, Reading};
pub use analysis::{Candidate, analyse};
pub use attempt::{Attempt, Round};
pub use calibrate::calibrate;
pub use deed::foul_lines;
pub use deed::{Deed, Run, Strength};
pub use defences::{Defence, Defences, defences};
pub use drill::{Drill, answers, drill};
pub use estimate::estimate;
#[cfg(test)]
pub use examples::position_of;
pub use examples::{rule_examples, sample_game};
pub use exercise::{Aim, Exercise, Origin, Verdict};
pub use explain::explain;
pub use fault::Fault;
pub use findings::{Findings, review_record};
pub use hint::{Hint, Reason, hint};
pub use idea::{Difficulty, Idea, Rated, rated, rated_with_id};
pub use judge::Judgement;
pub use lesson::{POSITIONS, course};
pub use lesson::{Topic, lessons};
pub use marks::{Danger, Marks, urgent_threats};
pub use mine::mine;
pub use mistake::mistakes;
pub use opening::{OpeningStep, StepAction};
pub use puzzle::rows;
pub use puzzle::{Puzzle, PuzzleKind, puzzles};
pub use review::least_review_time;
pub use review::{REVIEW_TIME, review};
pub use reviewed::{ReviewedMove, reviewed_moves};
pub use shapes::{Shape, Threat, ThreatKind, threats};
pub use summary::Summary;
pub use why::Why;
pub use why::better_line;
