//! Wuzi's coach: threats, hints, reviews, lessons, puzzles and a player's progress.
//!
//! The coach turns a position or a game into typed facts, and [`text`] puts them into words. It has
//! three sources. Threats are read off the board by the rules alone. The engine's search gives best
//! moves and chances, and can be wrong. The engine's solver proves wins, and only what it has
//! proved is called forced.
//!
//! | Folder | Start at | What it gives |
//! | --- | --- | --- |
//! | `threats` | [`threats()`], [`MoveEffect`] | The threes and fours on the board, and what one stone does |
//! | `proof` | [`defences()`] | The moves that the solver proves to stop a threat |
//! | `advice` | [`hint()`], [`analyse`] | A good move with its [`Reason`], and the best lines of play |
//! | `review` | [`review()`], [`ReviewedMove`], [`Summary`] | A label and a chance for each move of a game |
//! | `moment` | [`find_moment`], [`Moment`], [`Reach`] | The one moment of a game that its player could have seen |
//! | `explain` | [`explain()`], [`Why`], [`Fault`] | What was wrong with a reviewed move |
//! | `exercises` | [`Exercise`], [`Puzzle::judge`], [`Attempt`] | Lessons, puzzles and drills, and a [`Judgement`] of each move in them |
//! | [`progress`] | [`progress::Progress`] | A player's results and ratings, and what is due today |
//! | [`path`] | [`path::MAIN_PATH`], [`path::Step`] | The chapters from a first line to beating Expert, and a player's next step |
//! | [`text`] | [`text::Coach`] | All of these in the player's language |
//! | `tools` | [`mine()`], [`estimate_rating`], [`calibrate()`] | The table of puzzles, and a check on the chances |
//!
//! ```
//! use wuzi_coach::{Attack, Reason, ThreatKind, hint, threats};
//! use wuzi_engine::Stop;
//! use wuzi_rules::{Game, Rules};
//!
//! // White has ignored Black's three in the middle of the board.
//! let mut game = Game::new(Rules::GOMOKU);
//! for name in ["g8", "a1", "h8", "o1", "i8", "a15"] {
//!     game.play(game.size().parse_point(name).unwrap()).unwrap();
//! }
//! assert_eq!(threats(&game)[0].kind, ThreatKind::OpenThree);
//!
//! let hint = hint(&game, &Stop::default()).unwrap();
//! assert_eq!(hint.reason, Reason::Makes(Attack::OpenFour));
//! ```

mod advice;
mod chance;
mod examples;
mod exercises;
mod explain;
mod moment;
pub mod path;
pub mod progress;
mod proof;
mod review;
#[cfg(test)]
mod testing;
pub mod text;
mod threats;
mod tools;

pub use advice::{
    AnalysisOptions, AnalysisReport, BRIEF_ANALYSIS, Hint, HintLines, MOST_LINES, Reason, analyse,
    hint,
};
pub use chance::{chance, moves_to_loss, moves_to_win};
pub use examples::{rule_examples, sample_game};
pub use exercises::{
    Aim, Attempt, Difficulty, DrillOutcome, Exercise, Feedback, Idea, Judgement, Origin,
    POSITIONS_PER_LESSON, Puzzle, PuzzleKind, RatedPuzzle, Round, Topic, course, find_answers,
    find_drill, mistakes, puzzles, rated_puzzles, table_rows,
};
pub use exercises::{Grade, PuzzleSet, ROUND_LENGTH, ShownSolution, SolutionStep};
pub use exercises::{Lesson, lesson};
pub use explain::{Fault, Why, better_line, explain, has_threat, line_effects, up_to_last_threat};
pub use moment::{Moment, MomentKind, Parry, Plan, Reach, find_moment};
pub use proof::{Answers, Defence, Defences, defences, passed, win_length, with_stone};
pub use review::{
    OpeningStep, REVIEW_TIME, RecordReview, Reviewable, ReviewedMove, StepAction, Summary,
    least_review_time, review, reviewed_moves,
};
pub use threats::{
    Attack, Danger, Marks, MoveEffect, Run, Strength, Threat, ThreatKind, foul_lines, threats,
};
pub use tools::{
    Band, Calibration, MomentCounts, calibrate, count_moments, estimate_rating, mine, mine_idea,
};
