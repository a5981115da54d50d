//! Searches the collection for games, and what was played in a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};
use serde::Serialize;
use wuzi_record::Record;
use wuzi_record::date::PartialDate;
use wuzi_rules::{ByColor, Color, Game, Point, PositionKey, Rule, Symmetry};

use super::filter::Condition;
use super::game_data::stored_record;
use super::game_result::result_of;
use super::position_search::{Group, PositionSearch};
use super::positions::point_of;
use super::{Collection, Filter, GameResult, Result};

/// The columns that [`summary`] reads.
const SUMMARY_COLUMNS: &str = "games.id, games.is_mine,
    (SELECT name FROM names WHERE id = games.black), (SELECT name FROM names WHERE id = games.white),
    (SELECT name FROM names WHERE id = games.event), games.day, games.opening, games.result, games.moves";

/// Identifies a game within the collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(u32);

/// A game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub id: GameId,
    pub is_mine: bool,
    pub names: ByColor<String>,
    pub event: String,
    /// The date is written as `2019-05-24`, `2019-05` or `2019`, or is empty.
    pub date: String,
    /// The code of the game's opening.
    pub opening: Option<String>,
    pub result: Option<GameResult>,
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
pub struct PositionStats {
    pub all: Tally,
    /// The next moves, the commonest first and turned to fit. Moves that mirror each other count as one.
    pub moves: Vec<(Point, Tally)>,
    /// The rules that the games were played under, with the number for each, the commonest first.
    pub rules: Vec<(Rule, u32)>,
    /// The newest of the games, the latest first.
    pub games: Vec<GameSummary>,
}

impl Tally {
    /// Returns what a side has scored in the games with a result, from 0 to 1.
    pub fn score(self, side: Color) -> Option<f32> {
        let won = ByColor { black: self.black, white: self.white }[side];
        let decided = self.black + self.draw + self.white;
        (decided > 0).then(|| (won as f32 + self.draw as f32 / 2.0) / decided as f32)
    }

    fn add(&mut self, result: u8, games: u32) {
        self.games += games;
        match result_of(result) {
            Some(GameResult::Won(Color::Black)) => self.black += games,
            Some(GameResult::Won(Color::White)) => self.white += games,
            Some(GameResult::Drawn) => self.draw += games,
            None => {}
        }
    }
}

impl Collection {
    /// Counts the games that reach a position, and lists no more than `most` of them.
    pub fn reaching(&self, game: &Game, filter: &Filter, most: usize) -> Result<PositionStats> {
        let db = self.db.unchecked_transaction()?;
        let key = PositionKey::of(game);
        let (counts, newest) = PositionSearch::new(&db, filter, key.number() as i64)?.run(most)?;
        let mut all = Tally::default();
        let mut moves = BTreeMap::<Point, Tally>::new();
        let mut rules = Rule::ALL.map(|rule| (rule, 0)).to_vec();
        for (Group { rule, next, result }, games) in counts {
            all.add(result, games);
            if let Some(point) = point_of(next).filter(|&point| game.size().contains(point)) {
                moves.entry(usual_form(game, &key, point)).or_default().add(result, games);
            }
            if let Some((_, count)) = rules.iter_mut().find(|(known, _)| Some(*known) == rule) {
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
        Ok(PositionStats { all, moves, rules, games })
    }

    /// Counts the games that pass a filter, and lists no more than `most` of them, the newest first.
    pub fn search(&self, filter: &Filter, most: usize) -> Result<(usize, Vec<GameSummary>)> {
        let db = self.db.unchecked_transaction()?;
        let Condition { sql, values } = filter.condition();
        let rows = format!("FROM games WHERE {sql}");
        let count_all = format!("SELECT count(*) {rows}");
        let count: u32 = db.query_row(&count_all, params_from_iter(&values), |row| row.get(0))?;
        let games =
            self.list(&format!("{rows} ORDER BY day DESC, id DESC LIMIT {most}"), &values)?;
        Ok((count as usize, games))
    }

    pub fn is_empty(&self) -> Result<bool> {
        Ok(!self.db.prepare("SELECT 1 FROM games")?.exists([])?)
    }

    /// Reads a game whole, with its variations and comments.
    pub fn record(&self, game: GameId) -> Result<Record> {
        stored_record(&self.db, game.0)
    }

    /// Lists the games that a statement selects. `rows` is that statement from its `FROM` on.
    fn list(&self, rows: &str, values: &[Value]) -> rusqlite::Result<Vec<GameSummary>> {
        let mut list = self.db.prepare_cached(&format!("SELECT {SUMMARY_COLUMNS} {rows}"))?;
        list.query_map(params_from_iter(values), summary)?.collect()
    }
}

/// Of the moves that a stored one stands for, returns the one that books would show: above the first
/// stone, and then to the right.
fn usual_form(game: &Game, key: &PositionKey, stored: Point) -> Point {
    let symmetries: Vec<Symmetry> = key.canonical_symmetries().collect();
    let is_fully_symmetric = symmetries.len() == 8;
    let order = |point: &Point| {
        let from_top = point.y;
        let from_right = u8::MAX - point.x;
        if is_fully_symmetric { (from_top, from_right) } else { (from_right, from_top) }
    };
    let forms = symmetries.iter().map(|symmetry| symmetry.inverse().apply(game.size(), stored));
    forms.min_by_key(order).unwrap_or(stored)
}

fn summary(row: &Row) -> rusqlite::Result<GameSummary> {
    let day: u32 = row.get(5)?;
    let date = PartialDate::new(day / 10_000, day / 100 % 100, day % 100);
    Ok(GameSummary {
        id: GameId(row.get(0)?),
        is_mine: row.get(1)?,
        names: ByColor { black: row.get(2)?, white: row.get(3)? },
        event: row.get(4)?,
        date: date.map(|date| date.to_string()).unwrap_or_default(),
        opening: row.get(6)?,
        result: result_of(row.get(7)?),
        moves: row.get(8)?,
    })
}
