//! The server's rooms on the disk: for each a head, its links, the log of its present game, and
//! its earlier games. `database.rs` has the tables.

mod clubs;
pub(super) mod database;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode as SqliteCode, OptionalExtension, Transaction, ffi, params};

pub use clubs::ClubEdit;

use super::StartError;
use super::room::Room;
use crate::log::Time;
use crate::protocol::to_json;
use crate::{ErrorCode, Token};

/// A file that could be opened only for reading is opened anew no more often than this.
const REOPEN_AFTER: Duration = Duration::from_secs(1);
/// So many bytes must fit before a disk that has refused is trusted with moves again.
const PROBE_BYTES: i64 = 64 << 10;

pub type RoomId = i64;

/// The database of a server's rooms and clubs.
pub struct Storage {
    connection: Connection,
    read_only: Option<ReadOnly>,
}

/// A file that could not be opened for writing.
struct ReadOnly {
    path: PathBuf,
    tried_at: Option<Instant>,
}

/// What is read from the database at the start.
#[derive(Default)]
pub struct Loaded {
    pub time: Time,
    pub last_room: RoomId,
    /// The open rooms. The others stay on the disk until they are asked for.
    pub rooms: Vec<(RoomId, Room)>,
    /// How many open rooms cannot be read. They stay in the file as they are.
    pub unread: usize,
    /// Where the whole file has gone, if it is damaged or from a newer version.
    pub set_aside: Option<PathBuf>,
}

/// A change to a stored room.
pub enum Edit<'a> {
    /// Writes a room. `old` is the room as it was last stored, if it has been.
    Write {
        old: Option<Arc<Room>>,
        new: &'a Room,
        was_open: bool,
        is_open: bool,
    },
    Delete,
}

/// A room as the disk has it. Reading that is quick, and replaying its game is not.
pub struct StoredRoom {
    head: String,
    log: Vec<String>,
}

impl StoredRoom {
    /// Makes the room. Returns `None` if what is stored is not a legal game.
    pub fn restore(&self) -> Option<Room> {
        let log = self.log.iter().map(|entry| serde_json::from_str(entry).ok());
        Room::restore(serde_json::from_str(&self.head).ok()?, log.collect::<Option<_>>()?)
    }
}

impl Storage {
    /// Opens the database and loads its open rooms. With no path, the database is in memory.
    ///
    /// A file that is damaged, or from a newer version, is set aside. One that takes no write is
    /// opened for reading.
    pub fn open(path: Option<&Path>) -> Result<(Self, Loaded), StartError> {
        let opened =
            database::open_for_writing(path).and_then(|connection| Self::load(connection, None));
        let error = match opened {
            Ok(Some(opened)) => return Ok(opened),
            Ok(None) => None,
            Err(error) => Some(error),
        };
        let Some(path) = path else {
            let cause = error.map(|error| error.to_string()).unwrap_or_default();
            return Err(StartError::Storage(PathBuf::new(), cause));
        };
        let Some(error) = error else {
            // The file is from a newer version.
            return Self::open_afresh(path);
        };
        match error.sqlite_error_code() {
            Some(SqliteCode::DatabaseBusy) => Err(StartError::InUse(path.into())),
            Some(SqliteCode::NotADatabase | SqliteCode::DatabaseCorrupt) => Self::open_afresh(path),
            _ => Self::open_read_only(path)
                .ok_or_else(|| StartError::Storage(path.into(), error.to_string())),
        }
    }

    /// Sets the file aside, and opens an empty database in its place.
    fn open_afresh(path: &Path) -> Result<(Self, Loaded), StartError> {
        let aside = database::set_aside(path)
            .map_err(|error| StartError::Storage(path.into(), error.to_string()))?;
        let (storage, loaded) = Self::open(Some(path))?;
        Ok((storage, Loaded { set_aside: Some(aside), ..loaded }))
    }

    fn open_read_only(path: &Path) -> Option<(Self, Loaded)> {
        let connection = database::open_for_reading(path).ok()?;
        let read_only = ReadOnly { path: path.into(), tried_at: None };
        Self::load(connection, Some(read_only)).ok()?
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only.is_some()
    }

