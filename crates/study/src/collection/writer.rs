//! Puts games into the tables and takes them out, within one transaction.

use std::collections::{BTreeSet, HashSet};

use rusqlite::{Connection, OptionalExtension, Params, Transaction, TransactionBehavior, params};
use wuzi_record::Record;
use wuzi_rules::NamedOpening;
use wuzi_store::Stamp;

use super::game_data::{self, Fingerprints, Names};
use super::game_result::result_code;
use super::positions::{Batch, Direction, StoredGame};
use super::{CollectionError, GameResult, Result};

/// A transaction that changes the collection. Nothing that it does counts until [`Writer::commit`].
pub struct Writer<'a> {
    pub(super) db: Transaction<'a>,
    added: Batch,
    pub(super) names: Names,
    /// The main lines of the games that have been added, as [`game_data::line_hash`] gives them.
    pub(super) added_lines: HashSet<u64>,
    /// The games that a file has given up. Another may still own them.
    pub(super) released: BTreeSet<u32>,
}

/// A file whose games are being taken in.
pub struct CurrentFile {
    /// The file's row in the table of files.
    pub id: i64,
    is_mine: bool,
    fingerprints: Fingerprints,
}

/// A game that has been taken in.
#[derive(Clone, Copy)]
pub struct AddedGame {
    pub game: u32,
    /// Whether the collection did not have the game before.
    pub is_new: bool,
}

impl<'a> Writer<'a> {
    pub fn begin(db: &'a mut Connection) -> Result<Self> {
        enlarge_cache(db)?;
        Ok(Self {
            db: db.transaction_with_behavior(TransactionBehavior::Immediate)?,
            added: Batch::new(Direction::Add),
            names: Names::default(),
            added_lines: HashSet::new(),
            released: BTreeSet::new(),
        })
    }

    pub fn commit(mut self) -> Result<()> {
        self.added.write(&self.db)?;
        Ok(self.db.commit()?)
    }

    /// Returns the id of the import from this path, and adds it if it is new. Only a file of My games
    /// has a stamp.
    pub fn import_id(&mut self, path: &str, stamp: Option<Stamp>) -> Result<i64> {
        let values = params![path, stamp.map(|Stamp(number)| number)];
        let find = "SELECT id FROM imports WHERE path = ? AND stamp IS ?";
        if let Some(id) = self.db.query_row(find, values, |row| row.get(0)).optional()? {
            return Ok(id);
        }
        self.db.execute("INSERT INTO imports (path, stamp) VALUES (?, ?)", values)?;
        Ok(self.db.last_insert_rowid())
    }

    /// Begins one of an import's files.
    pub fn begin_file(&mut self, import: i64, path: &str, is_mine: bool) -> Result<CurrentFile> {
        let mut add = self.db.prepare_cached(
            "INSERT INTO files VALUES (NULL, ?, ?) ON CONFLICT DO UPDATE SET path = path RETURNING id",
        )?;
        let id = add.query_row(params![import, path], |row| row.get(0))?;
        Ok(CurrentFile { id, is_mine, fingerprints: Fingerprints::default() })
    }

    /// Has a file own a game, which is stored unless the collection has it already.
    pub fn add(&mut self, file: &mut CurrentFile, record: &Record) -> Result<AddedGame> {
        let end = record.final_position();
        let stated = record.info.ending.map(|ending| GameResult::from_winner(ending.winner));
        let on_board = end.final_outcome().map(|outcome| GameResult::from_winner(outcome.winner()));
        let result = result_code(stated.or(on_board));
        let fingerprint = file.fingerprints.next(record, result, file.is_mine);
        let known = self.ids("SELECT id FROM games WHERE fingerprint = ?", [fingerprint])?;
        if let Some(&game) = known.first() {
            self.own(file.id, game)?;
            return Ok(AddedGame { game, is_new: false });
        }
        let names = self.names.of(&self.db, record)?;
        let rule = record.rules().rule();
        let add = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.db.prepare_cached(add)?.execute(params![
            fingerprint,
            file.is_mine,
            names.black,
            names.white,
            names.event,
            game_data::day(record),
            NamedOpening::of(&end).map(|opening| opening.to_string()),
            result,
            end.moves().len() as i64,
            rule.name(),
            game_data::renjunet_id(record).filter(|_| !file.is_mine),
        ])?;
        let id = self.db.last_insert_rowid() as u32;
        let keep = "INSERT INTO records VALUES (?, ?)";
        self.db.prepare_cached(keep)?.execute(params![id, game_data::record_bytes(record)?])?;
        let stored = StoredGame { id, result, rule: Some(rule), is_mine: file.is_mine };
        self.added.push(&self.db, stored, record)?;
        self.added_lines.insert(game_data::line_hash(record));
        self.own(file.id, id)?;
        Ok(AddedGame { game: id, is_new: true })
    }

