//! The server's rooms on the disk: for each a head, its links, the log of its present game, and
//! its earlier games. `database.rs` has the tables.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Transaction, ffi, params};

use super::room::Room;
use super::{StartError, database};
use crate::protocol::to_json;
use crate::table::Time;
use crate::{Token, Why};

/// A file that could be opened only for reading is opened anew no more often than this.
const REOPEN_AFTER: Duration = Duration::from_secs(1);
/// So many bytes must fit before a disk that has refused is trusted with moves again.
const PROBE_BYTES: i64 = 64 << 10;

pub type RoomId = i64;

pub struct Journal {
    file: Connection,
    read_only: Option<ReadOnly>,
}

/// A file that could not be opened for writing.
struct ReadOnly {
    path: PathBuf,
    tried_at: Option<Instant>,
}

/// What the file held.
#[derive(Default)]
pub struct Stored {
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
    /// `old` is the room as it was last stored, if it has been.
    Write {
        old: Option<Arc<Room>>,
        new: &'a Room,
        was_open: bool,
        is_open: bool,
    },
    Delete(Arc<Room>),
}

impl Journal {
    /// With no path, nothing is kept.
    pub fn open(path: Option<&Path>) -> Result<(Self, Stored), StartError> {
        let failed = |cause: &dyn ToString| {
            StartError::Storage(path.unwrap_or(Path::new("")).into(), cause.to_string())
        };
        let opened = database::open_for_writing(path).and_then(|file| Self::read(file, None));
        let error = match opened {
            Ok(Some(opened)) => return Ok(opened),
            Ok(None) => None,
            Err(error) => Some(error),
        };
        let Some(path) = path else {
            return Err(failed(&error.map(|error| error.to_string()).unwrap_or_default()));
        };
        match error.map(|error| (error.sqlite_error_code(), error)) {
            Some((Some(ErrorCode::DatabaseBusy), _)) => Err(StartError::InUse(path.into())),
            None | Some((Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt), _)) => {
                let aside = database::set_aside(path).map_err(|error| failed(&error))?;
                let (journal, stored) = Self::open(Some(path))?;
                Ok((journal, Stored { set_aside: Some(aside), ..stored }))
            }
            Some((_, error)) => {
                let read_only = ReadOnly { path: path.into(), tried_at: None };
                let file = database::open_for_reading(path);
                let opened = file.and_then(|file| Self::read(file, Some(read_only)));
                opened.ok().flatten().ok_or_else(|| failed(&error))
            }
        }
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only.is_some()
    }

    pub fn room_of(&self, token: Token) -> Result<RoomId, Why> {
        let find = || {
            let mut query =
                self.file.prepare_cached("SELECT room FROM links WHERE token = unhex(?)")?;
            query.query_row([token.to_string()], |row| row.get(0)).optional()
        };
        find().map_err(|_| Why::NotStored)?.ok_or(Why::NoSuchGame)
    }

    pub fn read_room(&self, id: RoomId) -> Result<Room, Why> {
        read_room(&self.file, id).map_err(|_| Why::NotStored)?.ok_or(Why::NoSuchGame)
    }

    /// Some of a room's earlier games, in order, each as the JSON of an `EarlierGame`.
    pub fn earlier_games(
        &self,
        id: RoomId,
        numbers: RangeInclusive<u32>,
    ) -> Result<Vec<String>, Why> {
        let read = || -> rusqlite::Result<Vec<String>> {
            let mut query = self.file.prepare_cached(
                "SELECT game FROM earlier_games WHERE room = ? AND number BETWEEN ? AND ? ORDER BY number",
            )?;
            query
                .query_map(params![id, numbers.start(), numbers.end()], |row| row.get(0))?
                .collect()
        };
        read().map_err(|_| Why::NotStored)
    }

    /// All of it is on the disk when this returns, or none. A write after a refusal must show
    /// that the disk has room for more than the time.
    pub fn write(
        &mut self,
        edits: &HashMap<RoomId, Edit>,
        now: Time,
        follows_refusal: bool,
    ) -> rusqlite::Result<()> {
        self.reopen_for_writing()?;
        let file = self.file.transaction()?;
        for (&id, edit) in edits {
            match edit {
                Edit::Write { old, new, was_open, is_open } => {
                    let old = old.as_deref();
                    if was_open != is_open || old.map(Room::head) != Some(new.head()) {
                        write_head(&file, id, old, new, *is_open)?;
                    }
                    write_games(&file, id, old, new)?;
                }
                Edit::Delete(old) => delete_room(&file, id, old)?,
            }
        }
        if follows_refusal {
            file.execute("REPLACE INTO probe VALUES (1, randomblob(?))", [PROBE_BYTES])?;
        }
        file.prepare_cached("UPDATE clock SET time = ?")?.execute([now as i64])?;
        file.commit()
    }

    /// Merges SQLite's log into the main file, which is then whole by itself.
    pub fn checkpoint(&self) {
        // If the disk refuses, everything is still safe in the log.
        let _ = self.file.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
    }

    /// Makes every write fail, as a full disk would.
    #[cfg(test)]
    pub fn refuse_writes(&self, refuses: bool) {
        self.file.pragma_update(None, "query_only", refuses).unwrap();
    }

    fn read(
        file: Option<Connection>,
        read_only: Option<ReadOnly>,
    ) -> rusqlite::Result<Option<(Self, Stored)>> {
        let Some(file) = file else { return Ok(None) };
        let stored = read_open_rooms(&file)?;
        Ok(Some((Self { file, read_only }, stored)))
    }

    fn reopen_for_writing(&mut self) -> rusqlite::Result<()> {
        let Some(ReadOnly { path, tried_at }) = &mut self.read_only else { return Ok(()) };
        let refusal =
            || rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_READONLY), None);
        if tried_at.is_some_and(|tried_at| tried_at.elapsed() < REOPEN_AFTER) {
            return Err(refusal());
        }
        *tried_at = Some(Instant::now());
        // The reader is closed first, because closing it later would release the writer's lock.
        self.file = Connection::open_in_memory()?;
        match database::open_for_writing(Some(path)).and_then(|file| file.ok_or_else(refusal)) {
            Ok(file) => {
                self.file = file;
                self.read_only = None;
                Ok(())
            }
            Err(error) => {
                self.file = database::open_for_reading(path)?.ok_or_else(refusal)?;
                Err(error)
            }
        }
    }
}

