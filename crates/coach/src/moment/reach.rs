//! How far ahead a player can be expected to see.

use serde::{Deserialize, Serialize};
use wuzi_engine::Level;
use wuzi_rules::Rules;

use crate::progress::{GameKind, Progress, Rating};

/// A rating that is only a first guess counts for this much less, so a newcomer's is low.
const DOUBT: f64 = 300.0;
/// A player who has just failed to beat a level is taken to be at most this much stronger.
const MOST_ABOVE_LEVEL: f64 = 200.0;

/// The rating at which the coach speaks to a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reach {
    pub rating: f64,
}

impl Reach {
    /// The reach of a player to whom every proved win can be shown.
    pub const UNLIMITED: Self = Self { rating: f64::MAX };

    /// Returns the reach after a game against a level, which a high rating does not outweigh.
    pub fn against(self, level: Level) -> Self {
        Self { rating: self.rating.min(level.rating() + MOST_ABOVE_LEVEL) }
    }

    /// Returns the most moves in a win that the player could have seen during a game.
    pub fn moment_moves(self) -> usize {
        match self.rating {
            ..1500.0 => 3,
            ..2000.0 => 5,
            _ => 7,
        }
    }

    /// Returns the most moves in a win that the player is asked to find, knowing that there is one.
    pub fn drill_moves(self) -> usize {
        match self.rating {
            ..1000.0 => 4,
            ..1400.0 => 6,
            ..1800.0 => 8,
            ..2200.0 => 12,
            _ => usize::MAX,
        }
    }
}

impl Progress {
    /// Returns the player's reach, by the higher of their ratings at puzzles and under these rules.
    pub fn reach(&self, rules: Rules) -> Reach {
        let counted =
            |rating: Rating| rating.value() - if rating.is_settled() { 0.0 } else { DOUBT };
        let at_play = counted(self.play_rating(Some(GameKind(rules))));
        Reach { rating: at_play.max(counted(self.puzzle_rating())) }
    }
}
