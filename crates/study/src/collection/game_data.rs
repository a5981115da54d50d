//! What the collection keeps of a game beside its positions: its record, its names and its identity.

use std::collections::HashMap;
use std::slice;

use rusqlite::Connection;
use wuzi_record as record;
use wuzi_record::{Format, NodeId, Reader, Record, RuleSource, date};
use wuzi_rules::{Color, splitmix64};

use super::{CollectionError, Result};
use crate::search::{all_names, searchable};

/// The ids of a game's names, in the table of names.
pub struct NameIds {
    pub black: i64,
    pub white: i64,
    pub event: i64,
}

/// A cache of the ids in the table of names. Its key is a name and the text by which that is found.
#[derive(Default)]
pub struct Names(HashMap<(String, String), i64>);

impl Names {
    /// Returns the ids of a game's names, and adds any that the table lacks.
    pub fn of(&mut self, db: &Connection, record: &Record) -> Result<NameIds> {
        let mut player = |color: Color| {
            self.id(db, record.info.players[color].export_name(), all_names(record, color))
        };
        let black = player(Color::Black)?;
        let white = player(Color::White)?;
        let event = self.id(db, record.info.title.clone(), record.info.title.clone())?;
        Ok(NameIds { black, white, event })
    }

    fn id(&mut self, db: &Connection, name: String, found_by: String) -> Result<i64> {
        let key = (name, found_by);
        if let Some(&id) = self.0.get(&key) {
            return Ok(id);
        }
        let mut add = db.prepare_cached(
            "INSERT INTO names VALUES (NULL, ?, ?) ON CONFLICT DO UPDATE SET name = name RETURNING id",
        )?;
        let (name, found_by) = &key;
        let id = add.query_row([name, &searchable(found_by)], |row| row.get(0))?;
        self.0.insert(key, id);
        Ok(id)
    }
}

/// Gives out the numbers by which games are known again, in any format and with any notes.
///
/// They are stored, so a change here needs a new version of the collection.
#[derive(Default)]
pub struct Fingerprints {
    /// How often each game has been met. One that a file has twice is two games.
    met: HashMap<u64, u64>,
}

impl Fingerprints {
    /// Returns a game's fingerprint: a hash of its board, main line, rule, result, players, event and day.
    pub fn next(&mut self, record: &Record, result: u8, is_mine: bool) -> i64 {
        let info = &record.info;
        let [black, white] = players(record);
        let texts = [&black, &white, &info.title, record.rules().rule().name()];
        let bytes = texts.into_iter().flat_map(|text| text.bytes().chain([0]));
        // Each of the player's own games counts, however like another it is.
        let own_id = if is_mine { info.id.unwrap_or(1) } else { 0 };
        let numbers = bytes.map(u64::from).chain([result.into(), day(record).into(), own_id]);
        let hash = numbers.fold(line_hash(record), |hash, number| splitmix64(hash ^ number));
        let times = self.met.entry(hash).and_modify(|times| *times += 1).or_default();
        hash.wrapping_add(*times) as i64
    }
}

/// Returns Black's name and White's.
pub fn players(record: &Record) -> [String; 2] {
    Color::BOTH.map(|color| record.info.players[color].export_name())
}

/// Returns a hash of the board and the main line alone.
pub fn line_hash(record: &Record) -> u64 {
    let size = record.rules().size();
    let stones = record.line_from(NodeId::ROOT).map(|id| record.node(id)).flat_map(|node| {
        let played = node.played().map(|played| (played.point, Some(played.color)));
        node.notes().setup.iter().map(|&(point, stone)| (Some(point), stone)).chain(played)
    });
    let stones = stones.flat_map(|(point, stone)| {
        let [x, y] = point.map_or([u8::MAX; 2], Into::into);
        [x, y, stone.map_or(2, |color| color as u8)]
    });
    let bytes = [size.width(), size.height(), record.rules().line()].into_iter().chain(stones);
    bytes.fold(0, |hash, byte| splitmix64(hash ^ u64::from(byte)))
}

/// Returns the game's date as a number such as 20190524, with zeros for what is not known.
pub fn day(record: &Record) -> u32 {
    date::parse(&record.info.date).map_or(0, |date| date.number())
}

/// Returns the game's number in RenjuNet's database, which is the same in every download.
pub fn renjunet_id(record: &Record) -> Option<i64> {
    record.tag("id")?.parse().ok()
}

/// Reads a game's record from the table of records.
pub fn stored_record(db: &Connection, game: u32) -> Result<Record> {
    let find = "SELECT bytes FROM records WHERE game = ?";
    let bytes: Vec<u8> = db.prepare_cached(find)?.query_row([game], |row| row.get(0))?;
    let reader = Reader { encoding: Some(encoding_rs::UTF_8), ..Reader::default() };
    let mut loaded = reader.read_bytes(&bytes, None).map_err(CollectionError::Read)?;
    Ok(loaded.games.swap_remove(0))
}

/// Reads a game's record, or returns `None` if it is damaged.
pub fn readable_record(db: &Connection, game: u32) -> Result<Option<Record>> {
    match stored_record(db, game) {
        Err(CollectionError::Read(_)) => Ok(None),
        record => record.map(Some),
    }
}

/// Returns a record as it is stored: as SGF, which is shorter, if that holds all of the game.
pub fn record_bytes(record: &Record) -> Result<Vec<u8>> {
    let write = |format| record::write(slice::from_ref(record), format);
    if record.rule_source() == RuleSource::Stated
        && let Ok(written) = write(Format::Sgf)
        && written.losses.is_empty()
    {
        return Ok(written.bytes);
    }
    Ok(write(Format::Wuzi).map_err(CollectionError::Write)?.bytes)
}
