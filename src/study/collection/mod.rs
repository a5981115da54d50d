//! The collection of games, in SQLite: My games and whatever is imported, by player and by position.

mod filter;
mod import;
mod intake;
mod positions;
mod query;
#[cfg(test)]
mod tests;
mod upgrade;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

pub use filter::{Filter, Period};
pub use import::{Flaw, Import, Imported, Importing, Note};
pub use query::{GameId, Listed, Reached, Tally};

use crate::record::{ReadError, WriteError};
use crate::store::{Cause, GAMES, Trouble, move_aside};

const FILE: &str = "collection.sqlite";
const VERSION: i64 = 2;
/// Each file of My games is an import of its own, and has a stamp. A game stays while any import owns it.
const TABLES: &str = "
    CREATE TABLE imports (id INTEGER PRIMARY KEY, path TEXT NOT NULL, stamp INTEGER);
    CREATE INDEX imports_by_path ON imports (path);
    CREATE TABLE owners (import INTEGER, game INTEGER, PRIMARY KEY (import, game)) WITHOUT ROWID;
    CREATE INDEX owners_by_game ON owners (game);
    CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, folded TEXT NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL UNIQUE, is_mine INTEGER NOT NULL,
        black INTEGER NOT NULL, white INTEGER NOT NULL, event INTEGER NOT NULL, day INTEGER NOT NULL,
        opening TEXT, result INTEGER NOT NULL, moves INTEGER NOT NULL);
    CREATE INDEX games_by_black ON games (black);
    CREATE INDEX games_by_white ON games (white);
    CREATE INDEX games_by_event ON games (event);
    CREATE INDEX games_by_day ON games (day);
    CREATE TABLE records (game INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
    CREATE TABLE positions (
        key INTEGER, game INTEGER, next INTEGER NOT NULL, result INTEGER NOT NULL,
        PRIMARY KEY (key, game)) WITHOUT ROWID;
    CREATE TABLE tallies (
        key INTEGER, next INTEGER, result INTEGER, games INTEGER NOT NULL,
        PRIMARY KEY (key, next, result)) WITHOUT ROWID;";

/// Whatever the error, the collection is as it was before.
#[derive(Debug)]
pub enum CollectionError {
    Io(io::Error),
    Database(rusqlite::Error),
    /// Another Wuzi is writing to it.
    Busy,
    Damaged,
    /// A game that it holds.
    Read(ReadError),
    Write(WriteError),
    Stopped,
}

impl From<rusqlite::Error> for CollectionError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DiskFull) => Self::Io(io::ErrorKind::StorageFull.into()),
            _ => Self::Database(error),
        }
    }
}

type Outcome<T> = Result<T, CollectionError>;

pub struct Collection {
    db: Connection,
    my_games: PathBuf,
}

impl Collection {
    /// The one in a player's folder. A file that is damaged, or from a newer version, is set aside,
    /// and a new one is begun.
    pub fn open(folder: &Path) -> Outcome<(Self, Option<Trouble>)> {
        fs::create_dir_all(folder).map_err(CollectionError::Io)?;
        let path = folder.join(FILE);
        let cause = match connect(&path) {
            Ok(Some(db)) => return Ok((Self { db, my_games: folder.join(GAMES) }, None)),
            Ok(None) => Cause::Newer,
            Err(CollectionError::Damaged) => Cause::Foreign,
            Err(error) => return Err(error),
        };
        let set_aside = Some(move_aside(&path).map_err(CollectionError::Io)?);
        Ok((Self::open(folder)?.0, Some(Trouble::Unreadable { path, cause, set_aside })))
    }
}

fn version(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// None for a file from a newer version.
fn connect(path: &Path) -> Outcome<Option<Connection>> {
    let mut db = Connection::open(path)?;
    db.busy_timeout(Duration::from_secs(2))?;
    if version(&db)? == 0 {
        db.pragma_update(None, "auto_vacuum", "INCREMENTAL")?;
        // With a log, a search goes on while games are imported.
        db.pragma_update(None, "journal_mode", "WAL")?;
        let setting_up = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if version(&setting_up)? == 0 {
            setting_up.execute_batch(TABLES)?;
            setting_up.pragma_update(None, "user_version", VERSION)?;
        }
        setting_up.commit()?;
    }
    db.pragma_update(None, "journal_size_limit", 1 << 22)?;
    if version(&db)? < VERSION {
        upgrade::upgrade(&mut db)?;
    }
    Ok((version(&db)? == VERSION).then_some(db))
}
