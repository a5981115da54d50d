//! One player's progress: results, ratings, drills, and when each comes back.
//!
//! Nothing here reads a clock: the caller says which day it is. [`Progress`] is stored as it is, so
//! the names of its fields are those of the file.

mod choice;
mod gains;
mod games;
mod lessons;
mod own_games;
mod pending;
mod rating;
mod rounds;
mod schedule;
mod stored_drill;
#[cfg(test)]
mod tests;
mod today;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use gains::{Gains, RatingChange};
pub use games::{GameKind, GameResult, MOST_STARS, PlayedGame, STREAK_LENGTH, earns_stars};
pub use own_games::{Habit, TrainingMaterial};
pub use pending::PendingGame;
pub use rating::{RECENT_TRIES, Rating};
pub use schedule::Completion;

/// All that is kept of one player's games and training. Each list has its oldest entry first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Whether every stored defence is known to hold. One from version 2 of the file may lose.
    #[serde(rename = "drills-proved")]
    pub are_drills_proved: bool,
    /// The id of the step that the player has come to on the main path.
    pub(crate) bookmark: Option<String>,
    /// Whether the player has turned to the path's chapter on renju.
    #[serde(rename = "renju-branch")]
    pub(crate) is_on_renju_branch: bool,
    /// The ids of the lessons and puzzles that were solved with no hint and no wrong move.
    solved: BTreeSet<String>,
    /// The ids of those that were solved only after a hint or a wrong move.
    helped: BTreeSet<String>,
    /// The finished games against the levels.
    games: Vec<PlayedGame>,
    /// The first try at each puzzle, which is the one that is rated.
    tries: Vec<rating::Try>,
    /// The best result of each round of puzzles on the path.
    rounds: Vec<rounds::BestRound>,
    /// The most puzzles that the player has solved in a three-minute run. It is a list so that, when
    /// two windows each store a score, the lower cannot replace the higher.
    #[serde(rename = "best-runs")]
    best_runs: Vec<usize>,
    /// Whether the player has asked for puzzles of renju or of gomoku. Until then, their games say.
    #[serde(rename = "renju-puzzles")]
    wants_renju_puzzles: Option<bool>,
    /// The drills and missed puzzles that are to come back, each with its day.
    cards: Vec<schedule::Card>,
    /// The puzzles that were made from the player's own games.
    drills: Vec<stored_drill::StoredDrill>,
    /// The last few games that the coach went through.
    reviewed: Vec<own_games::ReviewedGame>,
    /// The games that the coach has yet to go through.
    #[serde(rename = "owed")]
    pending: Vec<PendingGame>,
}
