//! What a player is asked to solve, and how each of their moves is judged.
//!
//! A [`Puzzle`] is a position with a proved solution. It comes from the built-in table, from a
//! `lesson`, or from an error in the player's own game, which makes it a `drill`. An [`Exercise`]
//! is a puzzle or any other task, such as a `mistake` to try again. An [`Attempt`] is a player's
//! way through a round of exercises.

mod attempt;
mod drill;
mod exercise;
mod idea;
mod judge;
mod lesson;
mod mistake;
mod notation;
mod puzzle;
mod rated;
mod round;
mod solution;
#[cfg(test)]
mod soundness_tests;

pub use attempt::{Attempt, ShownSolution};
pub use drill::{DrillOutcome, find_answers, find_drill};
pub use exercise::{Aim, Exercise, Feedback, Origin};
pub use idea::Idea;
pub use judge::Judgement;
pub use lesson::{Lesson, POSITIONS_PER_LESSON, Topic, course, lesson};
pub use mistake::mistakes;
pub use notation::table_rows;
pub(crate) use notation::{parse_points, parse_position, stones_of};
pub use puzzle::{Puzzle, PuzzleKind, puzzles};
pub(crate) use rated::rated_puzzle_with_id;
pub use rated::{Difficulty, RatedPuzzle, rated_puzzles};
pub use round::{Grade, PuzzleSet, ROUND_LENGTH, Round};
pub use solution::SolutionStep;
