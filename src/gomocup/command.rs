//! What a host can say to an engine.

use super::lines::{excerpt, numbers, split_word};

/// A point as the host wrote it, not yet checked against the board.
pub type Coordinates = [i64; 2];

/// A list of stones that ends at `DONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Board,
    /// Yixin-Board's `yxboard`: sets the position, and asks for no move.
    Silent,
    Swap2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        width: i64,
        height: i64,
    },
    Restart,
    Begin,
    Turn(Coordinates),
    Play(Coordinates),
    TakeBack(Coordinates),
    List(Listing),
    /// A line of numbers, which belongs in a listing.
    Numbers(Vec<i64>),
    Done,
    /// The key is in upper case.
    Info {
        key: String,
        value: String,
    },
    About,
    Stop,
    End,
    /// A known command with arguments that cannot be read, and what it takes.
    Malformed(&'static str),
    Unknown(String),
}

impl Command {
    pub fn parse(line: &str) -> Self {
        let (word, rest) = split_word(line);
        let arguments = numbers(rest).unwrap_or_default();
        match (word.as_str(), arguments.as_slice()) {
            ("START", &[side]) => Self::Start { width: side, height: side },
            ("START" | "RECTSTART", &[width, height]) => Self::Start { width, height },
            ("START", _) => Self::Malformed("START takes a size, such as START 15"),
            ("RECTSTART", _) => Self::Malformed("RECTSTART takes width,height"),
            ("TURN", &[x, y]) => Self::Turn([x, y]),
            ("PLAY", &[x, y]) => Self::Play([x, y]),
            ("TAKEBACK", &[x, y]) => Self::TakeBack([x, y]),
            ("TURN" | "PLAY" | "TAKEBACK", _) => Self::Malformed("a point is written x,y"),
            ("RESTART", _) => Self::Restart,
            ("BEGIN", _) => Self::Begin,
            ("BOARD", _) => Self::List(Listing::Board),
            ("YXBOARD", _) => Self::List(Listing::Silent),
            ("SWAP2BOARD", _) => Self::List(Listing::Swap2),
            ("DONE", _) => Self::Done,
            ("INFO", _) => {
                let (key, value) = split_word(rest);
                Self::Info { key, value: value.to_owned() }
            }
            ("ABOUT", _) => Self::About,
            ("YXSTOP" | "STOP", _) => Self::Stop,
            ("END", _) => Self::End,
            _ => numbers(line).map_or_else(|| Self::Unknown(excerpt(line)), Self::Numbers),
        }
    }

    /// Whether this, sent during a search, asks for the move now.
    pub fn hurries(&self) -> bool {
        match self {
            Self::Info { key, value } => key == "TIMEOUT_TURN" && value.parse() == Ok(0),
            other => *other == Self::Stop,
        }
    }
}
