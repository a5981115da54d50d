//! The tables of positions that the benchmarks read: rows of fields between tabs, under any heading.

use std::error::Error;
use std::fs;
use std::path::Path;

use wuzi_rules::{Point, Size};

use crate::messages::about;

/// Reads a table, and returns each row's line number with what `parse` makes of it. `expected` says
/// what a row must hold, for the error about one that does not.
pub fn read_rows<T, const FIELDS: usize>(
    path: &Path,
    expected: &str,
    parse: fn([&str; FIELDS]) -> Option<T>,
) -> Result<Vec<(usize, T)>, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim().is_empty() {
            continue;
        }
        let fields: Vec<&str> = line.split('\t').map(str::trim).collect();
        let may_be_heading = number == 1 && !line.contains(',');
        if let Some(row) = fields.try_into().ok().and_then(parse) {
            rows.push((number, row));
        } else if !may_be_heading {
            let needs = format_args!(
                "line {number} needs {expected}, by tabs, with legal points as x,y from 0 to 14"
            );
            return Err(about(path, needs).into());
        }
    }
    if rows.is_empty() {
        return Err(about(path, "there is no position in it").into());
    }
    Ok(rows)
}

/// Parses `x,y`, counted from 0 at the top left of 15×15.
pub fn parse_point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Size::STANDARD.point(x.parse::<u8>().ok()?, y.parse::<u8>().ok()?)
}
