//! The messages of a WebSocket, each a JSON object with a `type`.

use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Seat};
use wuzi_words::{Language, Words, t};

use super::table::{Entry, Start, Time};
use super::{Deed, Keys, Terms, Token};

/// The newest version. The server speaks every earlier one too.
pub const VERSION: u32 = 2;
/// In bytes. The server's longest message is the whole log of a full 100×100 board.
pub const LONGEST_TO_SERVER: usize = 4096;
pub const LONGEST_TO_CLIENT: usize = 4 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToServer {
    /// `POST /games`, for a client that has only this socket.
    Make {
        version: u32,
        terms: Terms,
    },
    Hello(Hello),
    /// `seen` is the number of the last entry that the player knew of.
    Act {
        seen: u64,
        deed: Deed,
    },
    Name {
        name: String,
    },
    Language {
        language: Language,
    },
    /// Someone with an invitation takes its seat, which is free.
    Sit,
    /// Someone with an invitation asks the opponent for its seat, whose owner is away.
    AskForSeat,
    /// The opponent answers the request that [`Seating::request`] names.
    AnswerRequest {
        request: u64,
        agree: bool,
    },
    /// The host frees the seat of this link.
    Free {
        link: Seat,
    },
    /// The host changes a game that has not begun, and says whose link moves first.
    Change {
        terms: Terms,
        first: Seat,
    },
    /// Asks for the log of a finished game that another has followed, by its start's number.
    Recall {
        number: u64,
    },
    Ping,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub token: Token,
    /// The client's own secret, by which it comes back to a seat that it has taken.
    pub device: Token,
    /// It is coming back to its seat by itself, and so takes no seat that has been freed meanwhile.
    #[serde(default)]
    pub again: bool,
    /// It takes the invitation's seat at once, if that is free. Version 1 always does.
    #[serde(default)]
    pub sit: bool,
    /// The host's token, from a host who plays.
    pub host: Option<Token>,
    pub name: Option<String>,
    /// With a language it is sent views, and without one the log.
    pub language: Option<Language>,
}

/// Beside these, a page is sent [`super::view::View`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToClient {
    Made {
        keys: Keys,
    },
    Log(Box<Log>),
    /// The last `act` is stored, or was already.
    Done,
    /// A message changed nothing. With `act`, that was the last `act`.
    Refused {
        why: Why,
        text: String,
        act: bool,
    },
    /// The server closes the socket. With `retry`, the client should come back.
    Bye {
        why: Why,
        text: String,
        retry: bool,
    },
    /// The answer to `recall`. There is no game if none with that number was finished.
    Recalled {
        game: Option<Box<EarlierGame>>,
    },
    Pong,
}

/// A finished game that another has followed, as it is stored and sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EarlierGame {
    pub start: Start,
    pub log: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Log {
    /// With a start, the entries are all that there are. Without, they follow those sent before.
    pub start: Option<Start>,
    pub entries: Vec<Entry>,
    pub now: Time,
    pub seat: Option<Seat>,
    pub presence: BySeat<Presence>,
    pub watch: Token,
    /// Version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seating: Option<Seating>,
}

/// What a client is told about its own place at the table. None of it is in the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seating {
    /// The token of the private link to the client's seat.
    pub private: Option<Token>,
    /// Present for a client that has an invitation, and not its seat.
    pub invited: Option<Invited>,
    /// The number of a request for the opponent's seat, which waits for this client's answer.
    pub request: Option<u64>,
    /// The server can store no move, so the clocks stand.
    pub halted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invited {
    pub seat: Seat,
    pub state: SeatState,
}

/// How a seat stands for someone who has only its invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatState {
    Free,
    /// Its owner is connected, or someone else is asking for it.
    Taken,
    /// Its owner is away, so it can be asked for.
    Away,
    Asked,
    Declined,
    /// Its owner is away and the opponent cannot be asked, so only the host can free it.
    HostOnly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// No device has the seat.
    #[default]
    Free,
    Away,
    Here,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    NoSuchGame,
    SeatTaken,
    Freed,
    /// The same seat has been opened in too many other places.
    Replaced,
    Version,
    TooLarge,
    TooFast,
    TooManyGames,
    TooManyConnections,
    TooManyOnlookers,
    /// This server has one game, and makes no others.
    Private,
    WrongOrigin,
    BadTerms,
    NotAllowed,
    NotNow,
    TooLate,
    NotStored,
    #[serde(other)]
    Malformed,
}

impl Why {
    pub fn text(self, words: &Words) -> String {
        let name = serde_json::to_value(self).unwrap_or_default();
        t!(words, &format!("why-{}", name.as_str().unwrap_or_default()))
    }

    /// Whether the same thing may well work a little later.
    pub fn is_temporary(self) -> bool {
        use Why::{NotStored, TooFast, TooManyConnections, TooManyOnlookers};
        matches!(self, TooFast | TooManyConnections | TooManyOnlookers | NotStored)
    }
}

pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have only strings for keys")
}
