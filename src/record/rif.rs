//! RenjuNet's `.rif`: a whole database in XML, whose games name their players and events by number.

use std::collections::HashMap;

use super::date::{self, PartialDate};
use super::line::Line;
use super::problem::excerpt;
use super::state::{Clues, ReadState};
use super::xml::{self, Fields, Xml};
use super::{Ending, Limit, NodeId, Place, ReadError, Record, Warning, rule_name};
use crate::rules::{Color, PointError, Rule, Size};

const SIZE: Size = Size::STANDARD;
/// The lists that games refer to.
const LISTS: [&str; 6] = ["player", "tournament", "rule", "opening", "city", "country"];

pub(super) fn recognises(text: &str) -> bool {
    xml::begins_with(text, "database") || xml::begins_with(text, "games")
}

/// The entries of each list, by their ids.
#[derive(Default)]
struct Lists([HashMap<String, Fields>; LISTS.len()]);

impl Lists {
    fn has(&self, list: &str, id: &str) -> bool {
        !self.get(list, id).0.is_empty()
    }

    fn get(&self, list: &str, id: &str) -> &Fields {
        static NOTHING: Fields = Fields(Vec::new());
        let entries = LISTS.iter().position(|&name| name == list).map(|index| &self.0[index]);
        entries.and_then(|entries| entries.get(id)).unwrap_or(&NOTHING)
    }
}

/// The lists may come after the games, so they are read first.
pub(super) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let lists = read_lists(text, state)?;
    let mut xml = Xml::new(text);
    while let Some(element) = xml.next_element()? {
        if element.name().as_ref() != b"game" {
            continue;
        }
        let start = xml.rest();
        state.advance(start.len())?;
        let fields = xml.attributes(&element)?;
        let mut moves = String::new();
        let mut comment = String::new();
        for (name, inside) in xml.children()?.0 {
            if name == "move" {
                moves.extend([&inside, " "]);
            } else if !inside.is_empty() {
                comment.extend([&inside, "\n"]);
            }
        }
        let rule = lists.get("rule", fields.get("rule")).get("name");
        let clues =
            Clues { stated: rule_name::recognise(rule), likely: Some(Rule::Renju), assumed: None };
        let mut line = Line::new(state.new_record((Some(SIZE), None), clues)?);
        if let Some(word) = play(&moves, &mut line, state).map_err(|limit| xml.over(limit))? {
            if state.reader.each.is_some() {
                let (place, found) = (Place::of(start, text), excerpt(word));
                state.skip_game(ReadError::Unexpected { place, found })?;
                continue;
            }
            state.warn(|| Warning::Skipped(Place::of(start, text)));
        }
        let mut record = line.finish(state);
        record.opening.rule = rule_name::opening_rule(rule);
        record.add_detail("RU", rule);
        describe(&mut record, &fields, &lists);
        if !comment.trim().is_empty() {
            record.notes_mut(NodeId::ROOT).add_comment(comment.trim());
        }
        state.keep(record)?;
    }
    Ok(())
}

fn read_lists(text: &str, state: &mut ReadState) -> Result<Lists, ReadError> {
    let (mut lists, mut xml) = (Lists::default(), Xml::new(text));
    while let Some(element) = xml.next_element()? {
        if let Some(index) =
            LISTS.iter().position(|name| name.as_bytes() == element.name().as_ref())
        {
            let fields = xml.attributes(&element)?;
            let weight = 2 * element.len() + 256 * (1 + fields.0.len());
            state.budget.spend(Limit::Memory, weight).map_err(|limit| xml.over(limit))?;
            lists.0[index].insert(fields.get("id").into(), fields);
        }
        state.check_cancelled()?;
    }
    Ok(lists)
}

/// Returns the word at which the moves stop, if one is no move.
fn play<'a>(
    moves: &'a str,
    line: &mut Line,
    state: &mut ReadState,
) -> Result<Option<&'a str>, Limit> {
    for word in moves.split_whitespace() {
        match SIZE.parse_point(word) {
            Ok(point) => line.play(Some(point), None, state)?,
            Err(PointError::OffBoard) => line.leave_board(&word.to_uppercase(), state)?,
            Err(_) if ["pass", "-", "--"].iter().any(|it| word.eq_ignore_ascii_case(it)) => {
                line.play(None, None, state)?;
            }
            Err(_) => return Ok(Some(word)),
        }
    }
    Ok(None)
}

/// What Wuzi has no field for is kept as SGF's property for it, or else as `TAG[key:value]`.
fn describe(record: &mut Record, game: &Fields, lists: &Lists) {
    for (color, team, native) in
        [(Color::Black, "BT", "BlackNative"), (Color::White, "WT", "WhiteNative")]
    {
        let player = lists.get("player", game.get(color.name()));
        let name = format!("{} {}", player.get("name"), player.get("surname"));
        record.info.players[color].name = name.trim().into();
        record.add_detail(team, lists.get("country", player.get("country")).get("name"));
        record.add_tag(native, player.get("native_name"));
    }
    let event = lists.get("tournament", game.get("tournament"));
    record.info.title = event.get("name").into();
    record.info.date = date_of(event);
    record.add_detail("EV", event.get("name"));
    record.add_detail("PC", lists.get("city", event.get("city")).get("name"));
    record.add_detail("ON", lists.get("opening", game.get("opening")).get("name"));
    let is_separator = |c: char| !c.is_ascii_alphanumeric();
    let offers = game.get("alt").split(is_separator).filter(|word| !word.is_empty());
    let offers: Option<Vec<_>> = offers.map(|word| SIZE.parse_point(word).ok()).collect();
    for (key, value) in game.0.iter().filter(|(_, value)| !value.is_empty()) {
        let ending = |winner| Some(Ending::unexplained(winner));
        match (key.as_str(), value.as_str()) {
            ("black" | "white", id) if lists.has("player", id) => {}
            (list @ ("tournament" | "rule" | "opening"), id) if lists.has(list, id) => {}
            ("alt", _) if offers.is_some() => {}
            ("bresult", "1" | "1.0") => record.info.ending = ending(Some(Color::Black)),
            ("bresult", "0" | "0.0") => record.info.ending = ending(Some(Color::White)),
            ("bresult", "0.5" | "0,5") => record.info.ending = ending(None),
            ("round", _) => record.add_detail("RO", value),
            _ => record.add_tag(key, value),
        }
    }
    record.opening.offers = offers.unwrap_or_default();
}

/// Returns the day on which an event began. An old event has only a year and perhaps a month, and
/// zeros in place of that day.
fn date_of(event: &Fields) -> String {
    let number = |key| event.get(key).parse().unwrap_or(0);
    let start = date::parse(event.get("start"));
    let month = PartialDate::new(number("year"), number("month"), 0);
    let best = start.filter(|start| start.month.is_some()).or(month).or(start);
    best.map(|date| date.to_string()).unwrap_or_default()
}
