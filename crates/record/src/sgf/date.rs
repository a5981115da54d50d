//! `DT` holds only a day, a month or a year. A date that says more, or is spelt otherwise, is a line of `GC` as well.

use jiff::civil::DateTime;

use crate::{DATE_FORMAT, date};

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
    // Earlier releases wrote no `DT` unless the date began with a year, a month and a day.
    let goes_with_dt = dt.is_empty() || (date != dt && day(date).is_some_and(|day| day == dt));
    (goes_with_dt && !date.is_empty()).then_some((before, date))
}

/// Whether this is the day and time that version 0.1 put in `DT`.
pub fn is_our_own(dt: &str) -> bool {
    dt.len() == "2026-01-01 00:00".len() && DateTime::strptime(DATE_FORMAT, dt).is_ok()
}

/// Returns what is certain of a date, as `DT` spells it.
fn day(date: &str) -> Option<String> {
    date::parse(date).map(|date| date.to_string())
}
