//! `DT` holds only days. A date that says more, or is spelt otherwise, is a line of `GC` as well.

use jiff::civil::{Date, DateTime};

use crate::record::DATE_FORMAT;

const LINE_START: &str = "Date: ";

/// The value for `DT`, and the line for `GC`.
pub fn written(date: &str) -> (Option<String>, Option<String>) {
    let is_legal = day(date).is_some_and(|day| day == date);
    if is_legal || date.is_empty() || date.contains('\n') {
        (Some(date.to_owned()).filter(|date| !date.is_empty()), None)
    } else {
        (day(date), Some(format!("{LINE_START}{date}")))
    }
}

/// What comes before such a line in a `GC`, and the date in the line, if it goes with the `DT`.
pub fn split_off<'a>(comment: &'a str, dt: &str) -> Option<(&'a str, &'a str)> {
    let (before, last) = comment.rsplit_once('\n').unwrap_or(("", comment));
    let date = last.strip_prefix(LINE_START).filter(|date| *date == date.trim())?;
    let (day, line) = written(date);
    (line.is_some() && day.unwrap_or_default() == dt).then_some((before, date))
}

/// Whether this is the day and time that version 0.1 put in `DT`.
pub fn is_our_own(dt: &str) -> bool {
    dt.len() == "2026-01-01 00:00".len() && DateTime::strptime(DATE_FORMAT, dt).is_ok()
}

/// The first three numbers as a day, if they are one.
fn day(date: &str) -> Option<String> {
    let mut numbers = date.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let year = numbers.next()?.parse().ok().filter(|&year| year >= 1000)?;
    let day = Date::new(year, numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
    day.ok().map(|day| day.to_string())
}
