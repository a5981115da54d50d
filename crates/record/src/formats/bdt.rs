//! RenBase's `.bdt`: a game on each line, as
//! `event=[black,white,result,moves,offers,swap,comment]`.

use wuzi_rules::{Color, Point, Rule, Size};

use crate::read::line_builder::{LineBuilder, point_without_i};
use crate::read::state::{Clues, ReadState};
use crate::{Ending, Location, NodeId, ReadError, Warning};

/// Splits a line into its event and its seven fields. The last, the comment, may hold commas.
fn parts(line: &str) -> Option<(&str, [&str; 7])> {
    let (event, rest) = line.split_once("=[")?;
    let fields: Vec<&str> =
        rest.trim_end().strip_suffix(']')?.splitn(7, ',').map(str::trim).collect();
    Some((event, fields.try_into().ok()?))
}

/// Lists the lines that are not blank, trimmed.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Returns whether one of the first three lines is a game in this format.
pub(crate) fn recognises(text: &str) -> bool {
    let has_moves = |(event, fields): (&str, [&str; 7])| {
        !event.contains("(;") && fields[3].bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    lines(text).take(3).filter_map(parts).any(has_moves)
}

/// Reads a game from each line, and warns of a line that holds none.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    for line in lines(text) {
        state.advance_to(line, text)?;
        match parts(line) {
            Some((event, fields)) => {
                read_game(event, fields, text, state).or_else(|error| state.skip_game(error))?;
            }
            None => state.warn(|| Warning::Skipped(Location::of(line, text))),
        }
    }
    Ok(())
}

fn read_game(
    event: &str,
    [black, white, result, moves, offers, swap, comment]: [&str; 7],
    text: &str,
    state: &mut ReadState,
) -> Result<(), ReadError> {
    let size = Size::STANDARD;
    let clues = Clues { likely: Some(Rule::Renju), ..Clues::default() };
    let mut line = LineBuilder::new(state.new_record(Some(size), None, clues)?);
    // A move is two hexadecimal digits: the column, and the row from the bottom. Both count from 1.
    for at in (0..moves.len()).step_by(2) {
        let digits = moves.get(at..at + 2).unwrap_or_default();
        let code = parse_hex(digits).ok_or_else(|| ReadError::unexpected(&moves[at..], text))?;
        let added = match size.point(i32::from(code / 16) - 1, 15 - code % 16) {
            None if code != 0 => line.leave_board(digits, state),
            point => line.play(point, None, state),
        };
        added.map_err(|limit| limit.passed_at(Location::of(moves, text)))?;
    }
    let mut record = line.finish(state);
    let info = &mut record.info;
    info.players.black.name = black.into();
    info.players.white.name = white.into();
    info.title = event.trim_matches([',', ' ']).into();
    info.ending = match result {
        "+" => Some(Ending::unexplained(Some(Color::Black))),
        "-" => Some(Ending::unexplained(Some(Color::White))),
        "=" => Some(Ending::unexplained(None)),
        _ => Ending::parse(result),
    };
    if info.ending.is_none() {
        record.add_root_property("RE", result);
    }
    match offered_points(offers) {
        Some(points) => record.opening.offers = points,
        None => record.add_tag("offers", offers),
    }
    record.add_root_property("SW", swap);
    if !comment.is_empty() {
        record.notes_mut(NodeId::ROOT).add_comment(comment);
    }
    state.keep(record)
}

/// Reads hexadecimal digits, with no sign.
fn parse_hex(digits: &str) -> Option<u8> {
    let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    u8::from_str_radix(digits, 16).ok().filter(|_| is_hex)
}

/// Reads the fifth moves on offer. They are written as `g9`, and their letters skip I.
fn offered_points(offers: &str) -> Option<Vec<Point>> {
    offers.split_whitespace().map(|name| point_without_i(Size::STANDARD, name).ok()).collect()
}
