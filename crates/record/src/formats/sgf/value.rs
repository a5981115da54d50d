//! The values of SGF properties, read and written: texts, points and results.

use std::collections::HashSet;
use std::time::Duration;

use wuzi_rules::{Color, Point, Size};

use crate::{Ending, EndingReason};

/// The letters for columns and rows.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Removes a value's escapes. A backslash protects the next character, and removes a line break.
pub(crate) fn unescape(raw: &str) -> String {
    if !raw.contains('\\') {
        return raw.into();
    }
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        if c != '\\' {
            text.push(c);
        } else if let Some(protected) = chars.next()
            && protected != '\n'
        {
            text.push(protected);
        }
    }
    text
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Returns whether SGF has letters for every point of a board.
pub fn sgf_holds(size: Size) -> bool {
    usize::from(size.width().max(size.height())) <= LETTERS.len()
}

/// Reads a point, which may be off the board. Capitals stand for 26 and up, on a board that is
/// large enough.
pub(crate) fn point(raw: &str, size: Size) -> Option<Point> {
    let is_small = size.width().max(size.height()) <= 26;
    let number = |letter: u8| match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + if is_small { 0 } else { 26 }),
        _ => None,
    };
    let &[x, y] = raw.trim().as_bytes() else { return None };
    Some(Point::new(number(x)?, number(y)?))
}

/// Returns the two letters for a point. Its board must be one that [`sgf_holds`].
pub(crate) fn point_letters(point: Point) -> String {
    let letter = |n: u8| char::from(LETTERS[usize::from(n).min(LETTERS.len() - 1)]);
    [letter(point.x), letter(point.y)].into_iter().collect()
}

/// Returns whether a move's value is a pass. `tt` is one up to 19×19, and a point on larger boards.
pub(crate) fn is_pass(raw: &str, size: Size) -> bool {
    let is = |word: &str| raw.trim().eq_ignore_ascii_case(word);
    is("") || is("pass") || (is("tt") && size.width().max(size.height()) <= 19)
}

/// Reads the corners of `aa:cc`. A single point is both corners.
pub(crate) fn corners(raw: &str, size: Size) -> Option<[Point; 2]> {
    let (first, second) = raw.split_once(':').unwrap_or((raw, raw));
    Some([point(first, size)?, point(second, size)?])
}

/// Lists the points between two corners, row by row.
pub(crate) fn rectangle([a, b]: [Point; 2]) -> impl Iterator<Item = Point> {
    let row = move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Point::new(x, y));
    (a.y.min(b.y)..=a.y.max(b.y)).flat_map(row)
}

/// Reads a time in seconds.
pub(crate) fn duration(raw: &str) -> Option<Duration> {
    let seconds = raw.trim().parse().ok().filter(|&seconds| seconds <= f64::from(u32::MAX))?;
    Duration::try_from_secs_f64(seconds).ok()
}

/// Reads a colour from its initial or its number.
pub(crate) fn color(raw: &str) -> Option<Color> {
    match raw.trim_start().chars().next()? {
        'B' | 'b' | '1' => Some(Color::Black),
        'W' | 'w' | '2' => Some(Color::White),
        _ => None,
    }
}

pub(crate) fn color_letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Returns the name of the property for the time that a side has left.
pub(crate) fn clock_name(side: Color) -> &'static str {
    match side {
        Color::Black => "BL",
        Color::White => "WL",
    }
}

/// Returns a set-up as SGF has it. A node names a point once, so only its last edit counts. Black's
/// stones come first, then White's, then the points that are emptied.
pub(crate) fn tidy_setup(setup: &[(Point, Option<Color>)]) -> Vec<(Point, Option<Color>)> {
    let mut seen = HashSet::new();
    let mut edits: Vec<_> =
        setup.iter().rev().copied().filter(|&(point, _)| seen.insert(point)).collect();
    edits.reverse();
    edits.sort_by_key(|&(_, stone)| (stone.is_none(), stone == Some(Color::White)));
    edits
}

/// Reads the value of `RE`. Returns `None` for a game that is void or unfinished. Some servers
/// write a draw as `B+Draw`.
pub(crate) fn ending(raw: &str) -> Option<Ending> {
    let text = raw.trim().to_lowercase();
    if matches!(text.as_str(), "0" | "jigo") || text.ends_with("+draw") {
        return Some(Ending::unexplained(None));
    }
    if matches!(text.as_str(), "b" | "w" | "black" | "white") {
        return Some(Ending::unexplained(color(&text)));
    }
    Ending::parse(&text)
}

/// Returns the value of `RE` for a result.
pub(crate) fn ending_text(ending: Ending) -> String {
    let reason = match ending.reason {
        EndingReason::Resignation => "R",
        EndingReason::Time => "T",
        EndingReason::Forfeit => "F",
        EndingReason::Agreement | EndingReason::Unstated => "",
    };
    ending.winner.map_or("0".into(), |winner| format!("{}+{reason}", color_letter(winner)))
}
