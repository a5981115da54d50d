//! The server's clubs on the disk: for each a head, its keys and its games.

use std::collections::HashSet;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Transaction, params};

use super::Storage;
use crate::ErrorCode;
use crate::club::{Club, ClubId, ClubKey};
use crate::protocol::to_json;
use crate::server::club::SharedClub;

/// A change to a stored club.
pub enum ClubEdit<'a> {
    /// Writes a club. `old` is the club as it was last stored, if it has been.
    Write {
        old: Option<Arc<SharedClub>>,
        new: &'a Club,
    },
    Erase(ClubId),
}

impl Storage {
    /// Returns the club that a key leads to.
    pub fn club_of(&self, key: ClubKey) -> Result<ClubId, ErrorCode> {
        let find = || {
            let mut query =
                self.connection.prepare_cached("SELECT club FROM club_keys WHERE key = ?")?;
            query.query_row([key.to_string()], |row| row.get(0)).optional()
        };
        find().map_err(|_| ErrorCode::NotStored)?.ok_or(ErrorCode::NoSuchClub)
    }

    pub fn has_club(&self, id: ClubId) -> Result<bool, ErrorCode> {
        let query = "SELECT EXISTS (SELECT * FROM clubs WHERE id = ?)";
        self.connection.query_row(query, [id], |row| row.get(0)).map_err(|_| ErrorCode::NotStored)
    }

    pub fn read_club(&self, id: ClubId) -> Result<Club, ErrorCode> {
        read_club(&self.connection, id).ok().flatten().ok_or(ErrorCode::NotStored)
    }
}

impl ClubEdit<'_> {
    pub(super) fn write(&self, connection: &Transaction) -> rusqlite::Result<()> {
        match self {
            Self::Write { old, new } => {
                let old = old.as_ref().map(|old| &old.club);
                write_head(connection, old, new)?;
                write_games(connection, old, new)
            }
            Self::Erase(id) => {
                connection.execute("DELETE FROM clubs WHERE id = ?", [id])?;
                connection.execute("DELETE FROM club_keys WHERE club = ?", [id])?;
                connection.execute("DELETE FROM club_games WHERE club = ?", [id])?;
                Ok(())
            }
        }
    }
}

/// Reads a club. Returns `None` if what is stored is damaged.
fn read_club(connection: &Connection, id: ClubId) -> rusqlite::Result<Option<Club>> {
    let mut heads = connection.prepare_cached("SELECT head FROM clubs WHERE id = ?")?;
    let head: String = heads.query_row([id], |row| row.get(0))?;
    let mut games =
        connection.prepare_cached("SELECT game FROM club_games WHERE club = ? ORDER BY place")?;
    let games =
        games.query_map([id], |row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?).ok()))?;
    let games: Option<Vec<_>> = games.collect::<Result<_, _>>()?;
    Ok(games.and_then(|games| Club::restore(&head, games)))
}

/// Writes a club's head if it has changed, and brings its keys up to date.
fn write_head(connection: &Transaction, old: Option<&Club>, new: &Club) -> rusqlite::Result<()> {
    let head = new.head();
    if old.is_some_and(|old| old.head() == head) {
        return Ok(());
    }
    connection
        .prepare_cached("REPLACE INTO clubs VALUES (?, ?)")?
        .execute(params![new.id, head])?;
    let old_keys: HashSet<ClubKey> = old.into_iter().flat_map(Club::keys).collect();
    let new_keys: HashSet<ClubKey> = new.keys().collect();
    let mut delete = connection.prepare_cached("DELETE FROM club_keys WHERE key = ?")?;
    for key in old_keys.difference(&new_keys) {
        delete.execute([key.to_string()])?;
    }
    let mut insert = connection.prepare_cached("INSERT INTO club_keys VALUES (?, ?)")?;
    for key in new_keys.difference(&old_keys) {
        insert.execute(params![key.to_string(), new.id])?;
    }
    Ok(())
}

/// Writes the games that have changed, and deletes those of a round that was taken back.
fn write_games(connection: &Transaction, old: Option<&Club>, new: &Club) -> rusqlite::Result<()> {
    let old_games = old.map_or(&[][..], |old| &old.games);
    let mut replace = connection.prepare_cached("REPLACE INTO club_games VALUES (?, ?, ?)")?;
    for (place, game) in new.games.iter().enumerate() {
        if old_games.get(place) != Some(game) {
            replace.execute(params![new.id, place as i64, to_json(game)])?;
        }
    }
    let mut delete =
        connection.prepare_cached("DELETE FROM club_games WHERE club = ? AND place >= ?")?;
    delete.execute(params![new.id, new.games.len() as i64])?;
    Ok(())
}
