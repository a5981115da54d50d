//! The levels, and how each comes to a move.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::policy_player::PolicyPlayer;

/// How strongly the computer plays, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    Gentle,
    Novice,
    Casual,
    Keen,
    Club,
    Expert,
    Veteran,
    Champion,
    Master,
}

/// The text is not the name of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error(
    "the levels are random, gentle, novice, casual, keen, club, expert, veteran, champion and master"
)]
pub struct ParseLevelError;

/// How a level chooses a move.
pub(crate) enum Method {
    /// It plays any legal point.
    AnyPoint,
    /// It plays beside the stones, and overlooks fours.
    Gentle,
    /// It draws a move from the policy, with no search.
    Policy(PolicyPlayer),
    Search(SearchMethod),
}

/// The handicaps of a level that searches.
#[derive(Clone, Copy)]
pub(crate) struct SearchMethod {
    /// The most nodes for a move, or `None` to use the whole budget.
    pub nodes: Option<u64>,
    /// The most, in points, that is added at random to a move's score.
    pub noise: i32,
    /// The share of moves that are drawn from the policy, with no search.
    pub unsearched: f64,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: [Self; 10] = [
        Self::Random,
        Self::Gentle,
        Self::Novice,
        Self::Casual,
        Self::Keen,
        Self::Club,
        Self::Expert,
        Self::Veteran,
        Self::Champion,
        Self::Master,
    ];

    /// Returns the level's name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Gentle => "gentle",
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Keen => "keen",
            Self::Club => "club",
            Self::Expert => "expert",
            Self::Veteran => "veteran",
            Self::Champion => "champion",
            Self::Master => "master",
        }
    }

    /// Returns whether the level is Casual or weaker.
    pub fn is_for_beginners(self) -> bool {
        self <= Self::Casual
    }

    /// Returns the level's rating, on the scale of Elo and Glicko.
    ///
    /// From Novice up, the steps are about those of matches on 15×15. The two levels below are
    /// further behind than they are rated, so that no rating is under zero.
    pub fn rating(self) -> f64 {
        match self {
            Self::Random => 100.0,
            Self::Gentle => 400.0,
            Self::Novice => 800.0,
            Self::Casual => 1150.0,
            Self::Keen => 1350.0,
            Self::Club => 1550.0,
            Self::Expert => 2000.0,
            Self::Veteran => 2450.0,
            Self::Champion => 2900.0,
            Self::Master => 3350.0,
        }
    }

    /// Returns the share of an opening's steps that the level takes at random.
    pub(crate) fn carelessness(self) -> f64 {
        match self {
            Self::Random => 1.0,
            Self::Gentle => 0.8,
            Self::Novice => 0.5,
            Self::Casual => 0.3,
            Self::Keen => 0.2,
            Self::Club => 0.15,
            Self::Expert => 0.05,
            Self::Veteran | Self::Champion | Self::Master => 0.0,
        }
    }

    pub(crate) fn method(self) -> Method {
        let search = match self {
            Self::Random => return Method::AnyPoint,
            Self::Gentle => return Method::Gentle,
            Self::Novice => return Method::Policy(PolicyPlayer::NOVICE),
            Self::Casual => return Method::Policy(PolicyPlayer::CASUAL),
            Self::Keen => return Method::Policy(PolicyPlayer::ALERT),
            Self::Club => SearchMethod { nodes: Some(600), noise: 100, unsearched: 0.4 },
            Self::Expert => SearchMethod { nodes: Some(600), noise: 100, unsearched: 0.0 },
            Self::Veteran => SearchMethod { nodes: Some(1_000), noise: 60, unsearched: 0.0 },
            Self::Champion => SearchMethod { nodes: Some(5_000), noise: 24, unsearched: 0.0 },
            Self::Master => SearchMethod { nodes: None, noise: 0, unsearched: 0.0 },
        };
        Method::Search(search)
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(ParseLevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
