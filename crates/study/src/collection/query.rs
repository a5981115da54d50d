//! Searching the collection: its games, and what was played in a position.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};
use serde::Serialize;
use wuzi_record::Record;
use wuzi_rules::{ByColor, Color, Game, Point, PositionKey, Rule, Turn};

use super::facts::stored_record;
use super::filter::Condition;
use super::positions::{point_of, result_code};
use super::{Collection, Filter, Outcome};

const LISTING: &str = "games.id, games.is_mine,
    (SELECT name FROM names WHERE id = games.black), (SELECT name FROM names WHERE id = games.white),
    (SELECT name FROM names WHERE id = games.event), games.day, games.opening, games.result, games.moves";
const RESULTS: [Option<Color>; 3] = [Some(Color::Black), None, Some(Color::White)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(u32);

/// A game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: GameId,
    pub is_mine: bool,
    pub names: ByColor<String>,
    pub event: String,
    /// Such as `2019-05-24` or `2019`, or empty.
    pub date: String,
    /// Its code.
    pub opening: Option<String>,
    /// The winner, or none within for a draw.
    pub result: Option<Option<Color>>,
    pub moves: u32,
}

/// How some games ended. Those with no result are only among `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub games: u32,
    pub black: u32,
    pub draw: u32,
    pub white: u32,
}

/// The games that reach a position, by any order of moves and however turned.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reached {
    pub all: Tally,
    /// The commonest first, turned to fit. Moves that mirror each other count as one.
    pub moves: Vec<(Point, Tally)>,
    /// The rules that the games were played under, with how many each has. The commonest first.
    pub rules: Vec<(Rule, u32)>,
    /// The newest first.
    pub games: Vec<Listed>,
}

impl Tally {
    /// What a side has scored in the games with a result, from 0 to 1.
    pub fn score(self, side: Color) -> Option<f32> {
        let (won, decided) = (
            ByColor { black: self.black, white: self.white }[side],
            self.black + self.draw + self.white,
        );
        (decided > 0).then(|| (won as f32 + self.draw as f32 / 2.0) / decided as f32)
    }

    fn add(&mut self, result: u8, games: u32) {
        self.games += games;
        for (winner, count) in
            RESULTS.into_iter().zip([&mut self.black, &mut self.draw, &mut self.white])
        {
            *count += if result_code(winner) == result { games } else { 0 };
        }
    }
}

/// How many games have each rule, next move and result.
type Counts = HashMap<(Option<Rule>, u16, u8), u32>;

/// A search for the games that pass a filter and reach a position.
struct PositionSearch<'a> {
    db: &'a Connection,
    filter: &'a Filter,
    condition: Condition,
    /// The parameter that stands for the position's key.
    key: String,
    /// How many games of any kind reach the position, if it is common enough to have tallies.
    tallied: Option<u32>,
}

impl<'a> PositionSearch<'a> {
    fn new(db: &'a Connection, filter: &'a Filter, key: i64) -> rusqlite::Result<Self> {
        let total = "SELECT sum(games) FROM tallies WHERE key = ?";
        let tallied = db.query_row(total, [key], |row| row.get(0))?;
        let mut condition = filter.condition();
        let key = condition.bind(key);
        Ok(Self { db, filter, condition, key, tallied })
    }

