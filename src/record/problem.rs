//! What can be wrong with a file, and where.

use std::{fmt, io};

use thiserror::Error;

use super::{Format, Limit, printable};
use crate::rules::{IllegalMove, Rule, RulesError, SizeError};

/// A place in a file. Lines, columns, games and moves count from 1; bytes and nodes from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Text {
        line: usize,
        column: usize,
    },
    Byte(usize),
    /// An entry of a `.wuzi` file's `nodes`.
    Node(usize),
    Move {
        game: usize,
        number: usize,
    },
}

impl Place {
    /// Where `rest`, a slice of `text`, begins.
    pub(super) fn of(rest: &str, text: &str) -> Self {
        let before = &text[..rest.as_ptr().addr() - text.as_ptr().addr()];
        let start = before.rfind('\n').map_or(0, |feed| feed + 1);
        Self::Text {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: before[start..].chars().count() + 1,
        }
    }

    pub(super) fn end_of(text: &str) -> Self {
        Self::of(&text[text.trim_end().len()..], text)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Node(index) => write!(f, "node {index}"),
            Self::Move { game, number } => write!(f, "game {game}, move {number}"),
        }
    }
}

/// Why a file did not open. Text quoted from the file is short and [`printable`].
#[derive(Debug, Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    /// With the format that its name promised, if it did.
    #[error("not a {} file: it begins with \"{start}\"", names(*expected))]
    Foreign { expected: Option<Format>, start: String },
    #[error("{0}: a zero byte, so this is not text, or is UTF-16 without a byte-order mark")]
    NotText(Place),
    #[error("{0}: the file is cut short, and ends in the middle of a game")]
    Truncated(Place),
    #[error("{place}: unexpected \"{found}\"")]
    Unexpected { place: Place, found: String },
    /// A `.wuzi` file that is not the JSON that it should be. The message holds the place.
    #[error("the file is damaged: {0}")]
    Json(String),
    #[error("the file is in version {0} of the format, and needs a newer Wuzi")]
    NewerVersion(u64),
    #[error("{place}: {cause}")]
    Size { place: Place, cause: SizeError },
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{place}: past the limit of {limit}")]
    OverLimit { limit: Limit, place: Place },
}

impl ReadError {
    /// `found` is a slice of `text`.
    pub(super) fn unexpected(found: &str, text: &str) -> Self {
        Self::Unexpected { place: Place::of(found, text), found: excerpt(found) }
    }

    pub(super) fn foreign(expected: Option<Format>, text: &str) -> Self {
        Self::Foreign { expected, start: excerpt(text.trim_start()) }
    }
}

fn names(format: Option<Format>) -> String {
    format.map_or_else(|| ".wuzi, .sgf, .psq, .lib or move text".into(), |one| one.to_string())
}

/// The start of a text, fit to be quoted in a message.
pub(super) fn excerpt(text: &str) -> String {
    printable(&text.chars().take_while(|&c| c != '\n').take(24).collect::<String>())
}

/// Something amiss in a file that opened all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The line ends before this move. Games and moves count from 1; a pass has no point.
    IllegalMove {
        game: usize,
        number: usize,
        point: Option<String>,
        in_variation: bool,
        cause: IllegalMove,
    },
    /// The rule that the file names, and the one that was used instead.
    UnknownRule { name: String, used: Rule },
    /// What stands here looks like part of a game, and was left out.
    Skipped(Place),
    /// The moves stop here without the format's closing lines.
    Unfinished(Place),
    /// This many further warnings are not listed.
    More(usize),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::IllegalMove { game, number, point, in_variation, cause } => {
                let point = point.as_deref().unwrap_or("a pass");
                let line = if *in_variation { "a variation" } else { "the game" };
                if *game > 1 {
                    write!(f, "game {game}: ")?;
                }
                write!(f, "move {number} ({point}) is illegal: {cause}; {line} stops before it")
            }
            Self::UnknownRule { name, used } => {
                write!(f, "the rule \"{name}\" is unknown; the game is read as {used}")
            }
            Self::Skipped(place) => write!(f, "{place}: this fits no game, and is left out"),
            Self::Unfinished(place) => {
                write!(f, "{place}: the closing lines are missing, so the file may be cut short")
            }
            Self::More(count) => write!(f, "and {count} more"),
        }
    }
}
