//! The filter of a search, and its translation into SQL.

use jiff::civil::Date;
use rusqlite::types::Value;
use wuzi_record::date::{self, PartialDate};
use wuzi_record::{Record, RuleSource};
use wuzi_rules::{Color, NamedOpening, Rule};

use super::GameResult;
use super::game_result::result_code;
use crate::search::search_words;

/// The conditions that a game must meet to be found. The default lets every game pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Each of these words starts a word of one player's name.
    pub player: String,
    /// The colour that this player had.
    pub color: Option<Color>,
    /// Each of these words starts a word of the event's name.
    pub event: String,
    pub period: Option<Period>,
    pub opening: Option<NamedOpening>,
    pub result: Option<GameResult>,
    /// The rule that the game's file states, or that was guessed for it.
    pub rule: Option<Rule>,
    pub scope: Scope,
}

/// The games that are searched: the imported ones, My games, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    #[default]
    All,
    Imported,
    Mine,
}

/// A first and a last day, as numbers such as 20190524. A whole month runs from day 0 to day 99, and
/// a whole year from month 0 to month 99.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    first: u32,
    last: u32,
}

impl Period {
    /// Reads a year, a month or a day, such as `2019-05`, or two with `..` between them. Either may
    /// be left out there, and two years may have a dash.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let is_year = |text: &str| text.trim().len() == 4 && text.trim().parse::<u16>().is_ok();
        let dashed = text.split_once(['-', '–', '~']);
        let years = dashed.filter(|(first, last)| is_year(first) && is_year(last));
        let (first, last) = text.split_once("..").or(years).unwrap_or((text, text));
        let first = if first.trim().is_empty() { 1 } else { start_of(typed_date(first)?) };
        let last = if last.trim().is_empty() { u32::MAX } else { end_of(typed_date(last)?) };
        (!text.is_empty() && first <= last).then_some(Self { first, last })
    }
}

/// Reads a date of which every number is understood, so that `03/04/2019` is not taken for 2019.
fn typed_date(text: &str) -> Option<PartialDate> {
    let date = date::parse(text)?;
    let typed = text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty()).count();
    let understood = 1 + date.month.iter().chain(&date.day).count();
    (typed <= understood).then_some(date)
}

/// Returns the number at which a period from this date starts. A period from the first day of a month
/// or a year includes the games of which only that month or year is known.
fn start_of(date: PartialDate) -> u32 {
    let day = date.day.filter(|&day| day > 1);
    let month = date.month.filter(|&month| month > 1 || day.is_some());
    PartialDate { month, day, ..date }.number()
}

/// Returns the number at which a period up to this date ends. A period up to the last day of a month
/// or a year includes the games of which only that month or year is known.
fn end_of(date: PartialDate) -> u32 {
    let month = date.month.unwrap_or(12);
    let days =
        Date::new(date.year as i16, month as i8, 1).map_or(31, |first| first.days_in_month());
    let day = date.day.filter(|&day| day < days as u8).unwrap_or(99);
    let month = if (month, day) == (12, 99) { 99 } else { month };
    PartialDate { month: Some(month), day: Some(day), ..date }.number()
}

/// SQL about the table `games`, and the values of its parameters, which are numbered from 1.
pub(super) struct Condition {
    pub sql: String,
    pub values: Vec<Value>,
}

impl Condition {
    /// Adds a value, and returns its parameter.
    pub fn bind(&mut self, value: impl Into<Value>) -> String {
        self.values.push(value.into());
        format!("?{}", self.values.len())
    }

    fn and(&mut self, sql: &str) {
        self.sql += &format!(" AND {sql}");
    }

    fn and_equals(&mut self, column: &str, value: impl Into<Value>) {
        let parameter = self.bind(value);
        self.and(&format!("{column} = {parameter}"));
    }

    /// Returns a subquery for the ids of the names that have all these words, if there is any word.
    fn names_with(&mut self, query: &str) -> Option<String> {
        let words = search_words(query).into_iter();
        let tests: Vec<String> =
            words.map(|word| format!("instr(words, {})", self.bind(word))).collect();
        (!tests.is_empty()).then(|| format!("(SELECT id FROM names WHERE {})", tests.join(" AND ")))
    }
}

impl Filter {
    /// Returns the rule whose games count for a position of this record. If the record's rule is only
    /// a guess, it returns `None`, so that all games count.
    pub fn rule_for(record: &Record) -> Option<Rule> {
        (record.rule_source() != RuleSource::Guessed).then_some(record.rules().rule())
    }

    /// Returns whether the filter asks only about what the table of tallies has too.
    pub(super) fn is_tallied(&self) -> bool {
        !self.is_narrow() && self.period.is_none() && self.opening.is_none()
    }

    /// Returns whether the filter goes by a name, which few games have.
    pub(super) fn is_narrow(&self) -> bool {
        !search_words(&self.player).is_empty() || !search_words(&self.event).is_empty()
    }

    pub(super) fn condition(&self) -> Condition {
        let mut condition = Condition { sql: "1".into(), values: Vec::new() };
        if let Some(names) = condition.names_with(&self.player) {
            condition.and(&match self.color {
                Some(color) => format!("games.{} IN {names}", color.name()),
                None => format!("(games.black IN {names} OR games.white IN {names})"),
            });
        }
        if let Some(names) = condition.names_with(&self.event) {
            condition.and(&format!("games.event IN {names}"));
        }
        if let Some(period) = self.period {
            let first = condition.bind(period.first);
            let last = condition.bind(period.last);
            condition.and(&format!("games.day BETWEEN {first} AND {last}"));
            // A game of which only the month or the year is known must fit in with all of it.
            condition.and(&format!(
                "games.day + iif(games.day % 10000 = 0, 9999, iif(games.day % 100 = 0, 99, 0)) <= {last}"
            ));
        }
        if let Some(opening) = self.opening {
            condition.and_equals("games.opening", opening.to_string());
        }
        if let Some(result) = self.result {
            condition.and_equals("games.result", result_code(Some(result)));
        }
        if let Some(rule) = self.rule {
            // The plus keeps SQLite from choosing the index of rules over a better one.
            let has_better_index = self.is_narrow() || self.scope == Scope::Mine;
            let column = if has_better_index { "+games.rule" } else { "games.rule" };
            condition.and_equals(column, rule.name().to_owned());
        }
        match self.scope {
            Scope::All => {}
            Scope::Imported => condition.and("games.is_mine = 0"),
            Scope::Mine => condition.and("games.is_mine = 1"),
        }
        condition
    }
}
