//! What kind of player is in a seat.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use thiserror::Error;
use wuzi_engine::Level;
use wuzi_record::{Controller, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Human,
    Level(Level),
    /// The path of a Gomocup engine.
    Engine(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not human, a level ({levels}) or the path of an engine", levels = Level::LADDER.map(Level::name).join(", "))]
pub struct UnknownPlayer(String);

impl Who {
    /// As a record has it. A record names no program, so an outside engine's seat is a person's.
    pub fn named_in(player: &Player) -> Self {
        match &player.controller {
            Controller::Level(name) => name.parse().map_or(Self::Human, Self::Level),
            Controller::Human | Controller::Outside => Self::Human,
        }
    }

    /// A short name: for an engine, its file's name without `pbrain-`.
    pub fn name(&self) -> String {
        let Self::Engine(path) = self else { return self.to_string() };
        let stem = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy();
        stem.strip_prefix("pbrain-").unwrap_or(&stem).to_owned()
    }
}

impl FromStr for Who {
    type Err = UnknownPlayer;

    /// A bare word that names no file is more likely a misspelt level than a path.
    fn from_str(text: &str) -> Result<Self, UnknownPlayer> {
        if text.eq_ignore_ascii_case("human") {
            Ok(Self::Human)
        } else if let Ok(level) = text.parse() {
            Ok(Self::Level(level))
        } else if text.contains(std::path::is_separator) || Path::new(text).is_file() {
            Ok(Self::Engine(text.into()))
        } else {
            Err(UnknownPlayer(text.to_owned()))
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