    /// Returns the room that a token leads to.
    pub fn room_of(&self, token: Token) -> Result<RoomId, ErrorCode> {
        let find = || {
            let mut query =
                self.connection.prepare_cached("SELECT room FROM links WHERE token = unhex(?)")?;
            query.query_row([token.to_string()], |row| row.get(0)).optional()
        };
        find().map_err(|_| ErrorCode::NotStored)?.ok_or(ErrorCode::NoSuchGame)
    }

    pub fn read_room(&self, id: RoomId) -> Result<Room, ErrorCode> {
        self.stored_room(id)?.restore().ok_or(ErrorCode::NoSuchGame)
    }

    pub fn stored_room(&self, id: RoomId) -> Result<StoredRoom, ErrorCode> {
        read_room(&self.connection, id).map_err(|_| ErrorCode::NotStored)
    }

    /// Returns some of a room's earlier games, in order, each as the JSON of an `EarlierGame`.
    pub fn earlier_games(
        &self,
        id: RoomId,
        numbers: RangeInclusive<u32>,
    ) -> Result<Vec<String>, ErrorCode> {
        let read = || -> rusqlite::Result<Vec<String>> {
            let mut query = self.connection.prepare_cached(
                "SELECT game FROM earlier_games WHERE room = ? AND number BETWEEN ? AND ? ORDER BY number",
            )?;
            query
                .query_map(params![id, numbers.start(), numbers.end()], |row| row.get(0))?
                .collect()
        };
        read().map_err(|_| ErrorCode::NotStored)
    }

    /// Writes the edits and the time in one transaction. A write that follows a failure must also
    /// show that the disk has room for more than the time.
    pub fn write(
        &mut self,
        edits: &HashMap<RoomId, Edit>,
        club_edits: &[ClubEdit],
        now: Time,
        follows_failure: bool,
    ) -> rusqlite::Result<()> {
        self.reopen_for_writing()?;
        let connection = self.connection.transaction()?;
        for (&id, edit) in edits {
            match edit {
                Edit::Write { old, new, was_open, is_open } => {
                    let old = old.as_deref();
                    if was_open != is_open || old.map(Room::head) != Some(new.head()) {
                        write_head(&connection, id, old, new, *is_open)?;
                    }
                    write_games(&connection, id, old, new)?;
                }
                Edit::Delete => delete_room(&connection, id)?,
            }
        }
        for edit in club_edits {
            edit.write(&connection)?;
        }
        if follows_failure {
            connection.execute("REPLACE INTO probe VALUES (1, randomblob(?))", [PROBE_BYTES])?;
        }
        connection.prepare_cached("UPDATE clock SET time = ?")?.execute([now as i64])?;
        connection.commit()
    }

    /// Merges SQLite's log into the main file, which is then whole by itself.
    pub fn checkpoint(&self) {
        // If the disk refuses, everything is still safe in the log.
        let _ = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
    }

    /// Makes every write fail, as a full disk would.
    #[cfg(test)]
    pub fn refuse_writes(&self, refuses: bool) {
        self.connection.pragma_update(None, "query_only", refuses).unwrap();
    }

    /// Loads the open rooms. Returns `None` if there is no connection.
    fn load(
        connection: Option<Connection>,
        read_only: Option<ReadOnly>,
    ) -> rusqlite::Result<Option<(Self, Loaded)>> {
        let Some(connection) = connection else { return Ok(None) };
        let loaded = read_open_rooms(&connection)?;
        Ok(Some((Self { connection, read_only }, loaded)))
    }

    /// Tries to open a read-only file for writing. Does nothing if the file is writable already.
    fn reopen_for_writing(&mut self) -> rusqlite::Result<()> {
        let Some(ReadOnly { path, tried_at }) = &mut self.read_only else { return Ok(()) };
        let refusal =
            || rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_READONLY), None);
        if tried_at.is_some_and(|tried_at| tried_at.elapsed() < REOPEN_AFTER) {
            return Err(refusal());
        }
        *tried_at = Some(Instant::now());
        // The reader is closed first, because closing it later would release the writer's lock.
        self.connection = Connection::open_in_memory()?;
        match database::open_for_writing(Some(path))
            .and_then(|connection| connection.ok_or_else(refusal))
        {
            Ok(connection) => {
                self.connection = connection;
                self.read_only = None;
                Ok(())
            }
            Err(error) => {
                self.connection = database::open_for_reading(path)?.ok_or_else(refusal)?;
                Err(error)
            }
        }
    }
}

