//! Why a club refuses a request.

use wuzi_words::{Words, t};

use super::event::{MAX_ROUND_ROBIN_PLAYERS, MAX_SWISS_ROUNDS};
use super::game::MAX_GAMES;
use super::members::MAX_MEMBERS;
use super::offers::MAX_GAMES_IN_PLAY;
use crate::{ErrorCode, Terms};

/// The reason why a club refuses a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubError {
    /// The protocol's code says all that there is to say.
    Code(ErrorCode),
    NoName,
    TooManyMembers,
    TooManyGames,
    NoSuchPlayer,
    BadTerms(Terms),
    BoardTooLarge,
    OfferGone,
    TooManyGamesInPlay,
    NoTournament,
    BadRounds,
    RoundRobinTooLarge,
    TooFewPlayers,
    /// Every game that a round robin has left is that of a player who sits out.
    OnlyIdleLeft,
    NoRoundLeft,
    /// The result of a game on the phones can be corrected, but not cleared.
    CannotClear,
    /// So many games of the last round have no result.
    ResultsMissing(usize),
    NoSuchBoard,
    HasBegun,
}

impl From<ErrorCode> for ClubError {
    fn from(code: ErrorCode) -> Self {
        Self::Code(code)
    }
}

impl ClubError {
    /// Returns the protocol's code for this error.
    pub fn code(self) -> ErrorCode {
        match self {
            Self::Code(code) => code,
            Self::TooManyMembers | Self::TooManyGames => ErrorCode::ClubFull,
            Self::BadTerms(_) | Self::BoardTooLarge => ErrorCode::BadTerms,
            Self::NoName | Self::NoSuchPlayer | Self::BadRounds | Self::NoSuchBoard => {
                ErrorCode::Malformed
            }
            Self::OfferGone | Self::HasBegun => ErrorCode::TooLate,
            Self::TooManyGamesInPlay
            | Self::NoTournament
            | Self::RoundRobinTooLarge
            | Self::TooFewPlayers
            | Self::OnlyIdleLeft
            | Self::NoRoundLeft
            | Self::CannotClear
            | Self::ResultsMissing(_) => ErrorCode::NotNow,
        }
    }

    /// Returns the sentence that explains this error.
    pub fn text(self, words: &Words) -> String {
        match self {
            Self::Code(code) => code.text(words),
            Self::BadTerms(terms) => terms.rules(words).err().unwrap_or_default(),
            Self::NoName => t!(words, "club-no-name"),
            Self::TooManyMembers => t!(words, "club-too-many-members", max = MAX_MEMBERS),
            Self::TooManyGames => t!(words, "club-too-many-games", max = MAX_GAMES),
            Self::NoSuchPlayer => t!(words, "club-no-such-player"),
            Self::BoardTooLarge => t!(words, "club-board-too-large"),
            Self::OfferGone => t!(words, "club-offer-gone"),
            Self::TooManyGamesInPlay => t!(words, "club-too-many-in-play", max = MAX_GAMES_IN_PLAY),
            Self::NoTournament => t!(words, "club-no-tournament"),
            Self::BadRounds => t!(words, "club-bad-rounds", max = MAX_SWISS_ROUNDS),
            Self::RoundRobinTooLarge => {
                t!(words, "club-round-robin-too-large", max = MAX_ROUND_ROBIN_PLAYERS)
            }
            Self::TooFewPlayers => t!(words, "club-too-few-players"),
            Self::OnlyIdleLeft => t!(words, "club-only-idle-left"),
            Self::CannotClear => t!(words, "club-cannot-clear"),
            Self::NoRoundLeft => t!(words, "club-no-round-left"),
            Self::ResultsMissing(count) => t!(words, "club-results-missing", n = count),
            Self::NoSuchBoard => t!(words, "club-no-such-board"),
            Self::HasBegun => t!(words, "club-has-begun"),
        }
    }
}
