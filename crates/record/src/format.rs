//! The file formats, and their extensions.

use std::fmt;
use std::path::Path;

/// A file format that Wuzi reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Wuzi's own format, which holds everything.
    Wuzi,
    /// The Smart Game Format.
    Sgf,
    /// The format of Piskvork and Gomocup.
    Psq,
    /// RenLib's opening libraries.
    Lib,
    /// Moves as text, such as `h8 i9 j10`.
    Text,
    /// RenjuNet's database.
    Rif,
    /// One line of play from RenLib.
    Pos,
    /// One line of play from Yixin-Board.
    Sav,
    /// RenBase's games, one on each line.
    Bdt,
    /// Gomotur's games.
    Rec,
}

impl Format {
    /// The formats that Wuzi writes as well as reads.
    pub const WRITABLE: [Self; 5] = [Self::Wuzi, Self::Sgf, Self::Psq, Self::Lib, Self::Text];

    /// Lists every format, those that are also written first.
    pub fn readable() -> impl Iterator<Item = Self> {
        Self::WRITABLE.into_iter().chain([Self::Rif, Self::Pos, Self::Sav, Self::Bdt, Self::Rec])
    }

    /// Returns the format's file extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Wuzi => "wuzi",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Lib => "lib",
            Self::Text => "txt",
            Self::Rif => "rif",
            Self::Pos => "pos",
            Self::Sav => "sav",
            Self::Bdt => "bdt",
            Self::Rec => "rec",
        }
    }

    /// Returns the format that a file's extension names, in upper or lower case.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::readable().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, ".{}", self.extension())
    }
}
