//! What can be asked of a club. A request's `action` is also the last part of its route.

use serde::{Deserialize, Serialize};
use wuzi_tournament::{Outcome, Player};

use super::{Attendance, Pairing};
use crate::Terms;

/// A request to a club. Rounds and boards are numbered from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Request {
    /// A guest joins, or the organiser adds a player who has no phone.
    Players { name: String },
    /// A member, or the organiser for any `player`, says whether they are to be paired.
    Attendance { player: Option<Player>, attendance: Attendance },
    /// A member offers a game, on the club's terms unless others are given.
    Offer { terms: Option<Terms> },
    /// A member withdraws their offer.
    Withdraw {},
    /// A member takes the offer that has this id.
    Take { offer: u32 },

    /// The organiser starts a tournament.
    Tournament(NewTournament),
    /// The organiser pairs the next round.
    Rounds {
        /// The server works this out beforehand, where that holds up nobody's move.
        #[serde(skip)]
        pairing: Option<Pairing>,
    },
    /// The organiser takes back a round that has not begun.
    TakeBack {},
    /// The organiser enters, corrects or clears a result. A forfeit changes no rating.
    Results {
        round: usize,
        board: usize,
        // A request that leaves the result out must not clear it.
        #[serde(deserialize_with = "Option::deserialize")]
        result: Option<Outcome>,
        #[serde(default)]
        forfeit: bool,
    },
    /// The organiser moves a game that has not begun from the phones to a real board.
    RealBoard { round: usize, board: usize },
    /// The organiser has a game on the phones played again from the start.
    Replay { round: usize, board: usize },
    /// The organiser ends the tournament. Nobody scores in a game that has no result yet.
    Finish {},

    /// The organiser renames a player.
    Rename { player: Player, name: String },
    /// The organiser removes a player. Their results stay.
    Remove { player: Player },
    /// The organiser gives a player another private link, and the old one stops working.
    NewLink { player: Player },
    /// The organiser opens or closes the door.
    Door { open: bool },
    /// The organiser changes the code.
    Code {},
    /// The organiser changes the club's name, or its usual terms.
    Settings { name: Option<String>, terms: Option<Terms> },
    /// The organiser erases the club, with all its games.
    Erase {},
}

/// The body of `POST /clubs`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewClub {
    pub name: String,
    pub terms: Terms,
}

/// The choices that a tournament is started with.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    pub system: SystemName,
    /// The number of rounds in a Swiss. A round robin has as many as it needs.
    pub rounds: Option<usize>,
    /// The terms, if they are not the club's usual ones.
    pub terms: Option<Terms>,
    /// Whether every game is played on a real board.
    #[serde(default)]
    pub real_boards: bool,
    /// The members who take no part. Without a list, those who are away stay so.
    pub absent: Option<Vec<Player>>,
}

/// A pairing system, as a request names it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SystemName {
    Swiss,
    RoundRobin,
}
