//! The levels, and how each comes to a move.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::intuition::Intuition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    Gentle,
    Novice,
    Casual,
    Club,
    Expert,
    Veteran,
    Champion,
    Master,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error(
    "the levels are random, gentle, novice, casual, club, expert, veteran, champion and master"
)]
pub struct UnknownLevel;

pub(super) enum Method {
    AnyPoint,
    Gentle,
    Intuition(Intuition),
    Search {
        nodes: Option<u64>,
        /// The most, in points, that is added at random to a move's score.
        noise: i32,
        /// The share of moves that are played by intuition, with no search.
        unsearched: f64,
    },
}

impl Level {
    /// Six levels that span the ladder, each of which looks at nothing or always blocks a four.
    pub const ALL: [Self; 6] =
        [Self::Random, Self::Novice, Self::Casual, Self::Club, Self::Expert, Self::Master];

    /// Every level, from the weakest.
    pub const LADDER: [Self; 9] = {
        use Level::{Casual, Champion, Club, Expert, Gentle, Master, Novice, Random, Veteran};
        [Random, Gentle, Novice, Casual, Club, Expert, Veteran, Champion, Master]
    };

    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Gentle => "gentle",
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Expert => "expert",
            Self::Veteran => "veteran",
            Self::Champion => "champion",
            Self::Master => "master",
        }
    }

    pub fn is_for_beginners(self) -> bool {
        self <= Self::Casual
    }

    /// On the scale of Elo and Glicko. From Novice up, the steps are about those of matches on 15×15.
    /// The two below are further behind than they are rated, so that no rating is under zero.
    pub fn rating(self) -> f64 {
        match self {
            Self::Random => 100.0,
            Self::Gentle => 400.0,
            Self::Novice => 800.0,
            Self::Casual => 1150.0,
            Self::Club => 1550.0,
            Self::Expert => 2000.0,
            Self::Veteran => 2450.0,
            Self::Champion => 2900.0,
            Self::Master => 3350.0,
        }
    }

    /// The share of an opening's steps that it takes at random.
    pub(super) fn carelessness(self) -> f64 {
        match self {
            Self::Random => 1.0,
            Self::Gentle => 0.8,
            Self::Novice => 0.5,
            Self::Casual => 0.3,
            Self::Club => 0.15,
            Self::Expert => 0.05,
            Self::Veteran | Self::Champion | Self::Master => 0.0,
        }
    }

    pub(super) fn method(self) -> Method {
        match self {
            Self::Random => Method::AnyPoint,
            Self::Gentle => Method::Gentle,
            Self::Novice => Method::Intuition(Intuition::NOVICE),
            Self::Casual => Method::Intuition(Intuition::CASUAL),
            Self::Club => Method::Search { nodes: Some(600), noise: 100, unsearched: 0.4 },
            Self::Expert => Method::Search { nodes: Some(600), noise: 100, unsearched: 0.0 },
            Self::Veteran => Method::Search { nodes: Some(1_000), noise: 60, unsearched: 0.0 },
            Self::Champion => Method::Search { nodes: Some(5_000), noise: 24, unsearched: 0.0 },
            Self::Master => Method::Search { nodes: None, noise: 0, unsearched: 0.0 },
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::LADDER.into_iter().find(is_named).ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
