//! What only the organiser is shown: the players with their links, and what can be done next.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_tournament::Player;
use wuzi_words::{Words, t};

use super::{Rankings, RoundList};
use crate::club::event::usual_rounds;
use crate::club::{Attendance, Club, ClubGame, ClubId, ClubKey, ClubLink, Code};
use crate::{Address, Terms, Token};

/// The part of a club that is the organiser's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrganiserView {
    pub club: String,
    pub id: ClubId,
    pub terms: Terms,
    /// The terms of the latest tournament, or else the usual ones.
    pub tournament_terms: Terms,
    pub code: Code,
    /// The link to join by, at the address by which others reach the server.
    pub join: String,
    /// Whether that link works only on the server's own machine.
    pub is_loopback: bool,
    pub is_open: bool,
    /// The line under the QR code, which counts those who are here.
    pub headcount: String,
    pub players: Vec<PlayerRow>,
    /// The number of rounds that a Swiss of those who are expected would have.
    pub usual_rounds: usize,
    /// The label of the button that pairs the next round, while the tournament has one left.
    pub pair: Option<String>,
    /// The reason why the tournament cannot go on yet, if there is one.
    pub waiting_for: Option<String>,
    pub can_take_back: bool,
    /// Whether there is any game to download.
    pub has_games: bool,
    /// The rounds before the last, whose results can still be corrected.
    pub earlier_rounds: Vec<RoundList>,
    /// The day of each tournament that the club has had.
    pub tournaments: Vec<Date>,
}

/// One member in the organiser's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerRow {
    pub player: Player,
    pub name: String,
    pub link: Option<Token>,
    pub attendance: Attendance,
    pub has_phone: bool,
    /// Whether the member is connected to the club, as they also are from one of its games.
    pub is_here: bool,
    /// Whether the member is likely to be in the room, and so is ticked for a new tournament.
    pub is_expected: bool,
}

impl OrganiserView {
    /// Makes the organiser's view. `connected` are the members who have the club's page open.
    pub(crate) fn new(
        club: &Club,
        rankings: &Rankings,
        connected: &HashSet<Player>,
        server: &Address,
        today: Date,
        words: &Words,
    ) -> Self {
        let games_today = || club.games.iter().filter(|game| game.day == today);
        let have_played: HashSet<Player> = games_today().flat_map(|game| game.players).collect();
        let mut players = Vec::new();
        for (player, member) in club.members() {
            let is_here = connected.contains(&player);
            let has_been_here = member.joined == today || have_played.contains(&player);
            let is_likely = has_been_here || !member.has_phone;
            players.push(PlayerRow {
                player,
                name: member.name.clone(),
                link: member.link,
                attendance: member.attendance,
                has_phone: member.has_phone,
                is_here,
                is_expected: is_here || (is_likely && member.attendance != Attendance::Away),
            });
        }
        players.sort_by_cached_key(|row| row.name.to_lowercase());

        let here = players.iter().filter(|row| row.is_here).count();
        let paired = club.rounds_paired();
        let can_go_on = club.can_go_on(rankings.rounds_left);
        let missing = club.results_missing();
        Self {
            club: club.name.clone(),
            id: club.id,
            terms: club.terms.spelt_out(),
            tournament_terms: club
                .events
                .last()
                .map_or(club.terms, |event| event.terms)
                .spelt_out(),
            code: club.code,
            join: ClubLink { server: server.clone(), key: ClubKey::Code(club.code) }.to_string(),
            is_loopback: server.is_loopback(),
            is_open: club.is_open,
            headcount: t!(words, "club-headcount", n = here, total = players.len()),
            usual_rounds: usual_rounds(players.iter().filter(|row| row.is_expected).count()),
            players,
            pair: can_go_on.then(|| t!(words, "club-pair", n = paired + 1)),
            waiting_for: (missing > 0).then(|| t!(words, "club-waiting-for", n = missing)),
            can_take_back: club.can_take_back(),
            has_games: club.games.iter().any(ClubGame::has_record),
            earlier_rounds: (1..paired).map(|number| RoundList::new(club, number, words)).collect(),
            tournaments: club.events.iter().map(|event| event.day).collect(),
        }
    }
}