fn read_open_rooms(connection: &Connection) -> rusqlite::Result<Loaded> {
    let time: i64 = connection.query_row("SELECT time FROM clock", [], |row| row.get(0))?;
    let last_room =
        connection.query_row("SELECT ifnull(max(id), 0) FROM rooms", [], |row| row.get(0))?;
    let mut loaded = Loaded { time: time as Time, last_room, ..Loaded::default() };
    let mut open = connection.prepare("SELECT id FROM rooms WHERE is_open")?;
    for id in open.query_map([], |row| row.get(0))? {
        let id = id?;
        match read_room(connection, id)?.restore() {
            Some(room) => loaded.rooms.push((id, room)),
            None => loaded.unread += 1,
        }
    }
    Ok(loaded)
}

fn read_room(connection: &Connection, id: RoomId) -> rusqlite::Result<StoredRoom> {
    let mut heads = connection.prepare_cached("SELECT head FROM rooms WHERE id = ?")?;
    let head: String = heads.query_row([id], |row| row.get(0))?;
    let mut entries =
        connection.prepare_cached("SELECT entry FROM entries WHERE game = ? ORDER BY place")?;
    let log = entries.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(StoredRoom { head, log })
}

/// Writes a room's head, and brings its links up to date.
fn write_head(
    connection: &Transaction,
    id: RoomId,
    old: Option<&Room>,
    new: &Room,
    is_open: bool,
) -> rusqlite::Result<()> {
    let mut replace = connection.prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?)")?;
    replace.execute(params![id, is_open, to_json(&new.head())])?;
    let old_tokens = old.map(Room::tokens).unwrap_or_default();
    let new_tokens = new.tokens();
    for token in old_tokens.iter().filter(|token| !new_tokens.contains(token)) {
        delete_link(connection, *token)?;
    }
    let mut insert = connection.prepare_cached("INSERT INTO links VALUES (unhex(?), ?)")?;
    for token in new_tokens.iter().filter(|token| !old_tokens.contains(token)) {
        insert.execute(params![token.to_string(), id])?;
    }
    Ok(())
}

/// Writes the earlier games and the entries that the database does not have yet.
fn write_games(
    connection: &Transaction,
    id: RoomId,
    old: Option<&Room>,
    new: &Room,
) -> rusqlite::Result<()> {
    let first_number = old.map_or(0, |old| old.history.games) + 1;
    for (number, game) in (first_number..).zip(&new.unstored_games) {
        let mut insert = connection.prepare_cached("INSERT INTO earlier_games VALUES (?, ?, ?)")?;
        insert.execute(params![id, number, to_json(game)])?;
    }
    let mut stored_entries = 0;
    match old {
        Some(old) if old.state.start() == new.state.start() => {
            stored_entries = old.state.log().len();
        }
        Some(_) => delete_entries(connection, id)?,
        None => {}
    }
    let mut insert = connection.prepare_cached("INSERT INTO entries VALUES (?, ?, ?)")?;
    for (place, entry) in new.state.log().iter().enumerate().skip(stored_entries) {
        insert.execute(params![id, place as i64, to_json(entry)])?;
    }
    Ok(())
}

/// Deletes a room, which need not be in memory. Its tokens are among the texts in its head.
fn delete_room(connection: &Transaction, id: RoomId) -> rusqlite::Result<()> {
    let links = "DELETE FROM links WHERE room = ?1 AND token IN
        (SELECT unhex(atom) FROM rooms, json_tree(head) WHERE rooms.id = ?1 AND type = 'text')";
    connection.prepare_cached(links)?.execute([id])?;
    delete_entries(connection, id)?;
    connection.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id])?;
    Ok(())
}

fn delete_entries(connection: &Transaction, id: RoomId) -> rusqlite::Result<()> {
    connection.prepare_cached("DELETE FROM entries WHERE game = ?")?.execute([id])?;
    Ok(())
}

fn delete_link(connection: &Transaction, token: Token) -> rusqlite::Result<()> {
    let mut delete = connection.prepare_cached("DELETE FROM links WHERE token = unhex(?)")?;
    delete.execute([token.to_string()])?;
    Ok(())
}
