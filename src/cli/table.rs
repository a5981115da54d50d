//! The tables of positions that the benchmarks read: a heading, and rows of fields between tabs.

use std::error::Error;
use std::fs;
use std::path::Path;

use super::source::about;
use crate::rules::{Point, Size};

/// Each row as `read` takes it, with its line's number. `shape` says what a row must be.
pub fn rows<T, const FIELDS: usize>(
    path: &Path,
    shape: &str,
    read: fn([&str; FIELDS]) -> Option<T>,
) -> Result<Vec<(usize, T)>, Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    let lines = (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty());
    let row = |(number, line): (usize, &str)| {
        let fields = line.split('\t').map(str::trim).collect::<Vec<_>>().try_into().ok();
        let wrong =
            || about(path, format_args!("line {number} is not a problem: {shape}, by tabs"));
        Ok((number, fields.and_then(read).ok_or_else(wrong)?))
    };
    lines.map(row).collect()
}

/// `x,y`, from 0 at the top left of 15×15.
pub fn point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Size::STANDARD.point(x.parse::<u8>().ok()?, y.parse::<u8>().ok()?)
}
