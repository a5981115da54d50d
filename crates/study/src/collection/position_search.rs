//! Counts and lists the games that reach a position, from the tallies where it can.

use std::collections::HashMap;

use rusqlite::{Connection, Row, params_from_iter};
use wuzi_rules::Rule;

use super::Filter;
use super::filter::Condition;

/// The games that share a rule, a next move and a result, with the last two as they are stored.
#[derive(PartialEq, Eq, Hash)]
pub struct Group {
    pub rule: Option<Rule>,
    pub next: u16,
    pub result: u8,
}

/// The number of games in each group.
pub type Counts = HashMap<Group, u32>;

/// A search for the games that pass a filter and reach a position.
pub struct PositionSearch<'a> {
    db: &'a Connection,
    filter: &'a Filter,
    condition: Condition,
    /// The parameter that stands for the position's key.
    key: String,
    /// How many games of any kind reach the position, if it is common enough to have tallies.
    tallied: Option<u32>,
}

impl<'a> PositionSearch<'a> {
    pub fn new(db: &'a Connection, filter: &'a Filter, key: i64) -> rusqlite::Result<Self> {
        let total = "SELECT sum(games) FROM tallies WHERE key = ?";
        let tallied = db.query_row(total, [key], |row| row.get(0))?;
        let mut condition = filter.condition();
        let key = condition.bind(key);
        Ok(Self { db, filter, condition, key, tallied })
    }

    /// Counts the games, and returns the ids of no more than `most` of them, the newest first.
    pub fn run(&self, most: usize) -> rusqlite::Result<(Counts, Vec<u32>)> {
        if let Some(tallied) = self.tallied
            && self.filter.is_tallied()
        {
            let counts = self.read_tallies()?;
            let wanted = most.min(counts.values().sum::<u32>() as usize);
            // A scan of a common position is slow, and the latest games soon yield enough.
            let newest = self.among_latest(tallied as usize, wanted)?;
            if newest.len() == wanted {
                return Ok((counts, newest));
            }
        }
        self.scan(most)
    }

    fn read_tallies(&self) -> rusqlite::Result<Counts> {
        let mut query = self.db.prepare(&format!(
            "SELECT rule, next, result, games FROM tallies AS games WHERE key = {} AND {}",
            self.key, self.condition.sql
        ))?;
        let mut rows = query.query(params_from_iter(&self.condition.values))?;
        let mut counts = Counts::new();
        while let Some(row) = rows.next()? {
            add_count(&mut counts, row, row.get(3)?)?;
        }
        Ok(counts)
    }

    /// Counts and lists the games by looking at each game.
    fn scan(&self, most: usize) -> rusqlite::Result<(Counts, Vec<u32>)> {
        // The table that has fewer rows to look at leads.
        let tables = if self.filter.is_narrow() && self.tallied.is_some() {
            "games CROSS JOIN positions"
        } else {
            "positions CROSS JOIN games"
        };
        let mut query = self.db.prepare(&format!(
            "SELECT rule, next, positions.result, day, game FROM {tables}
             WHERE key = {} AND game = games.id AND {}",
            self.key, self.condition.sql
        ))?;
        let mut rows = query.query(params_from_iter(&self.condition.values))?;
        let mut counts = Counts::new();
        let mut days_and_ids: Vec<(u32, u32)> = Vec::new();
        while let Some(row) = rows.next()? {
            add_count(&mut counts, row, 1)?;
            days_and_ids.push((row.get(3)?, row.get(4)?));
        }
        days_and_ids.sort_unstable();
        Ok((counts, days_and_ids.iter().rev().take(most).map(|&(_, id)| id).collect()))
    }

    /// Looks through the `latest` newest games that pass the filter, until it has found `count`.
    fn among_latest(&self, latest: usize, count: usize) -> rusqlite::Result<Vec<u32>> {
        let mut query = self.db.prepare(&format!(
            "SELECT id, EXISTS (SELECT 1 FROM positions WHERE key = {} AND game = games.id)
             FROM games WHERE {} ORDER BY day DESC, id DESC LIMIT {latest}",
            self.key, self.condition.sql
        ))?;
        let mut rows = query.query(params_from_iter(&self.condition.values))?;
        let mut found = Vec::new();
        while found.len() < count
            && let Some(row) = rows.next()?
        {
            if row.get(1)? {
                found.push(row.get(0)?);
            }
        }
        Ok(found)
    }
}

/// Adds games to the count of the group that a row's first three columns give.
fn add_count(counts: &mut Counts, row: &Row, games: u32) -> rusqlite::Result<()> {
    let rule = row.get_ref(0)?.as_str()?.parse().ok();
    let group = Group { rule, next: row.get(1)?, result: row.get(2)? };
    *counts.entry(group).or_default() += games;
    Ok(())
}
