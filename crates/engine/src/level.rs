//! The levels, and how each comes to a move.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::budget::Limits;
use crate::character::Character;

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
    /// It plays beside the stones, and overlooks a four with a gap.
    Gentle,
    /// It does not search, and has a blind spot.
    Character(Character),
    Search(SearchMethod),
}

/// The handicaps of a level that searches.
#[derive(Clone, Copy)]
pub(crate) struct SearchMethod {
    /// What holds the search back, besides the budget.
    pub limits: Limits,
    /// The most, in points, that is added at random to a move's score.
    pub noise: i32,
    /// The most moves in a win of its own that it asks the solver for, before it searches.
    pub longest_attack: Option<u8>,
}

impl SearchMethod {
    fn new(limits: Limits, noise: i32) -> Self {
        Self { limits, noise, longest_attack: None }
    }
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
            Self::Casual => 1000.0,
            Self::Keen => 1200.0,
            Self::Club => 1425.0,
            Self::Expert => 1650.0,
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
            Self::Novice => return Method::Character(Character::NOVICE),
            Self::Casual => return Method::Character(Character::CASUAL),
            Self::Keen => return Method::Character(Character::KEEN),
            Self::Club => return Method::Character(Character::CLUB),
            // At a depth of one it sees the opponent's runs of fours, but no win by threes.
            Self::Expert => SearchMethod {
                limits: Limits::depth(1).and(Limits::nodes(2_000)),
                noise: 90,
                longest_attack: Some(9),
            },
            Self::Veteran => SearchMethod::new(Limits::nodes(1_000), 60),
            Self::Champion => SearchMethod::new(Limits::nodes(5_000), 24),
            Self::Master => SearchMethod::new(Limits::default(), 0),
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
