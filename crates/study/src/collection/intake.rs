//! Putting games into the tables and taking them out, within one transaction.

use std::collections::{BTreeSet, HashSet};

use rusqlite::{Connection, OptionalExtension, Params, Transaction, TransactionBehavior, params};
use wuzi_record::Record;
use wuzi_rules::NamedOpening;
use wuzi_store::Stamp;

use super::facts::{self, Fingerprints, Names};
use super::positions::{Batch, Direction, StoredGame, UNDECIDED, result_code};
use super::{CollectionError, Outcome};

/// Nothing that it does counts until [`Intake::commit`].
pub struct Intake<'a> {
    pub(super) db: Transaction<'a>,
    added: Batch,
    pub(super) names: Names,
    /// The main lines of the games that have been added, as [`facts::line_hash`] gives them.
    pub(super) added_lines: HashSet<u64>,
    /// The games that a file has given up. Another may still own them.
    pub(super) released: BTreeSet<u32>,
}

/// A file whose games are being taken in.
pub struct OpenFile {
    /// Its row in the table of files.
    pub id: i64,
    is_mine: bool,
    fingerprints: Fingerprints,
}

/// A game that has been taken in.
#[derive(Clone, Copy)]
pub struct Taken {
    pub game: u32,
    /// The collection did not have it before.
    pub is_new: bool,
}

impl<'a> Intake<'a> {
    pub fn begin(db: &'a mut Connection) -> Outcome<Self> {
        db.pragma_update(None, "cache_size", -(64 << 10))?;
        Ok(Self {
            db: db.transaction_with_behavior(TransactionBehavior::Immediate)?,
            added: Batch::new(Direction::Add),
            names: Names::default(),
            added_lines: HashSet::new(),
            released: BTreeSet::new(),
        })
    }

    pub fn commit(mut self) -> Outcome<()> {
        self.added.write(&self.db)?;
        Ok(self.db.commit()?)
    }

    /// The id of the import from this path. Only a file of My games has a stamp.
    pub fn import(&mut self, path: &str, stamp: Option<Stamp>) -> Outcome<i64> {
        let values = params![path, stamp.map(|it| it.0)];
        let find = "SELECT id FROM imports WHERE path = ? AND stamp IS ?";
        if let Some(id) = self.db.query_row(find, values, |row| row.get(0)).optional()? {
            return Ok(id);
        }
        self.db.execute("INSERT INTO imports (path, stamp) VALUES (?, ?)", values)?;
        Ok(self.db.last_insert_rowid())
    }

    /// Begins one of an import's files.
    pub fn open_file(&mut self, import: i64, path: &str, is_mine: bool) -> Outcome<OpenFile> {
        let mut add = self.db.prepare_cached(
            "INSERT INTO files VALUES (NULL, ?, ?) ON CONFLICT DO UPDATE SET path = path RETURNING id",
        )?;
        let id = add.query_row(params![import, path], |row| row.get(0))?;
        Ok(OpenFile { id, is_mine, fingerprints: Fingerprints::default() })
    }

    /// Has a file own a game, which is stored unless the collection has it already.
    pub fn add(&mut self, file: &mut OpenFile, record: &Record) -> Outcome<Taken> {
        let end = record.final_position();
        let winner = record.info.ending.map(|it| it.winner).or(end.verdict().map(|it| it.winner()));
        let result = winner.map_or(UNDECIDED, result_code);
        let fingerprint = file.fingerprints.next(record, result, file.is_mine);
        let known = self.games("SELECT id FROM games WHERE fingerprint = ?", [fingerprint])?;
        if let Some(&game) = known.first() {
            self.own(file.id, game)?;
            return Ok(Taken { game, is_new: false });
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
            facts::day(record),
            NamedOpening::of(&end).map(|it| it.to_string()),
            result,
            end.moves().len() as i64,
            rule.name(),
            facts::renjunet_id(record).filter(|_| !file.is_mine),
        ])?;
        let id = self.db.last_insert_rowid() as u32;
        let keep = "INSERT INTO records VALUES (?, ?)";
        self.db.prepare_cached(keep)?.execute(params![id, facts::whole_bytes(record)?])?;
        let stored = StoredGame { id, result, rule: Some(rule), is_mine: file.is_mine };
        self.added.push(&self.db, stored, record)?;
        self.added_lines.insert(facts::line_hash(record));
        self.own(file.id, id)?;
        Ok(Taken { game: id, is_new: true })
    }

    pub(super) fn own(&self, file: i64, game: u32) -> Outcome<()> {
        let own = "INSERT OR IGNORE INTO owners VALUES (?, ?)";
        self.db.prepare_cached(own)?.execute(params![file, game])?;
        Ok(())
    }

    /// Has a file give up a game.
    pub(super) fn release(&mut self, file: i64, game: u32) -> Outcome<()> {
        let disown = "DELETE FROM owners WHERE file = ? AND game = ?";
        self.db.prepare_cached(disown)?.execute(params![file, game])?;
        self.released.insert(game);
        Ok(())
    }

    /// The ids of the games that a query selects.
    pub(super) fn games(&self, query: &str, values: impl Params) -> Outcome<Vec<u32>> {
        let mut query = self.db.prepare_cached(query)?;
        Ok(query.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    /// Forgets an import, and releases its games.
    pub fn remove(&mut self, import: i64) -> Outcome<()> {
        const OWNED: &str = "FROM owners WHERE file IN (SELECT id FROM files WHERE import = ?)";
        let games = self.games(&format!("SELECT game {OWNED}"), [import])?;
        self.released.extend(games);
        self.db.execute(&format!("DELETE {OWNED}"), [import])?;
        self.db.execute("DELETE FROM files WHERE import = ?", [import])?;
        self.db.execute("DELETE FROM imports WHERE id = ?", [import])?;
        Ok(())
    }

    /// Deletes the released games that no file owns, and returns how many they were.
    pub fn delete_released(&mut self, mut goes_on: impl FnMut(f32) -> bool) -> Outcome<usize> {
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
            match facts::readable_record(db, id)? {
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
