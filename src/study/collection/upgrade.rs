//! Brings a collection of an earlier version up to this one.

use rusqlite::{Connection, TransactionBehavior};

use super::intake::stored_record;
use super::positions::{Batch, Direction};
use super::{CollectionError, Outcome, VERSION};

/// The games that may set up stones or the side to move, whether they are kept as SGF or `.wuzi`.
const SET_UP: &str = r#"
    SELECT id, result FROM games JOIN records ON game = id WHERE CAST(bytes AS TEXT) GLOB '*A[BWE][[]*'
    OR instr(bytes, 'PL[') OR instr(bytes, '"setup"') OR instr(bytes, '"to_move"')"#;
const COUNT_AGAIN: &str = "
    CREATE TEMP TABLE common AS SELECT DISTINCT key FROM tallies;
    DELETE FROM tallies;
    INSERT INTO tallies SELECT key, next, result, count(*) FROM positions WHERE key IN common GROUP BY 1, 2, 3;
    DROP TABLE common;";

/// Version 1 may lack the position before a set-up in mid-game, and have tallies that are too low.
pub fn upgrade(db: &mut Connection) -> Outcome<()> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let games: Vec<(u32, u8)> =
        db.prepare(SET_UP)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for direction in [Direction::Remove, Direction::Add] {
        let mut batch = Batch::new(direction);
        for &game in &games {
            match stored_record(&db, game.0) {
                // A game that cannot be read keeps the rows that it has.
                Err(CollectionError::Read(_)) => {}
                record => batch.push(&db, game, &record?)?,
            }
        }
        batch.write(&db)?;
    }
    db.execute_batch(COUNT_AGAIN)?;
    db.pragma_update(None, "user_version", VERSION)?;
    Ok(db.commit()?)
}
