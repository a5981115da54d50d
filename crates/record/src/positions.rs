//! Bare lines of play: RenLib's `.pos` and Yixin-Board's `.sav`.

use wuzi_rules::{Rule, Size};

use super::line::Line;
use super::psq::{fields, lines};
use super::read::is_binary;
use super::state::{Clues, ReadState};
use super::{Format, Place, ReadError, Warning};

/// A count, and a byte for each move. Some programs save move text under the same extension.
pub(super) fn is_pos(bytes: &[u8], named: Option<Format>) -> bool {
    let [count, moves @ ..] = bytes else { return false };
    let is_whole = usize::from(*count) == moves.len();
    let is_text = str::from_utf8(bytes).is_ok_and(|text| !text.contains(is_binary));
    let is_distinct =
        || moves.iter().enumerate().all(|(n, &it)| it >= 225 || !moves[..n].contains(&it));
    match named {
        Some(Format::Pos) if is_whole => !is_text || is_distinct(),
        Some(Format::Pos) => {
            !is_text && encoding_rs::Encoding::for_bom(bytes).is_none() && bytes.len() <= 256
        }
        None => is_whole && !is_text && *count > 0 && is_distinct(),
        Some(_) => false,
    }
}

/// A move is 15 × row + column from the top left. Anything past the board is a pass.
pub(super) fn read_pos(bytes: &[u8], state: &mut ReadState) -> Result<(), ReadError> {
    let (size, end) = (Size::STANDARD, usize::from(bytes[0]) + 1);
    let moves = bytes.get(1..end).ok_or(ReadError::Truncated(Place::Byte(bytes.len())))?;
    let clues = Clues { likely: Some(Rule::Renju), ..Clues::default() };
    let mut line = Line::new(state.new_record((Some(size), None), clues)?);
    for (index, code) in moves.iter().enumerate() {
        let played = line.play(size.point(code % 15, code / 15), None, state);
        played.map_err(|limit| limit.passed_at(Place::Byte(index + 1)))?;
    }
    if bytes[end..].iter().any(|&byte| byte != 0) {
        state.warn(|| Warning::Skipped(Place::Byte(end)));
    }
    let record = line.finish(state);
    state.keep(record)
}

fn numbers<const N: usize>(line: &str) -> Option<[u64; N]> {
    let words = fields(line).flat_map(str::split_whitespace).take(N + 1);
    words.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The height, the width and the number of moves, a line each.
fn sav_header<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Option<[u64; 3]> {
    let mut number = || numbers::<1>(lines.next()?).map(|[number]| number);
    Some([number()?, number()?, number()?])
}

pub(super) fn is_sav(text: &str) -> bool {
    let mut lines = lines(text);
    sav_header(&mut lines).is_some() && lines.next().is_none_or(|line| numbers::<2>(line).is_some())
}

/// Each move is a row and a column, from 0 at the top left.
pub(super) fn read_sav(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let (mut lines, truncated) = (lines(text), || ReadError::Truncated(Place::end_of(text)));
    let [height, width, count] = sav_header(&mut lines).ok_or_else(truncated)?;
    let size = Size::new(width, height);
    let size = size.map_err(|cause| ReadError::Size { place: Place::of(text, text), cause })?;
    let mut line = Line::new(state.new_record((Some(size), None), Clues::default())?);
    for _ in 0..count {
        let written = lines.next().ok_or_else(truncated)?;
        let [y, x] = numbers(written).ok_or_else(|| ReadError::unexpected(written, text))?;
        match size.point(x, y) {
            Some(point) => line.play(Some(point), None, state),
            None => line.leave_board(written, state),
        }
        .map_err(|limit| limit.passed_at(Place::of(written, text)))?;
    }
    if let Some(rest) = lines.next() {
        state.warn(|| Warning::Skipped(Place::of(rest, text)));
    }
    let record = line.finish(state);
    state.keep(record)
}
