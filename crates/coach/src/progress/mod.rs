//! One player's progress: results, ratings, drills, and when each comes back. It is told the day.

mod drill;
mod games;
mod owed;
mod rating;
mod schedule;
#[cfg(test)]
mod tests;
mod today;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use games::{Ended, GameKind, RUN};
pub use owed::OwedGame;
pub use rating::{RECENT_TRIES, Rating};
pub use schedule::Tick;
pub use today::{Habit, Homework};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Results {
    /// Every stored defence is known to hold. One from version 2 of the file may lose.
    #[serde(rename = "drills-proved")]
    pub are_drills_proved: bool,
    /// The ids of the lessons and puzzles that were solved with no hint and no wrong move.
    solved: BTreeSet<String>,
    /// Those that have been solved only with one.
    helped: BTreeSet<String>,
    /// The oldest first, here and below.
    games: Vec<games::Played>,
    /// The first try at each puzzle, which is the one that is rated.
    tries: Vec<rating::Try>,
    cards: Vec<schedule::Card>,
    drills: Vec<drill::Drill>,
    /// The last few games that the coach went through.
    reviewed: Vec<today::Reviewed>,
    /// The games that the coach has yet to go through.
    owed: Vec<OwedGame>,
}
