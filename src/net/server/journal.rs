//! The server's games on the disk, in SQLite: a head for each, and its entries.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Transaction, params};

use super::StartError;
use super::room::Room;
use crate::net::protocol::to_json;
use crate::net::table::Time;
use crate::store::move_aside;

const VERSION: i64 = 1;
const TABLES: &str = "
    CREATE TABLE games (id INTEGER PRIMARY KEY, head TEXT NOT NULL);
    CREATE TABLE entries (game INTEGER, place INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, place))
        WITHOUT ROWID;
    CREATE TABLE clock (time INTEGER NOT NULL);
    INSERT INTO clock VALUES (0);";

pub type GameId = i64;

pub struct Journal(Connection);

/// What the file held.
#[derive(Default)]
pub struct Stored {
    pub time: Time,
    pub rooms: Vec<(GameId, Room)>,
    /// Games that cannot be read. They stay in the file as they are.
    pub unread: Vec<GameId>,
    /// Where the whole file has gone, if it is damaged or from a newer version.
    pub set_aside: Option<PathBuf>,
}

/// A room as it was last stored, and as it is now. Either may be none.
pub type Edit<'a> = (GameId, Option<&'a Room>, Option<&'a Room>);

impl Journal {
    /// With no path, nothing is kept.
    pub fn open(path: Option<&Path>) -> Result<(Self, Stored), StartError> {
        let failed = |cause: &dyn ToString| {
            StartError::Storage(path.unwrap_or(Path::new("")).into(), cause.to_string())
        };
        let is_damage = |code| matches!(code, ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt);
        match (Self::read(path), path) {
            (Ok(Some(opened)), _) => Ok(opened),
            (Err(error), Some(path))
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) =>
            {
                Err(StartError::InUse(path.into()))
            }
            (Err(error), _) if !error.sqlite_error_code().is_some_and(is_damage) => {
                Err(failed(&error))
            }
            (_, path) => {
                let set_aside = path.map(move_aside).transpose().map_err(|error| failed(&error))?;
                let (journal, stored) = Self::open(path)?;
                Ok((journal, Stored { set_aside, ..stored }))
            }
        }
    }

    /// All of it is on the disk when this returns, or none.
    pub fn write<'a>(
        &mut self,
        edits: impl Iterator<Item = Edit<'a>>,
        now: Time,
    ) -> rusqlite::Result<()> {
        let file = self.0.transaction()?;
        edits.into_iter().try_for_each(|edit| write_room(&file, edit))?;
        file.prepare_cached("UPDATE clock SET time = ?")?.execute([now as i64])?;
        file.commit()
    }

    /// Makes every write fail, as a full disk would.
    #[cfg(test)]
    pub fn refuse_writes(&self, refuses: bool) {
        self.0.pragma_update(None, "query_only", refuses).unwrap();
    }

    /// None for a file from a newer version.
    fn read(path: Option<&Path>) -> rusqlite::Result<Option<(Self, Stored)>> {
        let file = path.map_or_else(Connection::open_in_memory, Connection::open)?;
        // A server that was killed a moment ago may not have let go yet.
        file.busy_timeout(Duration::from_secs(1))?;
        file.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        let version: i64 = file.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > VERSION {
            return Ok(None);
        }
        file.pragma_update(None, "journal_mode", "WAL")?;
        file.pragma_update(None, "synchronous", "FULL")?;
        let tables = if version == 0 { TABLES } else { "" };
        file.execute_batch(&format!(
            "BEGIN EXCLUSIVE; {tables} PRAGMA user_version = {VERSION}; COMMIT;"
        ))?;
        let stored = read_rooms(&file)?;
        Ok(Some((Self(file), stored)))
    }
}

fn read_rooms(file: &Connection) -> rusqlite::Result<Stored> {
    let time: i64 = file.query_row("SELECT time FROM clock", [], |row| row.get(0))?;
    let mut stored = Stored { time: time as Time, ..Stored::default() };
    let mut heads = file.prepare("SELECT id, head FROM games")?;
    let heads = heads.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let mut entries = file.prepare("SELECT entry FROM entries WHERE game = ? ORDER BY place")?;
    for (id, head) in heads.collect::<Result<HashMap<GameId, String>, _>>()? {
        let log = entries
            .query_map([id], |row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?).ok()))?;
        let log: Option<Vec<_>> = log.collect::<Result<_, _>>()?;
        match serde_json::from_str(&head).ok().zip(log).and_then(|(head, log)| Room::new(head, log))
        {
            Some(room) => stored.rooms.push((id, room)),
            None => stored.unread.push(id),
        }
    }
    Ok(stored)
}

fn write_room(file: &Transaction, (id, old, new): Edit) -> rusqlite::Result<()> {
    let goes_on = |old: &&Room| new.is_some_and(|new| new.table.start() == old.table.start());
    let kept = old.filter(goes_on).map(|old| old.table.log().len());
    if old.is_some() && kept.is_none() {
        file.prepare_cached("DELETE FROM entries WHERE game = ?")?.execute([id])?;
    }
    let Some(new) = new else {
        return file.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id]).map(drop);
    };
    if old.map(Room::head) != Some(new.head()) {
        let mut replace = file.prepare_cached("REPLACE INTO games VALUES (?, ?)")?;
        replace.execute(params![id, to_json(&new.head())])?;
    }
    let mut insert = file.prepare_cached("INSERT INTO entries VALUES (?, ?, ?)")?;
    for (place, entry) in new.table.log().iter().enumerate().skip(kept.unwrap_or(0)) {
        insert.execute(params![id, place as i64, to_json(entry)])?;
    }
    Ok(())
}
