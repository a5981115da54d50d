//! Renju Offline's `games.xml`: a list of games, each with its facts as child elements.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use wuzi_rules::{Color, Rule, Size};

use crate::formats::xml::{self, Fields, Xml};
use crate::read::line_builder::listed_offers;
use crate::read::rule_name;
use crate::read::state::{Clues, ReadState};
use crate::{Ending, EndingReason, ReadError, Record};

const SIZE: Size = Size::STANDARD;

/// Returns whether the text is XML with games that have their moves as an element.
pub(crate) fn recognises(text: &str) -> bool {
    let has_moves = || text.contains("<board>") || text.contains("<moves>");
    xml::begins_with(text, "game") && !xml::begins_with(text, "database") && has_moves()
}

/// Reads every game of the list.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let mut xml = Xml::new(text);
    while let Some((start, mut fields)) = xml.next_game(state)? {
        fields.entries.extend(xml.children()?.entries);

        let record = empty_record(fields.get("rule"), state)?;
        let board = fields.get("board");
        let moves = if board.is_empty() { fields.get("moves") } else { board };
        if let Some(mut record) = xml::game_with_moves(record, moves, start, &xml, state)? {
            describe(&mut record, &fields, moves);
            state.keep(record)?;
        }
    }
    Ok(())
}

/// Makes an empty game under the rule of this name. The site plays renju, so the name is that of an
/// opening rule, unless it plainly names another game.
fn empty_record(name: &str, state: &mut ReadState) -> Result<Record, ReadError> {
    crate::read::foreign::check_name(name)?;
    let names_game = rule_name::is_five_in_a_row(name);
    let stated = rule_name::recognise(name).filter(|&rule| names_game || rule == Rule::Renju);
    let assumed = (!names_game).then_some(Rule::Renju);
    let clues = Clues { stated, assumed, likely: None };
    let mut record = state.new_record(Some(SIZE), None, clues)?;
    if names_game {
        rule_name::note(name, &mut record, state);
    } else {
        rule_name::note_opening(name, &mut record, state);
    }
    record.add_root_property("RU", name);
    Ok(record)
}

/// Fills in all but the moves and the rule. What Wuzi has no field for is kept as a tag.
fn describe(record: &mut Record, game: &Fields, moves: &str) {
    record.info.ending = ending(game);
    record.info.date = day(game.get("start_time")).unwrap_or_default();
    for (key, value) in &game.entries {
        match key.as_str() {
            "black" => record.info.players.black.name = value.clone(),
            "white" => record.info.players.white.name = value.clone(),
            "rule" => {}
            "board" | "moves" if value == moves => {}
            "winner" if record.info.ending.is_some() => {}
            "alt5" if let Some(offers) = listed_offers(SIZE, value) => {
                record.opening.offers = offers;
            }
            // A tag called `id` is RenjuNet's number for a game.
            "id" => record.add_tag("OfflineId", value),
            _ => record.add_tag(key, value),
        }
    }
}

/// Reads a game's result from its `winner` and `winby`.
fn ending(game: &Fields) -> Option<Ending> {
    let how = game.get("winby").to_lowercase();
    let winner = match game.get("winner").to_lowercase().as_str() {
        "black" => Color::Black,
        "white" => Color::White,
        "draw" => return Some(Ending::unexplained(None)),
        _ => return (how == "draw").then_some(Ending::unexplained(None)),
    };
    let reason = if how.contains("resign") {
        EndingReason::Resignation
    } else if how.contains("time") {
        EndingReason::Time
    } else {
        EndingReason::Unstated
    };
    Some(Ending { winner: Some(winner), reason })
}

/// Returns the day in UTC of a time that is given in seconds since 1970.
fn day(seconds: &str) -> Option<String> {
    let seconds = seconds.parse().ok().filter(|&seconds| seconds > 0)?;
    let time = Timestamp::from_second(seconds).ok()?;
    Some(TimeZone::UTC.to_datetime(time).date().to_string())
}