fn read_open_rooms(file: &Connection) -> rusqlite::Result<Stored> {
    let time: i64 = file.query_row("SELECT time FROM clock", [], |row| row.get(0))?;
    let last_room = file.query_row("SELECT ifnull(max(id), 0) FROM rooms", [], |row| row.get(0))?;
    let mut stored = Stored { time: time as Time, last_room, ..Stored::default() };
    let mut open = file.prepare("SELECT id FROM rooms WHERE is_open")?;
    for id in open.query_map([], |row| row.get(0))? {
        let id = id?;
        match read_room(file, id)? {
            Some(room) => stored.rooms.push((id, room)),
            None => stored.unread += 1,
        }
    }
    Ok(stored)
}

/// There is no room if what is stored is not a legal game.
fn read_room(file: &Connection, id: RoomId) -> rusqlite::Result<Option<Room>> {
    let mut heads = file.prepare_cached("SELECT head FROM rooms WHERE id = ?")?;
    let head: String = heads.query_row([id], |row| row.get(0))?;
    let mut entries =
        file.prepare_cached("SELECT entry FROM entries WHERE game = ? ORDER BY place")?;
    let log =
        entries.query_map([id], |row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?).ok()))?;
    let log: Option<Vec<_>> = log.collect::<Result<_, _>>()?;
    let head = serde_json::from_str(&head).ok();
    Ok(head.zip(log).and_then(|(head, log)| Room::restore(head, log)))
}

fn write_head(
    file: &Transaction,
    id: RoomId,
    old: Option<&Room>,
    new: &Room,
    is_open: bool,
) -> rusqlite::Result<()> {
    let mut replace = file.prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?)")?;
    replace.execute(params![id, is_open, to_json(&new.head())])?;
    let old_tokens = old.map(Room::tokens).unwrap_or_default();
    let new_tokens = new.tokens();
    for token in old_tokens.iter().filter(|token| !new_tokens.contains(token)) {
        delete_link(file, *token)?;
    }
    let mut insert = file.prepare_cached("INSERT INTO links VALUES (unhex(?), ?)")?;
    for token in new_tokens.iter().filter(|token| !old_tokens.contains(token)) {
        insert.execute(params![token.to_string(), id])?;
    }
    Ok(())
}

fn write_games(
    file: &Transaction,
    id: RoomId,
    old: Option<&Room>,
    new: &Room,
) -> rusqlite::Result<()> {
    let first_number = old.map_or(0, |old| old.earlier.games) + 1;
    for (number, game) in (first_number..).zip(&new.unstored_games) {
        let mut insert = file.prepare_cached("INSERT INTO earlier_games VALUES (?, ?, ?)")?;
        insert.execute(params![id, number, to_json(game)])?;
    }
    let mut stored_entries = 0;
    match old {
        Some(old) if old.table.start() == new.table.start() => {
            stored_entries = old.table.log().len();
        }
        Some(_) => delete_entries(file, id)?,
        None => {}
    }
    let mut insert = file.prepare_cached("INSERT INTO entries VALUES (?, ?, ?)")?;
    for (place, entry) in new.table.log().iter().enumerate().skip(stored_entries) {
        insert.execute(params![id, place as i64, to_json(entry)])?;
    }
    Ok(())
}

fn delete_room(file: &Transaction, id: RoomId, room: &Room) -> rusqlite::Result<()> {
    for token in room.tokens() {
        delete_link(file, token)?;
    }
    delete_entries(file, id)?;
    file.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id]).map(drop)
}

fn delete_entries(file: &Transaction, id: RoomId) -> rusqlite::Result<()> {
    file.prepare_cached("DELETE FROM entries WHERE game = ?")?.execute([id]).map(drop)
}

fn delete_link(file: &Transaction, token: Token) -> rusqlite::Result<()> {
    let mut delete = file.prepare_cached("DELETE FROM links WHERE token = unhex(?)")?;
    delete.execute([token.to_string()]).map(drop)
}
