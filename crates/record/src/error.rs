//! What can be wrong with a file, and where.

use std::io;

use thiserror::Error;
use wuzi_rules::{Color, IllegalMoveError, Rule, RulesError, SizeError};
use wuzi_words::printable;

use crate::{Format, Limit};

/// A place in a file. Lines, columns, games and moves count from 1; bytes and nodes from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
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

impl Location {
    /// Returns the place at which `rest`, a slice of `text`, begins.
    pub(crate) fn of(rest: &str, text: &str) -> Self {
        let before = &text[..rest.as_ptr().addr() - text.as_ptr().addr()];
        let start = before.rfind('\n').map_or(0, |feed| feed + 1);
        Self::Text {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: before[start..].chars().count() + 1,
        }
    }

    /// Returns the place just after the last character that is not white space.
    pub(crate) fn end_of(text: &str) -> Self {
        Self::of(&text[text.trim_end().len()..], text)
    }
}

/// Why a file did not open. Text quoted from the file is short and [`printable`].
#[derive(Debug, Error)]
pub enum ReadError {
    Io(#[from] io::Error),
    Empty,
    /// The file is in no known format. `expected` is the one that its name promised, if any.
    Foreign {
        expected: Option<Format>,
        start: String,
    },
    /// The file is binary, as the character here shows.
    NotText(Location),
    /// The file ends here, in the middle of a game.
    Truncated(Location),
    Unexpected {
        place: Location,
        found: String,
    },
    /// A `.wuzi` file is not the JSON that it should be. The message holds the place.
    Json(String),
    /// A `.wuzi` file has this version, which only a later release reads.
    NewerVersion(u64),
    Size {
        place: Location,
        cause: SizeError,
    },
    Rules(#[from] RulesError),
    OverLimit {
        limit: Limit,
        place: Location,
    },
    /// The file is a zip, RAR, 7z or tar archive, or is compressed by anything but gzip.
    Archive,
    /// The file begins like gzip, and cannot be unpacked.
    BadGzip,
    /// The record is of the game with this name, such as Pente.
    OtherGame(String),
    /// The file holds problems as JSON or as diagrams.
    ProblemSet,
    /// The file is a `.db` of Yixin or Rapfi.
    PositionDatabase,
    /// The reader was told to stop.
    Cancelled,
}

impl ReadError {
    /// Returns the error for unexpected text. `found` must be a slice of `text`.
    pub(crate) fn unexpected(found: &str, text: &str) -> Self {
        Self::Unexpected { place: Location::of(found, text), found: excerpt(found) }
    }

    /// Returns the error for a text that is in no known format.
    pub(crate) fn foreign(expected: Option<Format>, text: &str) -> Self {
        Self::Foreign { expected, start: excerpt(text.trim_start()) }
    }
}

/// Returns the start of a text, fit to be quoted in a message.
pub(crate) fn excerpt(text: &str) -> String {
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
        cause: IllegalMoveError,
    },
    /// The file names a rule that Wuzi does not know, and `used` was taken instead.
    UnknownRule { name: String, used: Rule },
    /// The file names this opening rule, which is not the one of a like name that Wuzi has.
    UnknownOpeningRule { name: String },
    /// The file gives one winner and the board shows another, which counts. `None` is a draw.
    ResultContradicted { game: usize, stated: Option<Color>, shown: Option<Color> },
    /// The game's `Result` tag differs from the result after its moves, which counts.
    TwoResults { game: usize },
    /// The points are numbers, and were taken to count from 0.
    CountedFromZero,
    /// What stands here looks like part of a game, and was left out.
    Skipped(Location),
    /// The moves stop here without the format's closing lines.
    Unfinished(Location),
    /// This many further warnings are not listed.
    More(usize),
    /// The file breaks its format's rules here, and was read as it seems to be meant.
    Mended(Location),
    /// Some bytes are no characters in this encoding.
    Garbled { encoding: &'static str },
    /// The lines were read as one game, though each could be a game of its own.
    LinesJoined(usize),
}

impl Warning {
    /// Returns whether the warning means that the file holds something that its records do not.
    pub(crate) fn leaves_out(&self) -> bool {
        matches!(
            self,
            Self::IllegalMove { .. } | Self::Skipped(_) | Self::More(_) | Self::Garbled { .. }
        )
    }
}
