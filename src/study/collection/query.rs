//! Searching the collection: its games, and what was played in a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};
use serde::Serialize;

use super::intake::stored_record;
use super::positions::{point_of, result_code};
use super::{Collection, Filter, Outcome};
use crate::record::Record;
use crate::rules::{ByColor, Color, Game, Point, PositionKey, Turn};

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
    /// Those that were added last.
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

impl Collection {
    /// It lists no more than `most` of the games.
    pub fn reaching(&self, game: &Game, filter: &Filter, most: usize) -> Outcome<Reached> {
        let (db, key) = (self.db.unchecked_transaction()?, PositionKey::of(game));
        let ((condition, mut values), number) = (filter.condition(), key.number() as i64);
        values.push(Value::from(number));
        let counts = |sql: &str, values: &[Value]| -> rusqlite::Result<Vec<(u16, u8, u32)>> {
            db.prepare(sql)?.query_map(params_from_iter(values), |row| row.try_into())?.collect()
        };
        let tallies =
            counts("SELECT next, result, games FROM tallies WHERE key = ?", &[number.into()])?;
        // The table that has fewer rows to look at leads.
        let (tables, order) = match filter.is_narrow() && !tallies.is_empty() {
            true => ("games CROSS JOIN positions", "+game"),
            false => ("positions CROSS JOIN games", "game"),
        };
        let rows = format!(
            "FROM {tables} WHERE key = ?{} AND game = games.id AND {condition}",
            values.len()
        );
        let counted = match filter.is_empty() && !tallies.is_empty() {
            true => tallies,
            false => counts(
                &format!("SELECT next, positions.result, count(*) {rows} GROUP BY 1, 2"),
                &values,
            )?,
        };
        let (mut all, mut moves) = (Tally::default(), BTreeMap::<Point, Tally>::new());
        for (next, result, games) in counted {
            all.add(result, games);
            if let Some(point) = point_of(next).filter(|&it| game.size().contains(it)) {
                moves.entry(usual_form(game, &key, point)).or_default().add(result, games);
            }
        }
        let mut moves = Vec::from_iter(moves);
        moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        let games = self.list(&format!("{rows} ORDER BY {order} DESC LIMIT {most}"), &values)?;
        Ok(Reached { all, moves, games })
    }

    /// How many games pass, and no more than `most` of them, the newest first.
    pub fn search(&self, filter: &Filter, most: usize) -> Outcome<(usize, Vec<Listed>)> {
        let (db, (condition, values)) = (self.db.unchecked_transaction()?, filter.condition());
        let rows = format!("FROM games WHERE {condition}");
        let count: u32 =
            db.query_row(&format!("SELECT count(*) {rows}"), params_from_iter(&values), |row| {
                row.get(0)
            })?;
        Ok((
            count as usize,
            self.list(&format!("{rows} ORDER BY day DESC, id DESC LIMIT {most}"), &values)?,
        ))
    }

    pub fn is_empty(&self) -> Outcome<bool> {
        Ok(!self.db.prepare("SELECT 1 FROM games")?.exists([])?)
    }

    pub fn record(&self, game: GameId) -> Outcome<Record> {
        stored_record(&self.db, game.0)
    }

    fn list(&self, rows: &str, values: &[Value]) -> rusqlite::Result<Vec<Listed>> {
        let mut list = self.db.prepare(&format!("SELECT {LISTING} {rows}"))?;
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
