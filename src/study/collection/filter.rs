//! Which of the collection's games are wanted.

use rusqlite::types::Value;

use super::positions::result_code;
use crate::rules::{Color, NamedOpening};

/// The default lets every game pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Words that are all in one player's name, in any case.
    pub player: String,
    /// The colour that this player had.
    pub color: Option<Color>,
    pub event: String,
    pub period: Option<Period>,
    pub opening: Option<NamedOpening>,
    /// The winner, or none within for a draw.
    pub result: Option<Option<Color>>,
    pub only_mine: bool,
}

/// A first and a last day, as numbers such as 20190524.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period(u32, u32);

impl Period {
    /// A year, a month or a day, such as `2019-05`, or two with `..` between them. Either may be
    /// left out there, and two years may have a dash.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let years = text
            .split_once(['-', '–', '~'])
            .filter(|(_, last)| last.trim().len() == 4 && last.trim().parse::<u16>().is_ok());
        let (first, last) = text.split_once("..").or(years).unwrap_or((text, text));
        let day = |text: &str, open: u32| match text.trim() {
            "" => Some(open),
            text => typed_day(text),
        };
        let end = match day(last, 99_990_000)? {
            year if year % 10_000 == 0 => year + 9999,
            month if month % 100 == 0 => month + 99,
            day => day,
        };
        Some(Self(day(first, 1)?, end)).filter(|it| !text.is_empty() && it.0 <= it.1)
    }
}

fn numbers(date: &str) -> Vec<&str> {
    date.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect()
}

/// The year comes first, and every number must count.
fn typed_day(text: &str) -> Option<u32> {
    let typed = numbers(text).len();
    let day = day_number(text)?;
    (typed <= 1 + usize::from(day % 10_000 > 0) + usize::from(day % 100 > 0)).then_some(day)
}

/// A date as files write it, with zeros for a month or a day that it lacks. Where the year is not
/// first, the order of the rest is in doubt, and only the year counts.
pub fn day_number(date: &str) -> Option<u32> {
    let words = numbers(date);
    let number = |index: usize, most: u32| words.get(index)?.parse().ok().filter(|&it| it <= most);
    match words.iter().position(|word| matches!(word.len(), 4 | 8))? {
        at if words[at].len() == 8 => words[at].parse().ok(),
        0 => {
            let within = number(1, 12).map_or(0, |month| 100 * month + number(2, 31).unwrap_or(0));
            Some(10_000 * number(0, 9999)? + within)
        }
        at => Some(10_000 * number(at, 9999)?),
    }
}

impl Filter {
    pub fn is_empty(&self) -> bool {
        self.condition().1.is_empty()
    }

    /// Whether it goes by a name, which few games have.
    pub(super) fn is_narrow(&self) -> bool {
        !self.player.trim().is_empty() || !self.event.trim().is_empty()
    }

    /// SQL about the table `games`, and the values of its parameters, which are numbered from 1.
    pub(super) fn condition(&self) -> (String, Vec<Value>) {
        let (mut parts, mut values) = (vec!["1".to_owned()], Vec::new());
        let mut bind = |value: Value| {
            values.push(value);
            format!("?{}", values.len())
        };
        let mut names = |words: &str| {
            let words = words.to_lowercase();
            let words =
                words.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
            let tests: Vec<String> = words
                .take(20)
                .map(|it| format!("instr(folded, {})", bind(it.to_owned().into())))
                .collect();
            (!tests.is_empty())
                .then(|| format!("IN (SELECT id FROM names WHERE {})", tests.join(" AND ")))
        };
        parts.extend(names(&self.player).map(|names| match self.color {
            Some(color) => format!("games.{} {names}", color.name()),
            None => format!("(games.black {names} OR games.white {names})"),
        }));
        parts.extend(names(&self.event).map(|names| format!("games.event {names}")));
        if let Some(Period(first, last)) = self.period {
            parts.push(format!(
                "games.day BETWEEN {} AND {}",
                bind(first.into()),
                bind(last.into())
            ));
        }
        let equals = [
            ("opening", self.opening.map(|it| it.to_string().into())),
            ("result", self.result.map(|winner| result_code(winner).into())),
            ("is_mine", self.only_mine.then(|| true.into())),
        ];
        for (column, value) in equals {
            parts.extend(value.map(|value| format!("games.{column} = {}", bind(value))));
        }
        (parts.join(" AND "), values)
    }
}
