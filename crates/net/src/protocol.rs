//! The messages of a WebSocket, each a JSON object with a `type`.

use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Seat};
use wuzi_words::{Language, Words, t};

use crate::club::view::{Bulletin, GuestView, MemberView, OrganiserView};
use crate::club::{ClubKey, Request};
use crate::log::{Entry, Start, Time};
use crate::{Command, Keys, Terms, Token};

/// The newest version of the protocol. The server speaks every earlier one too.
pub const VERSION: u32 = 3;
/// The longest message, or HTTP body, that the server takes.
pub const MAX_BYTES_TO_SERVER: usize = 4096;
/// The longest message that a client takes. It holds the whole log of a full 100×100 board.
pub const MAX_BYTES_TO_CLIENT: usize = 4 << 20;

/// A message from a client to the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToServer {
    /// Makes a game, as `POST /games` does, for a client that has only this socket.
    Make {
        version: u32,
        terms: Terms,
    },
    Hello(Hello),
    /// Enters a club.
    Club(ClubHello),
    /// Asks something of the club that the client is in, as `POST /c/KEY/ACTION` does.
    Request {
        request: Request,
    },
    /// Gives a command. `seen` is the number of the last entry that the player knew of.
    Act {
        seen: u64,
        #[serde(rename = "deed")]
        command: Command,
    },
    /// Changes the player's name.
    Name {
        name: String,
    },
    /// Changes the language of a client that is sent views.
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

/// The message with which a client enters a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub token: Token,
    /// The client's own secret, by which it comes back to a seat that it has taken.
    pub device: Token,
    /// The client is reconnecting to its seat, and so takes no seat that has been freed meanwhile.
    #[serde(default)]
    pub again: bool,
    /// The client takes the invitation's seat at once, if that is free. Version 1 always does.
    #[serde(default)]
    pub sit: bool,
    /// A host who plays sends the host's token here.
    pub host: Option<Token>,
    pub name: Option<String>,
    /// A client that gives a language is sent views, and any other is sent the log.
    pub language: Option<Language>,
}

/// The message with which a client enters a club.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ClubHello {
    pub version: u32,
    pub key: ClubKey,
    pub language: Language,
    /// The client shows no boards and no lists, and so is not sent the [`Bulletin`].
    #[serde(default)]
    pub brief: bool,
}

/// A message from the server to a client. A page is also sent [`crate::view::View`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToClient {
    /// The game that `make` asked for has been made.
    Made {
        keys: Keys,
    },
    Log(Box<Log>),
    /// The last `act` is stored, or was already.
    Done,
    /// A message changed nothing. `act` says whether that message was the last `act`.
    Refused {
        #[serde(rename = "why")]
        code: ErrorCode,
        text: String,
        act: bool,
    },
    /// The server closes the socket. With `retry`, the client should come back.
    Bye {
        #[serde(rename = "why")]
        code: ErrorCode,
        text: String,
        retry: bool,
    },
    /// The server answers `recall`. There is no game if none with that number was finished.
    Recalled {
        game: Option<Box<EarlierGame>>,
    },
    Guest(GuestView),
    Member(Box<MemberView>),
    Organiser(Box<OrganiserView>),
    Bulletin(Box<Bulletin>),
    /// A club has carried out a `request`. `token` is that of a private link that it has made.
    Granted {
        token: Option<Token>,
    },
    Pong,
}

/// A finished game that another has followed, as it is stored and sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EarlierGame {
    pub start: Start,
    pub log: Vec<Entry>,
}

/// The part of a game's log that a client has not been sent yet, and who is connected.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Log {
    /// If there is a start, the entries are the whole log. Otherwise they follow those sent before.
    pub start: Option<Start>,
    pub entries: Vec<Entry>,
    pub now: Time,
    /// The client's seat, or `None` for an onlooker.
    pub seat: Option<Seat>,
    pub presence: BySeat<Presence>,
    /// The token of the link for onlookers.
    pub watch: Token,
    /// The client's own place in the room. Version 1 of the protocol leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seating: Option<Seating>,
}

/// What a client is told about its own place in a room. None of it is in the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seating {
    /// The token of the private link to the client's seat.
    pub private: Option<Token>,
    /// The seat that the client has an invitation to, if it has not taken that seat.
    pub invited: Option<Invited>,
    /// The number of a request for the opponent's seat, which waits for this client's answer.
    pub request: Option<u64>,
    /// The server can store no move, so the clocks stand.
    pub halted: bool,
}

/// The seat that an invitation is for, and whether it can be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invited {
    pub seat: Seat,
    pub state: SeatState,
}

/// How a seat stands for someone who has only its invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatState {
    /// Nobody has the seat.
    Free,
    /// The seat's owner is connected, or someone else is asking for it.
    Taken,
    /// The seat's owner is away, so the seat can be asked for.
    Away,
    /// This client has asked for the seat, and waits for the opponent's answer.
    Asked,
    /// The opponent has refused this client's request.
    Declined,
    /// The seat's owner is away and the opponent cannot be asked, so only the host can free it.
    HostOnly,
}

/// Whether a seat has a player, and whether that player is connected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// No device has the seat.
    #[default]
    Free,
    Away,
    Here,
}

/// The server's reason for a refusal. The protocol calls it `why`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    NoSuchGame,
    SeatTaken,
    /// The client's seat has been taken from it.
    Freed,
    /// The same seat has been opened in too many other places.
    Replaced,
    /// The client's version of the protocol is unknown, or too old for this game.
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
    /// The server's disk could not be written or read.
    NotStored,
    /// The server is being shut down, and has stored everything.
    ShuttingDown,
    NoSuchClub,
    DoorClosed,
    NameTaken,
    /// A club has as many members, or games, as it can hold.
    ClubFull,
    /// A message could not be read. A code from a newer server is also read as this.
    #[serde(other)]
    Malformed,
}

impl ErrorCode {
    /// Returns the sentence that explains this code.
    pub fn text(self, words: &Words) -> String {
        let name = serde_json::to_value(self).unwrap_or_default();
        t!(words, &format!("why-{}", name.as_str().unwrap_or_default()))
    }

    /// Returns whether the same request may well work a little later.
    pub(crate) fn is_temporary(self) -> bool {
        matches!(
            self,
            Self::TooFast
                | Self::TooManyConnections
                | Self::TooManyOnlookers
                | Self::NotStored
                | Self::ShuttingDown
        )
    }
}

/// Returns a message as it is sent or stored.
pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have only strings for keys")
}
