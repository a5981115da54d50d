//! The file formats, and their extensions.

use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Our own, which holds everything.
    Wuzi,
    Sgf,
    /// Piskvork's and Gomocup's.
    Psq,
    /// RenLib's opening libraries.
    Lib,
    /// Moves such as `h8 i9 j10`.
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
    /// Those that Wuzi writes as well as reads.
    pub const ALL: [Self; 5] = [Self::Wuzi, Self::Sgf, Self::Psq, Self::Lib, Self::Text];

    pub fn readable() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::Rif, Self::Pos, Self::Sav, Self::Bdt, Self::Rec])
    }

    /// Without the dot.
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

    /// The format that a file's extension names, in either case.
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
