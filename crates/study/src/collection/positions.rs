//! The table of positions: a row for each position of each game's main line.
//!
//! A position that many games reach also has its tallies stored, so that a search counts few rows.
//! They are kept apart by rule, and by whether the games are the player's own.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, params};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Point, PositionKey, Rule};

/// Rows are written in the order of their keys, this many at a time: 64 MB of them.
const BATCH: usize = 4 << 20;
/// A position gets its tallies once this many games of one batch reach it.
const COMMON: usize = 64;
const ROWS_PER_STATEMENT: usize = 200;

/// The start of a statement that stores tallies. Its user adds a `WHERE` to choose the positions, and
/// a `GROUP BY`.
pub const TALLY: &str =
    "INSERT INTO tallies SELECT key, rule, is_mine, next, positions.result, count(*)
    FROM positions CROSS JOIN games ON id = game";

/// The value of the column `next` where no stone follows a position. Otherwise the column has the next
/// move's point, as it lies in the orientation that the position's key stands for.
const NO_POINT: u16 = u16::MAX;

/// Returns the point that a value of the column `next` stands for.
pub fn point_of(next: u16) -> Option<Point> {
    (next != NO_POINT).then(|| next.to_be_bytes().into())
}

/// What the tallies need to know of a game.
#[derive(Clone, Copy)]
pub struct StoredGame {
    pub id: u32,
    pub result: u8,
    /// The rule is unknown if the game's record could not be read when the collection was upgraded.
    pub rule: Option<Rule>,
    pub is_mine: bool,
}

impl StoredGame {
    pub fn read(db: &Connection, id: u32) -> rusqlite::Result<Self> {
        let mut find = db.prepare_cached("SELECT result, rule, is_mine FROM games WHERE id = ?")?;
        let (result, rule, is_mine): (u8, String, bool) =
            find.query_row([id], |row| row.try_into())?;
        Ok(Self { id, result, rule: rule.parse().ok(), is_mine })
    }
}

/// A row of the table of positions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    key: i64,
    game: u32,
    next: u16,
    result: u8,
}

/// Whether a batch adds its rows to the table, or removes them.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Add,
    Remove,
}

/// Rows on their way into the table, or out of it.
pub struct Batch {
    direction: Direction,
    rows: Vec<Row>,
    /// The games that the rows are of, by their ids.
    games: HashMap<u32, StoredGame>,
}

impl Batch {
    pub fn new(direction: Direction) -> Self {
        Self { direction, rows: Vec::new(), games: HashMap::new() }
    }

    /// Takes the rows that the table has for a game. It searches the whole table for them.
    pub fn push_stored_rows(&mut self, db: &Connection, game: StoredGame) -> rusqlite::Result<()> {
        let mut find = db.prepare("SELECT key, next FROM positions WHERE game = ?")?;
        for row in find.query_map([game.id], |row| <(i64, u16)>::try_from(row))? {
            let (key, next) = row?;
            self.rows.push(Row { key, game: game.id, next, result: game.result });
        }
        self.games.insert(game.id, game);
        Ok(())
    }

    /// Takes a row for each position of a game's main line.
    pub fn push(
        &mut self,
        db: &Connection,
        game: StoredGame,
        record: &Record,
    ) -> rusqlite::Result<()> {
        let size = record.rules().size();
        let mut rows: Vec<Row> = Vec::new();
        let mut note = |key: PositionKey, next: Option<Point>| {
            // In a symmetrical position, the moves that mirror each other are one move.
            let next = next.and_then(|point| {
                key.canonical_symmetries().map(|symmetry| symmetry.apply(size, point)).min()
            });
            let next = next.map_or(NO_POINT, |point| u16::from_be_bytes(point.into()));
            rows.push(Row { key: key.number() as i64, game: game.id, next, result: game.result });
        };
        let mut key = PositionKey::empty(record.rules());
        let mut has_moved = false;
        for id in record.line_from(NodeId::ROOT) {
            let node = record.node(id);
            if !node.notes().setup.is_empty() || node.notes().to_move.is_some() {
                if has_moved {
                    note(key, None);
                }
                key = PositionKey::of(&record.game_at(id));
            } else if let Some(played) = node.played() {
                note(key, played.point);
                key = key.after(played);
                has_moved = true;
            }
        }
        note(key, None);
        // After passes a game is in one position twice. The row that has a next stone is kept.
        rows.sort_unstable();
        rows.dedup_by_key(|row| row.key);
        self.rows.extend(rows);
        self.games.insert(game.id, game);
        if self.rows.len() >= BATCH {
            self.write(db)?;
        }
        Ok(())
    }

    /// Adds or removes the rows, brings the tallies up to date, and empties the batch.
    pub fn write(&mut self, db: &Connection) -> rusqlite::Result<()> {
        let Self { direction, rows, games } = self;
        if rows.is_empty() {
            return Ok(());
        }
        rows.sort_unstable();
        match direction {
            Direction::Add => {
                for chunk in rows.chunks(ROWS_PER_STATEMENT) {
                    insert(db, chunk)?;
                }
            }
            Direction::Remove => {
                let mut delete = db.prepare("DELETE FROM positions WHERE key = ? AND game = ?")?;
                for row in rows.iter() {
                    delete.execute(params![row.key, row.game])?;
                }
            }
        }
        update_tallies(db, rows, games, *direction)?;
        rows.clear();
        games.clear();
        Ok(())
    }
}

fn insert(db: &Connection, rows: &[Row]) -> rusqlite::Result<()> {
    let values = vec!["(?,?,?,?)"; rows.len()].join(",");
    let numbers =
        rows.iter().flat_map(|row| [row.key, row.game.into(), row.next.into(), row.result.into()]);
    let mut insert = db.prepare_cached(&format!("INSERT INTO positions VALUES {values}"))?;
    insert.execute(rusqlite::params_from_iter(numbers)).map(drop)
}

/// Updates the tallies for sorted rows that have just been added to the table, or removed from it.
fn update_tallies(
    db: &Connection,
    rows: &[Row],
    games: &HashMap<u32, StoredGame>,
    direction: Direction,
) -> rusqlite::Result<()> {
    let mut keys = db.prepare("SELECT DISTINCT key FROM tallies")?;
    let tallied: HashSet<i64> = keys.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut begin = db.prepare(&format!("{TALLY} WHERE key = ? GROUP BY 2, 3, 4, 5"))?;
    let mut change = db.prepare(
        "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET games = games + excluded.games",
    )?;
    let sign = if direction == Direction::Add { 1 } else { -1 };
    for reached in rows.chunk_by(|one, other| one.key == other.key) {
        let key = reached[0].key;
        if tallied.contains(&key) {
            let mut counts: HashMap<_, i64> = HashMap::new();
            for row in reached {
                let game = games[&row.game];
                *counts.entry((game.rule, game.is_mine, row.next, row.result)).or_default() += 1;
            }
            for ((rule, is_mine, next, result), count) in counts {
                let rule = rule.map_or("", Rule::name);
                change.execute(params![key, rule, is_mine, next, result, sign * count])?;
            }
        } else if direction == Direction::Add && reached.len() >= COMMON {
            begin.execute([key])?;
        }
    }
    if direction == Direction::Remove {
        db.execute("DELETE FROM tallies WHERE games = 0", [])?;
    }
    Ok(())
}