    /// Has a file own a stored game.
    pub(super) fn own(&self, file: i64, game: u32) -> Result<()> {
        let own = "INSERT OR IGNORE INTO owners VALUES (?, ?)";
        self.db.prepare_cached(own)?.execute(params![file, game])?;
        Ok(())
    }

    /// Has a file give up a game.
    pub(super) fn release(&mut self, file: i64, game: u32) -> Result<()> {
        let disown = "DELETE FROM owners WHERE file = ? AND game = ?";
        self.db.prepare_cached(disown)?.execute(params![file, game])?;
        self.released.insert(game);
        Ok(())
    }

    /// Returns the ids that a query selects.
    pub(super) fn ids(&self, query: &str, values: impl Params) -> Result<Vec<u32>> {
        let mut query = self.db.prepare_cached(query)?;
        Ok(query.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    /// Forgets an import, and releases its games.
    pub fn remove(&mut self, import: i64) -> Result<()> {
        const OWNED: &str = "FROM owners WHERE file IN (SELECT id FROM files WHERE import = ?)";
        let games = self.ids(&format!("SELECT game {OWNED}"), [import])?;
        self.released.extend(games);
        self.db.execute(&format!("DELETE {OWNED}"), [import])?;
        self.db.execute("DELETE FROM files WHERE import = ?", [import])?;
        self.db.execute("DELETE FROM imports WHERE id = ?", [import])?;
        Ok(())
    }

    /// Deletes the released games that no file owns, and returns their number. `goes_on` hears how
    /// much is done, and returns whether to go on.
    pub fn delete_released(&mut self, mut goes_on: impl FnMut(f32) -> bool) -> Result<usize> {
        let db = &self.db;
        self.added.write(db)?;
        let released = std::mem::take(&mut self.released);
        let mut removed = Batch::new(Direction::Remove);
        let mut count = 0;
        for (index, &id) in released.iter().enumerate() {
            if !goes_on(index as f32 / released.len() as f32) {
                return Err(CollectionError::Stopped);
            }
            if db.prepare_cached("SELECT 1 FROM owners WHERE game = ?")?.exists([id])? {
                continue;
            }
            let game = StoredGame::read(db, id)?;
            match game_data::readable_record(db, id)? {
                Some(record) => removed.push(db, game, &record)?,
                None => removed.push_stored_rows(db, game)?,
            }
            db.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id])?;
            db.prepare_cached("DELETE FROM records WHERE game = ?")?.execute([id])?;
            count += 1;
        }
        removed.write(db)?;
        Ok(count)
    }
}

/// Gives a connection a cache of 64 MB, for work that writes many pages.
pub fn enlarge_cache(db: &Connection) -> rusqlite::Result<()> {
    // A negative size is in kibibytes.
    db.pragma_update(None, "cache_size", -(64 << 10))
}

/// Notes how many games each import has, and forgets the files and imports that have none.
pub fn count_imports(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
        "DELETE FROM files WHERE NOT EXISTS (SELECT 1 FROM owners WHERE file = files.id);
         UPDATE imports SET games = (
             SELECT count(DISTINCT game) FROM files JOIN owners ON file = files.id
             WHERE import = imports.id);
         DELETE FROM imports WHERE stamp IS NULL AND games = 0;",
    )
}
