//! What a game's log is made of. These types are stored and sent as JSON.

use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Seat};
use wuzi_rules::{Decision, Point};
use wuzi_tournament::Outcome;

use crate::Terms;
use crate::club::ClubId;

/// The milliseconds in which the server could take moves, counted over all its starts.
pub type Time = u64;

/// A proposal that needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Undo,
    Draw,
    Rematch,
}

/// Something that a remote player does. The protocol calls it a `deed`.
///
/// Unlike a [`wuzi_play::Action`], no command takes a move back without consent, or pauses a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// Places a stone or, where an opening wants offers, makes or withdraws an offer.
    Point(Point),
    Pass,
    /// Makes a decision that the opening rule asks for.
    Decide(Decision),
    Resign,
    /// Ends a game in which a side has yet to act, with no result.
    CallOff,
    Ask(Question),
    Agree(Question),
    Decline(Question),
}

impl Command {
    /// Returns the first version of the protocol that has this command.
    pub(crate) fn version(self) -> u32 {
        if self == Self::CallOff { 2 } else { 1 }
    }

    /// Returns whether this command asks for a rematch, or agrees to one.
    pub(crate) fn wants_rematch(self) -> bool {
        matches!(self, Self::Ask(Question::Rematch) | Self::Agree(Question::Rematch))
    }

    /// Returns whether this command asks for a rematch, or answers that question.
    pub(crate) fn is_about_rematch(self) -> bool {
        self.wants_rematch() || self == Self::Decline(Question::Rematch)
    }
}

/// What an entry of the log changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// A player gave a command.
    Did(Seat, Command),
    /// A player took a name.
    Named(Seat, String),
    /// The clock starts (`true`) or stops. Like every entry, this ends a game whose time is up.
    Clock(bool),
    /// A club's organiser entered the result, in which Black stands for the first seat.
    Ruled(Outcome),
}

/// One entry of a game's log. In JSON it is the pair `[time, change]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Time, Change)", into = "(Time, Change)")]
pub struct Entry {
    pub time: Time,
    pub change: Change,
}

impl From<(Time, Change)> for Entry {
    fn from((time, change): (Time, Change)) -> Self {
        Self { time, change }
    }
}

impl From<Entry> for (Time, Change) {
    fn from(entry: Entry) -> Self {
        (entry.time, entry.change)
    }
}

/// How a game begins: all that is known of it before its first entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// The start's sequence number. Starts and entries are numbered in one run, through all
    /// rematches.
    pub number: u64,
    pub at: Time,
    pub date: String,
    pub terms: Terms,
    /// The players are not in the seats that their links were made for.
    pub have_changed_seats: bool,
    pub names: BySeat<String>,
    /// The games that each player has won earlier in the series.
    pub wins: BySeat<u32>,
    /// The club that the game is played in, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<InClub>,
}

/// A game's place in a club. The club seats and names its players, and there is no rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InClub {
    pub id: ClubId,
    /// The round, if the game is part of a tournament. It then has no undo, and is not called off.
    pub round: Option<usize>,
}

impl Start {
    /// Makes the start of a series' first game.
    pub(crate) fn first(terms: Terms, at: Time, date: String) -> Self {
        Self {
            number: 0,
            at,
            date,
            terms,
            have_changed_seats: false,
            names: BySeat::default(),
            wins: BySeat::default(),
            club: None,
        }
    }

    pub fn is_in_tournament(&self) -> bool {
        self.club.is_some_and(|club| club.round.is_some())
    }

    /// Returns whether the clock starts after a grace, even if no stone has been placed.
    pub(crate) fn has_grace(&self) -> bool {
        self.is_in_tournament() && self.terms.clock.is_some()
    }

    /// Returns the first version of the protocol that can describe a game with this start.
    pub(crate) fn version(&self) -> u32 {
        if self.club.is_some() { 3 } else { self.terms.version() }
    }
}
