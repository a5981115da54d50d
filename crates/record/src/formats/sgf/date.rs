//! A game's date in SGF. `DT` holds only a day, a month or a year, so a date that says more, or is
//! spelt otherwise, is a line of `GC` as well.

use jiff::civil::DateTime;

use crate::{DATE_FORMAT, date};

const LINE_START: &str = "Date: ";

/// Returns the value for `DT`, and the line for `GC` if the date needs one.
pub(crate) fn written(date: &str) -> (Option<String>, Option<String>) {
    if date.is_empty() {
        return (None, None);
    }
    let certain = certain_part(date);
    if certain.as_deref() == Some(date) || date.contains('\n') {
        (Some(date.to_owned()), None)
    } else {
        (certain, Some(format!("{LINE_START}{date}")))
    }
}

/// Splits a `GC` into what comes before its date line and the date in that line, if the date goes
/// with this `DT`.
pub(crate) fn split_off<'a>(comment: &'a str, dt: &str) -> Option<(&'a str, &'a str)> {
    let (before, last) = comment.rsplit_once('\n').unwrap_or(("", comment));
    let date = last.strip_prefix(LINE_START).filter(|date| *date == date.trim())?;
    // Earlier releases wrote no `DT` unless the date began with a year, a month and a day.
    let goes_with_dt = dt.is_empty() || (date != dt && certain_part(date).as_deref() == Some(dt));
    (goes_with_dt && !date.is_empty()).then_some((before, date))
}

/// Returns whether a `DT` is a day and a time in Wuzi's own format, as version 0.1 wrote it.
pub(crate) fn is_in_our_format(dt: &str) -> bool {
    dt.len() == "2026-01-01 00:00".len() && DateTime::strptime(DATE_FORMAT, dt).is_ok()
}

/// Returns what is certain of a date, as `DT` spells it.
fn certain_part(date: &str) -> Option<String> {
    date::parse(date).map(|date| date.to_string())
}
