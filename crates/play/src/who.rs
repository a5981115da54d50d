//! What kind of player is in a seat.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use thiserror::Error;
use wuzi_engine::Level;
use wuzi_record::{Controller, Player};

/// The kind of player in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Human,
    /// The built-in computer plays, at this level.
    Level(Level),
    /// The Gomocup engine at this path plays.
    Engine(PathBuf),
}

/// The error for a text that names no kind of player.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not human, a level ({levels}) or the path of an engine", levels = Level::ALL.map(Level::name).join(", "))]
pub struct UnknownPlayerError(String);

impl Who {
    /// Returns the kind of player that a record names. A record holds no engine's path, so an
    /// outside engine's seat goes to a person.
    pub fn named_in(player: &Player) -> Self {
        match &player.controller {
            Controller::Level(name) => name.parse().map_or(Self::Human, Self::Level),
            Controller::Human | Controller::Outside => Self::Human,
        }
    }

    /// Returns a short name. An engine's is the name of its file, without `pbrain-`.
    pub fn name(&self) -> String {
        let Self::Engine(path) = self else { return self.to_string() };
        let stem = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy();
        stem.strip_prefix("pbrain-").unwrap_or(&stem).to_owned()
    }
}

impl FromStr for Who {
    type Err = UnknownPlayerError;

    /// Reads `human`, a level or a path. A bare word that names no file is refused, as it is more
    /// likely a misspelt level than a path.
    fn from_str(text: &str) -> Result<Self, UnknownPlayerError> {
        if text.eq_ignore_ascii_case("human") {
            Ok(Self::Human)
        } else if let Ok(level) = text.parse() {
            Ok(Self::Level(level))
        } else if text.contains(std::path::is_separator) || Path::new(text).is_file() {
            Ok(Self::Engine(text.into()))
        } else {
            Err(UnknownPlayerError(text.to_owned()))
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Level(level) => level.fmt(f),
            Self::Engine(path) => path.display().fmt(f),
        }
    }
}