    /// Counts the games, and gives the ids of no more than `most` of them, the newest first.
    fn run(&self, most: usize) -> rusqlite::Result<(Counts, Vec<u32>)> {
        if let Some(tallied) = self.tallied.filter(|_| self.filter.is_tallied()) {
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

    /// Does what [`PositionSearch::run`] does by looking at each game.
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

    /// Looks through so many of the latest games that pass the filter, until it has found `count`.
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

/// Counts so many games of the kind that a row's first three columns give.
fn add_count(counts: &mut Counts, row: &Row, games: u32) -> rusqlite::Result<()> {
    let rule = row.get_ref(0)?.as_str()?.parse().ok();
    *counts.entry((rule, row.get(1)?, row.get(2)?)).or_default() += games;
    Ok(())
}

impl Collection {
    /// Counts the games that reach a position, and lists no more than `most` of them.
    pub fn reaching(&self, game: &Game, filter: &Filter, most: usize) -> Outcome<Reached> {
        let db = self.db.unchecked_transaction()?;
        let key = PositionKey::of(game);
        let (counts, newest) = PositionSearch::new(&db, filter, key.number() as i64)?.run(most)?;
        let mut all = Tally::default();
        let mut moves = BTreeMap::<Point, Tally>::new();
        let mut rules = Rule::ALL.map(|rule| (rule, 0)).to_vec();
        for ((rule, next, result), games) in counts {
            all.add(result, games);
            if let Some(point) = point_of(next).filter(|&it| game.size().contains(it)) {
                moves.entry(usual_form(game, &key, point)).or_default().add(result, games);
            }
            if let Some((_, count)) = rules.iter_mut().find(|it| Some(it.0) == rule) {
                *count += games;
            }
        }
        let mut moves = Vec::from_iter(moves);
        moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        rules.retain(|&(_, count)| count > 0);
        rules.sort_by_key(|&(_, count)| Reverse(count));
        let mut games = Vec::new();
        for id in newest {
            games.extend(self.list("FROM games WHERE id = ?", &[id.into()])?);
        }
        Ok(Reached { all, moves, rules, games })
    }

    /// How many games pass, and no more than `most` of them, the newest first.
    pub fn search(&self, filter: &Filter, most: usize) -> Outcome<(usize, Vec<Listed>)> {
        let db = self.db.unchecked_transaction()?;
        let Condition { sql, values } = filter.condition();
        let rows = format!("FROM games WHERE {sql}");
        let count_all = format!("SELECT count(*) {rows}");
        let count: u32 = db.query_row(&count_all, params_from_iter(&values), |row| row.get(0))?;
        let games =
            self.list(&format!("{rows} ORDER BY day DESC, id DESC LIMIT {most}"), &values)?;
        Ok((count as usize, games))
    }

    pub fn is_empty(&self) -> Outcome<bool> {
        Ok(!self.db.prepare("SELECT 1 FROM games")?.exists([])?)
    }

    pub fn record(&self, game: GameId) -> Outcome<Record> {
        stored_record(&self.db, game.0)
    }

    fn list(&self, rows: &str, values: &[Value]) -> rusqlite::Result<Vec<Listed>> {
        let mut list = self.db.prepare_cached(&format!("SELECT {LISTING} {rows}"))?;
        list.query_map(params_from_iter(values), listed)?.collect()
    }
}

/// Of the moves that a stored one stands for, the one that books would show: above the first stone,
/// and then to the right.
fn usual_form(game: &Game, key: &PositionKey, stored: Point) -> Point {
    let turns: Vec<Turn> = key.turns().collect();
    let order = |point: &Point| {
        let (up, right) = (point.y, u8::MAX - point.x);
        if turns.len() == 8 { (up, right) } else { (right, up) }
    };
    turns
        .iter()
        .map(|turn| turn.back().point(game.size(), stored))
        .min_by_key(order)
        .unwrap_or(stored)
}

fn listed(row: &Row) -> rusqlite::Result<Listed> {
    let (day, code): (u32, u8) = (row.get(5)?, row.get(7)?);
    let parts = [day / 10_000, day / 100 % 100, day % 100].into_iter().take_while(|&part| part > 0);
    Ok(Listed {
        id: GameId(row.get(0)?),
        is_mine: row.get(1)?,
        names: ByColor { black: row.get(2)?, white: row.get(3)? },
        event: row.get(4)?,
        date: parts.map(|part| format!("{part:02}")).collect::<Vec<_>>().join("-"),
        opening: row.get(6)?,
        result: RESULTS.into_iter().find(|&winner| result_code(winner) == code),
        moves: row.get(8)?,
    })
}
