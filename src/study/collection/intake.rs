//! Putting games into the tables and taking them out, within one transaction.

use std::collections::HashMap;
use std::slice;

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use super::filter::day_number;
use super::positions::{Batch, Direction, UNDECIDED, result_code};
use super::{CollectionError, Outcome};
use crate::record::{self, Format, NodeId, Reader, Record, RuleSource};
use crate::rules::{Color, NamedOpening, mixed};
use crate::store::Stamp;

/// Nothing that it does counts until [`Intake::commit`].
pub struct Intake<'a> {
    db: Transaction<'a>,
    added: Batch,
    names: HashMap<String, i64>,
    /// How often each game has been met in the file that is being read.
    met: HashMap<u64, u64>,
}

impl<'a> Intake<'a> {
    pub fn begin(db: &'a mut Connection) -> Outcome<Self> {
        db.pragma_update(None, "cache_size", -(64 << 10))?;
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Ok(Self {
            db,
            added: Batch::new(Direction::Add),
            names: HashMap::new(),
            met: HashMap::new(),
        })
    }

    pub fn commit(mut self) -> Outcome<()> {
        self.added.write(&self.db)?;
        self.db.execute(
            "DELETE FROM imports WHERE stamp IS NULL AND NOT EXISTS (SELECT 1 FROM owners WHERE import = id)",
            [],
        )?;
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

    pub fn begin_file(&mut self) {
        self.met.clear();
    }

    /// Says whether the game is new. A game that one file has twice is two games.
    pub fn add(&mut self, import: i64, record: &Record, is_mine: bool) -> Outcome<bool> {
        let facts = fingerprint(record, is_mine);
        let times = *self.met.entry(facts).and_modify(|times| *times += 1).or_default();
        let print = facts.wrapping_add(times) as i64;
        let find = "SELECT id FROM games WHERE fingerprint = ?";
        let known =
            self.db.prepare_cached(find)?.query_row([print], |row| row.get(0)).optional()?;
        let game = known.map_or_else(|| self.insert(print, record, is_mine), Ok)?;
        let own = "INSERT OR IGNORE INTO owners VALUES (?, ?)";
        self.db.prepare_cached(own)?.execute(params![import, game])?;
        Ok(known.is_none())
    }

    /// Removes these imports, and the games that no other has. Call it before any game is added.
    pub fn remove(
        &mut self,
        imports: &[i64],
        mut goes_on: impl FnMut(f32) -> bool,
    ) -> Outcome<usize> {
        let (db, mut removed, mut games) = (&self.db, Batch::new(Direction::Remove), Vec::new());
        for import in imports {
            let mut owned = db.prepare_cached(
                "SELECT id, result FROM owners own JOIN games ON id = game WHERE import = ?1
                 AND NOT EXISTS (SELECT 1 FROM owners WHERE game = own.game AND import != ?1)",
            )?;
            for game in owned.query_map([import], |row| <(u32, u8)>::try_from(row))? {
                games.push(game?);
            }
            db.execute("DELETE FROM owners WHERE import = ?", [import])?;
            db.execute("DELETE FROM imports WHERE id = ?", [import])?;
        }
        for (index, &(game, result)) in games.iter().enumerate() {
            if !goes_on(index as f32 / games.len() as f32) {
                return Err(CollectionError::Stopped);
            }
            removed.push(db, (game, result), &stored_record(db, game)?)?;
            db.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([game])?;
            db.prepare_cached("DELETE FROM records WHERE game = ?")?.execute([game])?;
        }
        removed.write(db)?;
        Ok(games.len())
    }

    fn insert(&mut self, fingerprint: i64, record: &Record, is_mine: bool) -> Outcome<u32> {
        let (info, end) = (&record.info, record.final_position());
        let winner = info.ending.map(|it| it.winner).or(end.verdict().map(|it| it.winner()));
        let result = winner.map_or(UNDECIDED, result_code);
        let black = self.name(&info.players.black.export_name())?;
        let white = self.name(&info.players.white.export_name())?;
        let (event, day) = (self.name(&info.title)?, day_number(&info.date).unwrap_or(0));
        let (opening, moves) =
            (NamedOpening::of(&end).map(|it| it.to_string()), end.moves().len() as i64);
        let row = params![fingerprint, is_mine, black, white, event, day, opening, result, moves];
        self.db
            .prepare_cached("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(row)?;
        let game = self.db.last_insert_rowid() as u32;
        let keep = "INSERT INTO records VALUES (?, ?)";
        self.db.prepare_cached(keep)?.execute(params![game, whole_bytes(record)?])?;
        self.added.push(&self.db, (game, result), record)?;
        Ok(game)
    }

    fn name(&mut self, name: &str) -> Outcome<i64> {
        if let Some(&id) = self.names.get(name) {
            return Ok(id);
        }
        let add = "INSERT INTO names VALUES (NULL, ?, ?) ON CONFLICT DO UPDATE SET name = name RETURNING id";
        let id = self
            .db
            .prepare_cached(add)?
            .query_row([name, &name.to_lowercase()], |row| row.get(0))?;
        self.names.insert(name.into(), id);
        Ok(id)
    }
}

pub fn stored_record(db: &Connection, game: u32) -> Outcome<Record> {
    let find = "SELECT bytes FROM records WHERE game = ?";
    let bytes: Vec<u8> = db.prepare_cached(find)?.query_row([game], |row| row.get(0))?;
    let reader = Reader { encoding: Some(encoding_rs::UTF_8), ..Reader::default() };
    Ok(reader.bytes(bytes.into(), None).map_err(CollectionError::Read)?.opened.games.swap_remove(0))
}

/// SGF is the shorter, where it holds all of the game.
fn whole_bytes(record: &Record) -> Outcome<Vec<u8>> {
    let write = |format| record::write(slice::from_ref(record), format);
    let short =
        (record.rule_source() == RuleSource::Stated).then(|| write(Format::Sgf).ok()).flatten();
    let whole =
        short.filter(|written| written.losses.is_empty()).map_or_else(|| write(Format::Wuzi), Ok);
    Ok(whole.map_err(CollectionError::Write)?.bytes)
}

/// Of the board, the main line, the players, the event and the day, so that a game is the same in
/// any format and with any notes. It is stored, and must never change.
fn fingerprint(record: &Record, is_mine: bool) -> u64 {
    let (info, size) = (&record.info, record.rules().size());
    let names = Color::BOTH.map(|color| info.players[color].export_name());
    let texts =
        [&names[0], &names[1], &info.title].into_iter().flat_map(|it| it.bytes().chain([0]));
    let stones = record.line_from(NodeId::ROOT).map(|id| record.node(id)).flat_map(|node| {
        let played = node.played().map(|it| (it.point, Some(it.color)));
        node.notes().setup.iter().map(|&(point, stone)| (Some(point), stone)).chain(played)
    });
    let stones = stones.flat_map(|(point, stone)| {
        let [x, y] = point.map_or([u8::MAX; 2], Into::into);
        [x, y, stone.map_or(2, |color| color as u8)]
    });
    let bytes =
        [size.width(), size.height(), record.rules().line()].into_iter().chain(texts).chain(stones);
    // Each of the player's own games counts, however like another it is.
    let own = is_mine.then(|| info.id.unwrap_or(1));
    let numbers = bytes.map(u64::from).chain(day_number(&info.date).map(u64::from)).chain(own);
    numbers.fold(0, |print, number| mixed(print ^ number))
}
