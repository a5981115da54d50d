//! What one member is shown: where to sit, the games on offer, and their own earlier games.

use serde::{Deserialize, Serialize};
use wuzi_play::Seat;
use wuzi_tournament::{Outcome, Player, System};
use wuzi_words::{Words, t};

use super::{Rankings, points, score};
use crate::club::{Attendance, Club, ClubGame, ClubId, winning_seat};
use crate::{Terms, Token};

/// A member's page lists so many of their games. The club's SGF file has them all.
const PAST_GAMES: usize = 20;

/// The part of a club that is one member's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    /// The club's name.
    pub club: String,
    pub id: ClubId,
    pub name: String,
    /// One line with the member's place in the tournament and their rating, where they have those.
    pub standing: String,
    /// The games that wait for the member, the newest first, or else their bye.
    pub calls: Vec<Call>,
    /// Whether the member is to be paired, while the tournament has rounds left.
    pub attendance: Option<Attendance>,
    /// The club's usual terms.
    pub terms: Terms,
    pub offers: Vec<OfferRow>,
    /// The member's finished games, the newest first.
    pub games: Vec<PastGame>,
}

/// A card that calls a member to a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// A text that tells this call from any other, whatever the language.
    pub id: String,
    /// Where the game is, such as "Round 3 · board 1".
    pub caption: String,
    /// Whom the member plays, and with which colour.
    pub headline: String,
    /// The token of the private link to the member's seat, if the game is on the phones.
    pub seat: Option<Token>,
    /// Whether the call is to a round of a tournament.
    pub is_round: bool,
}

/// A game that a member is looking for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferRow {
    /// The id that takes the offer.
    pub offer: u32,
    pub name: String,
    pub terms: String,
    pub is_own: bool,
}

/// One of a member's finished games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastGame {
    /// The opponent, and the round or the day.
    pub label: String,
    pub result: String,
    /// The token of a link to the game, unless it was on a real board.
    pub token: Option<Token>,
}

impl MemberView {
    pub(crate) fn new(club: &Club, rankings: &Rankings, own: Player, words: &Words) -> Self {
        let mut calls = Vec::new();
        let mut games = Vec::new();
        for (index, game) in club.games.iter().enumerate().rev() {
            let Some(seat) = game.seat_of(own) else { continue };
            match game.result {
                Some(result) if games.len() < PAST_GAMES => {
                    games.push(past_game(club, game, seat, result, words));
                }
                None if game.is_open() => {
                    calls.push(call(club, index, seat, words));
                }
                _ => {}
            }
        }
        calls.extend(bye(club, own, words));
        let offers = club.offers.iter().map(|offer| OfferRow {
            offer: offer.id,
            name: club.name_of(offer.player).into(),
            terms: offer.terms.summary(words),
            is_own: offer.player == own,
        });
        Self {
            club: club.name.clone(),
            id: club.id,
            name: club.name_of(own).into(),
            standing: standing(rankings, own, words),
            calls,
            attendance: club
                .can_go_on(rankings.rounds_left)
                .then_some(club.members[own].attendance),
            terms: club.terms.spelt_out(),
            offers: offers.collect(),
            games,
        }
    }
}

fn standing(rankings: &Rankings, own: Player, words: &Words) -> String {
    let mut parts = Vec::new();
    if let Some(line) = rankings.standings.iter().find(|line| line.player == own)
        && rankings.standings[0].points > 0.0
    {
        let total = rankings.standings.len();
        let points = points(line.points);
        parts.push(t!(
            words,
            "club-your-place",
            place = line.place,
            total = total,
            points = points
        ));
    }
    if let Some(line) = rankings.ratings.iter().find(|line| line.player == own) {
        parts.push(t!(words, "club-your-rating", rating = line.shown()));
    }
    parts.join(" · ")
}

fn opponent<'a>(club: &'a Club, game: &ClubGame, seat: Seat) -> &'a str {
    club.name_of(game.players[!seat as usize])
}

fn call(club: &Club, index: usize, seat: Seat, words: &Words) -> Call {
    let game = &club.games[index];
    let caption = match game.round {
        Some(at) => {
            let board = club.boards(at.round).take_while(|&other| other <= index).count();
            let id =
                if game.table.is_some() { "club-round-board" } else { "club-round-real-board" };
            t!(words, id, round = at.round, board = board)
        }
        None => t!(words, "club-outside-tournament", terms = game.terms.summary(words)),
    };
    let id = match (game.terms.has_fixed_colors(), seat) {
        (true, Seat::First) => "club-you-play-black",
        (true, Seat::Second) => "club-you-play-white",
        (false, Seat::First) => "club-you-begin",
        (false, Seat::Second) => "club-they-begin",
    };
    let headline = t!(words, id, name = opponent(club, game, seat));
    Call {
        id: format!("{:?} {:?} {:?}", game.round, game.players, game.table.map(|table| table.room)),
        caption,
        headline,
        seat: game.table.map(|table| table.seats[seat]),
        is_round: game.round.is_some(),
    }
}

/// Returns the card that tells a member of their bye, while the others play that round.
fn bye(club: &Club, own: Player, words: &Words) -> Option<Call> {
    let event = club.events.last()?;
    let round = event.rounds.last()?;
    // In a round robin everyone has the point for a bye in the end.
    let id = if event.system == System::RoundRobin { "club-no-game" } else { "club-your-bye" };
    (round.byes.contains(&own) && club.results_missing() > 0).then(|| Call {
        id: format!("bye {} {}", club.events.len(), club.rounds_paired()),
        caption: t!(words, "club-round", n = club.rounds_paired()),
        headline: t!(words, id),
        seat: None,
        is_round: true,
    })
}

fn past_game(club: &Club, game: &ClubGame, seat: Seat, result: Outcome, words: &Words) -> PastGame {
    let name = opponent(club, game, seat);
    let label = match game.round.filter(|at| at.event == club.events.len()) {
        Some(at) => t!(words, "club-game-in-round", name = name, n = at.round),
        None => t!(words, "club-game-on-day", name = name, day = game.day.to_string()),
    };
    let result = match winning_seat(result) {
        None if result == Outcome::Neither => score(result).into(),
        None => t!(words, "club-drew"),
        Some(winner) if winner == seat => t!(words, "club-won"),
        Some(_) => t!(words, "club-lost"),
    };
    PastGame { label, result, token: game.table.map(|table| table.seats[seat]) }
}
