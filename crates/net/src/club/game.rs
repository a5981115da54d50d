//! A club's record of one game, and how that is kept in step with the game's room.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Seat};
use wuzi_record::Finish;
use wuzi_tournament::{Outcome, Player};

use super::{Club, ClubError};
use crate::server::RoomId;
use crate::{GameState, Terms, Token};

/// The most games that one club keeps.
pub const MAX_GAMES: usize = 20_000;

/// A game between two members.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ClubGame {
    /// The players, with the one who was given Black first.
    pub players: [Player; 2],
    pub terms: Terms,
    pub day: Date,
    /// The game's round, unless it was offered and taken outside any tournament.
    pub round: Option<RoundNumber>,
    /// The game's room, unless it is played on a real board.
    pub table: Option<Table>,
    pub result: Option<Outcome>,
    /// Whether the result came without play. It then changes no rating.
    pub is_forfeit: bool,
}

/// Returns the seat that a result makes the winner, if it makes either.
pub fn winning_seat(result: Outcome) -> Option<Seat> {
    match result {
        Outcome::Black => Some(Seat::First),
        Outcome::White => Some(Seat::Second),
        Outcome::Draw | Outcome::Neither => None,
    }
}

/// A round of one of the club's tournaments. Both are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundNumber {
    pub event: usize,
    pub round: usize,
}

/// The room in which a club's game is played.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub room: RoomId,
    /// The tokens of the players' private links to their seats.
    pub seats: BySeat<Token>,
    /// The token for onlookers.
    pub watch: Token,
    pub has_begun: bool,
    pub is_over: bool,
}

/// What the server must do to keep the rooms in step with a club. A number is a game's index.
pub enum Order {
    /// Makes a room for a game, and gives the game its [`Table`].
    Open(usize),
    /// Brings the names and the private links in a game's room up to date.
    Reseat(usize),
    /// Gives the game in a room the organiser's result, which ends it if it is still in play.
    Rule(RoomId, Outcome),
    Delete(RoomId),
    EraseClub,
}

/// What a club needs to know of the game in one of its rooms.
#[derive(Clone, Copy, PartialEq)]
pub struct Report {
    has_begun: bool,
    is_over: bool,
    pub result: Option<Outcome>,
    /// Whether the game is finished, and both colours have moved in it.
    was_played: bool,
}

impl Report {
    pub fn of(state: &GameState) -> Self {
        let game = state.game();
        let result_of = |finish: Finish| match finish.winner().map(|color| game.seat_of(color)) {
            Some(Seat::First) => Outcome::Black,
            Some(Seat::Second) => Outcome::White,
            None => Outcome::Draw,
        };
        let result = state.ruling().or(game.finish().map(result_of));
        let moves = game.game().moves().len();
        let was_played = result.is_some() && moves >= 2;
        Self { has_begun: moves > 0, is_over: state.is_over(), result, was_played }
    }
}

impl ClubGame {
    pub(super) fn new(
        players: [Player; 2],
        terms: Terms,
        day: Date,
        round: Option<RoundNumber>,
    ) -> Self {
        Self { players, terms, day, round, table: None, result: None, is_forfeit: false }
    }

    /// Returns the seat that a player was given, if this is their game.
    pub fn seat_of(&self, player: Player) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat as usize] == player)
    }

    /// Returns the game's table, while it is being played there or is about to be.
    pub fn table_in_play(&self) -> Option<Table> {
        self.table.filter(|table| !table.is_over)
    }

    /// Returns whether the game has yet to end, on the phones or on a real board.
    pub(super) fn is_open(&self) -> bool {
        self.result.is_none() && !self.is_called_off()
    }

    pub(super) fn is_called_off(&self) -> bool {
        self.result.is_none() && self.table.is_some_and(|table| table.is_over)
    }

    /// Returns whether there is anything to write down: a result, or the stones of a game in play.
    pub fn has_record(&self) -> bool {
        self.result.is_some() || self.table_in_play().is_some_and(|table| table.has_begun)
    }

    /// Returns whether a stone has been placed, or a result has been entered that needs stones.
    pub(super) fn has_begun(&self) -> bool {
        let was_played = self.result.is_some() && !self.is_forfeit;
        was_played || self.table.is_some_and(|table| table.has_begun)
    }

    /// Takes the organiser's word for the result, which ends a game that is still in play.
    pub(super) fn enter_result(
        &mut self,
        result: Option<Outcome>,
        is_forfeit: bool,
    ) -> Option<Order> {
        self.result = result;
        self.is_forfeit = result.is_some_and(|result| is_forfeit || result == Outcome::Neither);
        let result = result?;
        let table = self.table.as_mut()?;
        table.is_over = true;
        Some(Order::Rule(table.room, result))
    }

    pub(super) fn replace_seat_link(&mut self, player: Player) {
        if let Some(seat) = self.seat_of(player)
            && let Some(table) = &mut self.table
        {
            table.seats[seat] = Token::random();
        }
    }
}

impl Club {
    /// Takes in what has happened in a room. Once a game is over, only the organiser changes it.
    pub fn hear_from(&mut self, room: RoomId, report: Report) {
        let is_there =
            |game: &&mut ClubGame| game.table_in_play().is_some_and(|it| it.room == room);
        let Some(game) = self.games.iter_mut().rfind(is_there) else { return };
        let Report { has_begun, is_over, result, was_played } = report;
        game.table = game.table.map(|table| Table { has_begun, is_over, ..table });
        game.result = result;
        game.is_forfeit = result.is_some() && !was_played;
        self.finish_if_complete();
    }

    /// Returns the indices of the games that a member is playing on their phone.
    pub(super) fn games_in_play(&self, player: Player) -> impl Iterator<Item = usize> {
        let is_theirs =
            move |game: &ClubGame| game.players.contains(&player) && game.table_in_play().is_some();
        (0..self.games.len()).filter(move |&index| is_theirs(&self.games[index]))
    }

    /// Returns the indices of all the games that a member has had on the phones.
    pub(super) fn games_at_tables(&self, player: Player) -> Vec<usize> {
        let is_theirs = |game: &ClubGame| game.players.contains(&player) && game.table.is_some();
        (0..self.games.len()).filter(|&index| is_theirs(&self.games[index])).collect()
    }

    /// Adds a game, and returns its index.
    pub(super) fn add_game(&mut self, game: ClubGame) -> Result<usize, ClubError> {
        if self.games.len() >= MAX_GAMES {
            return Err(ClubError::TooManyGames);
        }
        self.games.push(game);
        Ok(self.games.len() - 1)
    }
}
