//! The collection of games, in SQLite: My games and all imports, found by player and by position.

mod filter;
mod game_data;
mod game_result;
mod import;
mod my_games;
mod open;
mod position_search;
mod positions;
mod query;
mod read_games;
mod replace;
mod schema;
#[cfg(test)]
mod tests;
mod upgrade;
mod writer;

use std::io;
use std::path::PathBuf;

use rusqlite::{Connection, ErrorCode, ffi};
use wuzi_record::{ReadError, WriteError};

pub use filter::{Filter, Period, Scope};
pub use game_result::GameResult;
pub use import::{Import, ImportCounts, ImportNote, ImportOptions, SkipReason};
pub use query::{GameId, GameSummary, PositionStats, Tally};

const FILE: &str = "collection.sqlite";

/// A player's collection, open to be searched and changed.
pub struct Collection {
    db: Connection,
    /// The folder of the player's own games.
    my_games: PathBuf,
}

/// A failure of the collection. Whatever the error, the collection is as it was before.
#[derive(Debug)]
pub enum CollectionError {
    Io(io::Error),
    Database(rusqlite::Error),
    /// Another Wuzi is writing to the collection.
    Busy,
    Damaged,
    /// A stored game cannot be read.
    Read(ReadError),
    /// A game cannot be put in the form in which it is stored.
    Write(WriteError),
    /// The caller's progress callback asked to stop.
    Stopped,
}

impl From<rusqlite::Error> for CollectionError {
    fn from(error: rusqlite::Error) -> Self {
        // The index of the log is the first thing that a full disk has no room for.
        let lacks_room_for_index = error
            .sqlite_error()
            .is_some_and(|error| error.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE);
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DiskFull) => Self::Io(io::ErrorKind::StorageFull.into()),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
                Self::Io(io::ErrorKind::PermissionDenied.into())
            }
            _ if lacks_room_for_index => Self::Io(io::ErrorKind::StorageFull.into()),
            _ => Self::Database(error),
        }
    }
}

type Result<T, E = CollectionError> = std::result::Result<T, E>;
