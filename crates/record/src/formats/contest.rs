//! The text of China's computer games contests:
//! `{[C5][black][white][result][date place][event];B(H,8);W(I,9)}`.

use wuzi_rules::{Color, Move, Rule, Size};

use crate::read::foreign;
use crate::read::state::{Clues, ReadState};
use crate::{Ending, Limit, Location, NodeId, ReadError, Record, Warning};

/// Returns whether the text begins with a game of five in a row, `C5`, or of Connect6, `C6`.
pub(crate) fn recognises(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    let kind = inside.and_then(|inside| inside.get(..4)).unwrap_or_default();
    kind.eq_ignore_ascii_case("[C5]") || kind.eq_ignore_ascii_case("[C6]")
}

/// Reads one game after another, and warns of anything that follows the last.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let mut rest = text.trim_start();
    while recognises(rest) {
        state.advance_to(rest, text)?;
        let after = match read_game(&rest[1..], text, state) {
            Ok(after) => after,
            Err(error) => {
                state.skip_game(error)?;
                rest.split_once('}').map_or("", |(_, after)| after)
            }
        };
        rest = after.trim_start();
    }
    if !rest.is_empty() {
        state.warn(|| Warning::Skipped(Location::of(rest, text)));
    }
    Ok(())
}

/// Reads a game from just inside its opening brace, and returns the text that follows it.
fn read_game<'a>(
    mut rest: &'a str,
    text: &str,
    state: &mut ReadState,
) -> Result<&'a str, ReadError> {
    let truncated = || ReadError::Truncated(Location::end_of(text));
    let mut fields = [""; 6];
    for field in &mut fields {
        rest = rest.trim_start();
        if let Some(inside) = rest.strip_prefix('[') {
            (*field, rest) = inside.split_once(']').ok_or_else(truncated)?;
            continue;
        }
        // Some programs write a field with no brackets, above all a draw.
        let end = rest.find(['[', ';', '；', '}']).ok_or_else(truncated)?;
        let (bare, after) = rest.split_at(end);
        if bare.is_empty() || parse_move(bare).is_some() {
            break;
        }
        *field = bare;
        rest = after;
    }
    if fields[0].eq_ignore_ascii_case("C6") {
        return Err(foreign::other_game(foreign::CONNECT6));
    }
    let clues = Clues { assumed: Some(Rule::Renju), ..Clues::default() };
    let mut record = state.new_record(Some(Size::STANDARD), None, clues)?;
    describe(&mut record, fields.map(str::trim));

    let (moves, after) = rest.split_once('}').ok_or_else(truncated)?;
    let mut last = NodeId::ROOT;
    let words = moves.split([';', '；']).map(str::trim).filter(|word| !word.is_empty());
    for (count, word) in words.enumerate() {
        let (played, remark) = parse_move(word).ok_or_else(|| ReadError::unexpected(word, text))?;
        let over = |limit: Limit| limit.passed_at(Location::of(word, text));
        Limit::Depth.check(count).and(state.budget.node()).map_err(over)?;
        last = record.add(last, Some(played));
        if !remark.is_empty() {
            state.budget.comment(remark).map_err(over)?;
            record.notes_mut(last).add_comment(remark);
        }
    }
    state.keep(record)?;
    Ok(after)
}

/// Gives a record the details in a game's six fields.
fn describe(record: &mut Record, [_, black, white, result, date_and_place, event]: [&str; 6]) {
    let is_of_date = |c: char| c.is_ascii_digit() || " .:：-/年月日".contains(c);
    let place = date_and_place.trim_start_matches(is_of_date);
    let date = &date_and_place[..date_and_place.len() - place.len()];
    let info = &mut record.info;
    info.players.black.name = black.into();
    info.players.white.name = white.into();
    info.date = date.trim().into();
    info.title = event.into();
    info.ending = Ending::parse(result);
    if info.ending.is_none() {
        record.add_root_property("RE", result);
    }
    record.add_root_property("PC", place);
    record.add_root_property("EV", event);
}

/// Reads a move such as `B(H,8)`, and returns it with any remark after it, such as `MARK[1]`.
fn parse_move(word: &str) -> Option<(Move, &str)> {
    let (side, rest) = word.split_once(['(', '（'])?;
    let (point, remark) = rest.split_once([')', '）'])?;
    let color = match side.trim() {
        "B" | "b" => Color::Black,
        "W" | "w" => Color::White,
        _ => return None,
    };
    let point = Size::STANDARD.parse_point(&point.replace('，', ",")).ok()?;
    Some((Move { color, point: Some(point) }, remark.trim()))
}
