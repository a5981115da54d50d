//! The tables of positions that the benchmarks read: rows of fields between tabs, under any heading.

use std::error::Error;
use std::fs;
use std::path::Path;

use wuzi_rules::{Point, Size};

use super::source::about;

/// Each row as `read` takes it, with its line's number. `shape` says what a row must be.
pub fn rows<T, const FIELDS: usize>(
    path: &Path,
    shape: &str,
    read: fn([&str; FIELDS]) -> Option<T>,
) -> Result<Vec<(usize, T)>, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let fields = line.split('\t').map(str::trim).collect::<Vec<_>>().try_into().ok();
        match fields.and_then(read) {
            Some(row) => rows.push((number, row)),
            None if number == 1 && !line.contains(',') => {}
            None => {
                let needs = format_args!(
                    "line {number} needs {shape}, by tabs, with legal points as x,y from 0 to 14"
                );
                return Err(about(path, needs).into());
            }
        }
    }
    if rows.is_empty() { Err(about(path, "there is no position in it").into()) } else { Ok(rows) }
}

/// `x,y`, from 0 at the top left of 15×15.
pub fn point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Size::STANDARD.point(x.parse::<u8>().ok()?, y.parse::<u8>().ok()?)
}
