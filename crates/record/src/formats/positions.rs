//! Bare lines of play: RenLib's `.pos` and Yixin-Board's `.sav`.

use wuzi_rules::{Rule, Size};

use crate::formats::psq::{fields, lines};
use crate::read::is_binary;
use crate::read::line_builder::LineBuilder;
use crate::read::state::{Clues, ReadState};
use crate::{Format, Location, ReadError, Warning};

/// Returns whether the bytes are a `.pos`: a count, and a byte for each move. Some programs save
/// move text under the same extension.
pub(crate) fn is_pos(bytes: &[u8], named: Option<Format>) -> bool {
    let [count, moves @ ..] = bytes else { return false };
    let is_whole = usize::from(*count) == moves.len();
    let is_text = str::from_utf8(bytes).is_ok_and(|text| !text.contains(is_binary));
    let is_pass = |code: u8| usize::from(code) >= Size::STANDARD.area();
    let is_new = |(index, code): (usize, &u8)| is_pass(*code) || !moves[..index].contains(code);
    let is_distinct = || moves.iter().enumerate().all(is_new);
    match named {
        Some(Format::Pos) if is_whole => !is_text || is_distinct(),
        Some(Format::Pos) => {
            !is_text && encoding_rs::Encoding::for_bom(bytes).is_none() && bytes.len() <= 256
        }
        None => is_whole && !is_text && *count > 0 && is_distinct(),
        Some(_) => false,
    }
}

/// Reads a `.pos`. A move is 15 × row + column from the top left, and anything past the board is a
/// pass.
pub(crate) fn read_pos(bytes: &[u8], state: &mut ReadState) -> Result<(), ReadError> {
    let size = Size::STANDARD;
    let end = usize::from(bytes[0]) + 1;
    let moves = bytes.get(1..end).ok_or(ReadError::Truncated(Location::Byte(bytes.len())))?;
    let clues = Clues { likely: Some(Rule::Renju), ..Clues::default() };
    let mut line = LineBuilder::new(state.new_record(Some(size), None, clues)?);
    for (index, code) in moves.iter().enumerate() {
        let played = line.play(size.point(code % 15, code / 15), None, state);
        played.map_err(|limit| limit.passed_at(Location::Byte(index + 1)))?;
    }
    if bytes[end..].iter().any(|&byte| byte != 0) {
        state.warn(|| Warning::Skipped(Location::Byte(end)));
    }
    let record = line.finish(state);
    state.keep(record)
}

/// Reads a line that holds exactly `N` numbers.
fn numbers<const N: usize>(line: &str) -> Option<[u64; N]> {
    let words = fields(line).flat_map(str::split_whitespace).take(N + 1);
    let numbers: Vec<u64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    numbers.try_into().ok()
}

/// Reads the height, the width and the number of moves, which have a line each.
fn sav_header<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Option<[u64; 3]> {
    let mut number = || numbers::<1>(lines.next()?).map(|[number]| number);
    Some([number()?, number()?, number()?])
}

/// Returns whether the text begins like a `.sav`.
pub(crate) fn is_sav(text: &str) -> bool {
    let mut lines = lines(text);
    sav_header(&mut lines).is_some() && lines.next().is_none_or(|line| numbers::<2>(line).is_some())
}

/// Reads a `.sav`. Each move is a row and a column, from 0 at the top left.
pub(crate) fn read_sav(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let mut lines = lines(text);
    let truncated = || ReadError::Truncated(Location::end_of(text));
    let [height, width, count] = sav_header(&mut lines).ok_or_else(truncated)?;
    let size = Size::new(width, height);
    let size = size.map_err(|cause| ReadError::Size { place: Location::of(text, text), cause })?;
    let mut line = LineBuilder::new(state.new_record(Some(size), None, Clues::default())?);
    for _ in 0..count {
        let written = lines.next().ok_or_else(truncated)?;
        let [y, x] = numbers(written).ok_or_else(|| ReadError::unexpected(written, text))?;
        let added = match size.point(x, y) {
            Some(point) => line.play(Some(point), None, state),
            None => line.leave_board(written, state),
        };
        added.map_err(|limit| limit.passed_at(Location::of(written, text)))?;
    }
    if let Some(rest) = lines.next() {
        state.warn(|| Warning::Skipped(Location::of(rest, text)));
    }
    let record = line.finish(state);
    state.keep(record)
}
