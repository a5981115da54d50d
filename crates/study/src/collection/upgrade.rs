//! Brings a collection of an earlier version up to this one.

use rusqlite::{Connection, params};

use super::Result;
use super::game_data::{self, Fingerprints, Names, readable_record};
use super::positions::{Batch, Direction, StoredGame, TALLY};
use super::schema::TABLES;
use super::writer::count_imports;
use crate::search::searchable;

/// These statements alter the tables that stay, and clear the way for those that are made anew.
const BEFORE_TABLES: &str = "
    ALTER TABLE imports ADD games INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE owners RENAME import TO file;
    ALTER TABLE games ADD rule TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD renjunet_id INTEGER;
    ALTER TABLE names RENAME TO old_names;
    CREATE TEMP TABLE common AS SELECT DISTINCT key FROM tallies;
    DROP TABLE tallies;";
/// This query finds the games that may set up stones or the side to move, whether they are kept as SGF or `.wuzi`.
const SET_UP: &str = r#"
    SELECT game FROM records WHERE CAST(bytes AS TEXT) GLOB '*A[BWE][[]*'
    OR instr(bytes, 'PL[') OR instr(bytes, '"setup"') OR instr(bytes, '"to_move"')"#;

/// Upgrades the tables within the caller's transaction, so a failure leaves the old version whole.
pub fn upgrade(db: &Connection, version: i64) -> Result<()> {
    db.execute_batch(BEFORE_TABLES)?;
    db.execute_batch(TABLES)?;
    db.execute("INSERT INTO files SELECT id, id, path FROM imports", [])?;
    count_imports(db)?;
    copy_names(db)?;
    describe_games(db)?;
    if version == 1 {
        index_set_ups(db)?;
    }
    Ok(db.execute_batch(&format!(
        "INSERT INTO common SELECT DISTINCT key FROM tallies;
         DELETE FROM tallies;
         {TALLY} WHERE key IN common GROUP BY 1, 2, 3, 4, 5;
         DROP TABLE common;"
    ))?)
}

fn ids(db: &Connection, query: &str) -> rusqlite::Result<Vec<u32>> {
    db.prepare(query)?.query_map([], |row| row.get(0))?.collect()
}

/// Moves the names to their new table, which also has the words that they are found by.
fn copy_names(db: &Connection) -> Result<()> {
    let mut old_names = db.prepare("SELECT id, name FROM old_names")?;
    let mut add = db.prepare("INSERT INTO names VALUES (?, ?, ?)")?;
    for row in old_names.query_map([], |row| <(i64, String)>::try_from(row))? {
        let (id, name) = row?;
        add.execute(params![id, name, searchable(&name)])?;
    }
    Ok(db.execute_batch("DROP TABLE old_names")?)
}

/// Reads each game's record for what earlier versions did not note. A game that cannot be read
/// stays as it is, with no rule.
fn describe_games(db: &Connection) -> Result<()> {
    let mut names = Names::default();
    let mut fingerprints = Fingerprints::default();
    let mut update = db.prepare(
        "UPDATE games SET (fingerprint, black, white, day, rule, renjunet_id) = (?, ?, ?, ?, ?, ?)
         WHERE id = ?",
    )?;
    for id in ids(db, "SELECT id FROM games ORDER BY id")? {
        let Some(record) = readable_record(db, id)? else { continue };
        let game = StoredGame::read(db, id)?;
        let name_ids = names.of(db, &record)?;
        update.execute(params![
            fingerprints.next(&record, game.result, game.is_mine),
            name_ids.black,
            name_ids.white,
            game_data::day(&record),
            record.rules().rule().name(),
            game_data::renjunet_id(&record).filter(|_| !game.is_mine),
            id,
        ])?;
    }
    Ok(())
}

/// Indexes the games with set-ups again. Version 1 may lack the position before a set-up in mid-game.
fn index_set_ups(db: &Connection) -> Result<()> {
    let games = ids(db, SET_UP)?;
    for direction in [Direction::Remove, Direction::Add] {
        let mut batch = Batch::new(direction);
        for &id in &games {
            if let Some(record) = readable_record(db, id)? {
                batch.push(db, StoredGame::read(db, id)?, &record)?;
            }
        }
        batch.write(db)?;
    }
    Ok(())
}
