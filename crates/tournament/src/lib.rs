//! Pairings and standings for Swiss and round-robin tournaments.
//!
//! A [`Tournament`] is only the rounds that have been paired so far. It has no list of entrants:
//! each round is paired among whoever is present, so players can come late, sit out and leave.
//!
//! # Example
//!
//! ```
//! use wuzi_tournament::{Outcome, System, Tournament};
//!
//! let mut tournament = Tournament::new(System::Swiss { rounds: 2 });
//! let mut round = tournament.pair(&[0, 1, 2], &mut rand::rng()).expect("three can play");
//! assert_eq!((round.boards.len(), round.byes.len()), (1, 1));
//!
//! round.boards[0].result = Some(Outcome::Draw);
//! let had_bye = round.byes[0];
//! tournament.rounds.push(round);
//! assert_eq!(tournament.standings(&[0, 1, 2])[0].player, had_bye);
//! ```

mod history;
mod lookahead;
mod matching;
mod round_robin;
mod standings;
mod swiss;

use rand::Rng;
use serde::{Deserialize, Serialize};

use history::History;
pub use standings::Standing;

/// A player's number, which the caller chooses.
pub type Player = usize;

/// How a tournament's rounds are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Players with equal scores meet, for so many rounds.
    Swiss { rounds: usize },
    /// Everyone meets everyone else once.
    RoundRobin,
}

/// A game's result. It names the winner by the colour that the pairing gave them, whatever an
/// opening rule has since done to the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Black,
    White,
    Draw,
    /// Nobody scores, as when neither player has come or the game could not be finished.
    Neither,
}

impl Outcome {
    /// Returns the points that Black and White get.
    pub fn points(self) -> [f64; 2] {
        match self {
            Self::Black => [1.0, 0.0],
            Self::White => [0.0, 1.0],
            Self::Draw => [0.5, 0.5],
            Self::Neither => [0.0, 0.0],
        }
    }
}

/// One game of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub black: Player,
    pub white: Player,
    pub result: Option<Outcome>,
}

/// The games of one round, with the leaders first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub boards: Vec<Board>,
    /// The players who were present and got no opponent. A Swiss round has at most one.
    pub byes: Vec<Player>,
}

/// The rounds that have been paired so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub system: System,
    pub rounds: Vec<Round>,
}

impl Tournament {
    pub fn new(system: System) -> Self {
        Self { system, rounds: Vec::new() }
    }

    /// Returns how many more rounds these players have to play. In a round robin whose players
    /// have changed, it is the least that could do.
    pub fn rounds_left(&self, present: &[Player]) -> usize {
        match self.system {
            System::Swiss { rounds } => rounds.saturating_sub(self.rounds.len()),
            System::RoundRobin => round_robin::rounds_left(&History::of(self), present),
        }
    }

    /// Pairs the next round among the players who are present. Returns `None` if they are fewer
    /// than two, or have no round left.
    pub fn pair(&self, present: &[Player], rng: &mut impl Rng) -> Option<Round> {
        let rounds_left = self.rounds_left(present);
        if present.len() < 2 || rounds_left == 0 {
            return None;
        }
        let history = History::of(self);
        Some(match self.system {
            System::Swiss { .. } => swiss::pair(&history, present, rounds_left, rng),
            System::RoundRobin => round_robin::pair(&history, present, self.rounds.len()),
        })
    }

    /// Ranks the players who are present, and all who have been paired.
    pub fn standings(&self, present: &[Player]) -> Vec<Standing> {
        standings::rank(self, present)
    }
}
