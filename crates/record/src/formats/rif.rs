//! RenjuNet's `.rif`: a whole database in XML, whose games name their players and events by number.

use std::collections::HashMap;

use wuzi_rules::{Color, Rule, Size};

use crate::date::{self, PartialDate};
use crate::formats::xml::{self, Fields, Xml};
use crate::read::line_builder::listed_offers;
use crate::read::rule_name;
use crate::read::state::{Clues, ReadState};
use crate::{Ending, Limit, NodeId, ReadError, Record};

const SIZE: Size = Size::STANDARD;
/// The lists that games refer to.
const LISTS: [&str; 6] = ["player", "tournament", "rule", "opening", "city", "country"];

/// Returns whether the text is XML with RenjuNet's list of games.
pub(crate) fn recognises(text: &str) -> bool {
    // Other programs have lists of games too, and a file may be cut short before its first game.
    let has_our_games = || text.contains("<move") || text.contains("bresult");
    let is_cut = || !text.contains("</game>") && !text.contains("</games>");
    (xml::begins_with(text, "database") || xml::begins_with(text, "games"))
        && (has_our_games() || is_cut())
}

/// The lists that a database's games refer to.
#[derive(Default)]
struct Lists {
    /// For each of [`LISTS`], this has its entries by their ids.
    by_id: [HashMap<String, Fields>; LISTS.len()],
}

impl Lists {
    fn has(&self, list: &str, id: &str) -> bool {
        !self.get(list, id).entries.is_empty()
    }

    /// Returns an entry of a list. It has no fields if there is no such entry.
    fn get(&self, list: &str, id: &str) -> &Fields {
        static NOTHING: Fields = Fields { entries: Vec::new() };
        let index = LISTS.iter().position(|&name| name == list);
        index.and_then(|index| self.by_id[index].get(id)).unwrap_or(&NOTHING)
    }
}

/// Reads every game. The lists may come after the games, so they are read first.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let lists = read_lists(text, state)?;
    let mut xml = Xml::new(text);
    while let Some((start, fields)) = xml.next_game(state)? {
        let mut moves = String::new();
        let mut comment = String::new();
        for (name, inside) in xml.children()?.entries {
            if name == "move" || name == "moves" {
                moves.extend([&inside, " "]);
            } else if !inside.is_empty() {
                comment.extend([&inside, "\n"]);
            }
        }
        let record = empty_record(lists.get("rule", fields.get("rule")), state)?;
        let Some(mut record) = xml::game_with_moves(record, &moves, start, &xml, state)? else {
            continue;
        };
        describe(&mut record, &fields, &lists);
        if !comment.trim().is_empty() {
            record.notes_mut(NodeId::ROOT).add_comment(comment.trim());
        }
        state.keep(record)?;
    }
    Ok(())
}

/// Makes an empty game under an entry of the list of rules. Its category says whether it is renju
/// or gomoku, which there is exact five. Its name tells little but the opening rule.
fn empty_record(rule: &Fields, state: &mut ReadState) -> Result<Record, ReadError> {
    let name = rule.get("name");
    let by_name = rule_name::recognise(name);
    let by_category = match rule.get("category") {
        "1" => Some(Rule::Renju),
        "2" => Some(Rule::Standard),
        _ => None,
    };
    let clues = Clues { stated: by_category.or(by_name), likely: Some(Rule::Renju), assumed: None };
    let mut record = state.new_record(Some(SIZE), None, clues)?;
    match by_category {
        None => rule_name::note(name, &mut record, state),
        // A game of gomoku does not get one of renju's opening rules.
        Some(Rule::Standard) if by_name == Some(Rule::Renju) => {}
        Some(_) => rule_name::note_opening(name, &mut record, state),
    }
    record.add_root_property("RU", name);
    Ok(record)
}

/// Goes through the whole file, and collects the entries of its lists.
fn read_lists(text: &str, state: &mut ReadState) -> Result<Lists, ReadError> {
    let mut lists = Lists::default();
    let mut xml = Xml::new(text);
    while let Some(element) = xml.next_element()? {
        let list = LISTS.iter().position(|name| name.as_bytes() == element.name().as_ref());
        if let Some(index) = list {
            let fields = xml.attributes(&element)?;
            let weight = 2 * element.len() + 256 * (1 + fields.entries.len());
            state.budget.spend(Limit::Memory, weight).map_err(|limit| xml.over(limit))?;
            lists.by_id[index].insert(fields.get("id").into(), fields);
        }
        state.check_cancelled()?;
    }
    Ok(lists)
}

/// Gives a record its game's details. What Wuzi has no field for is kept as SGF's property for it,
/// or else as `TAG[key:value]`.
fn describe(record: &mut Record, game: &Fields, lists: &Lists) {
    for (color, team, native) in
        [(Color::Black, "BT", "BlackNative"), (Color::White, "WT", "WhiteNative")]
    {
        let player = lists.get("player", game.get(color.name()));
        let name = format!("{} {}", player.get("name"), player.get("surname"));
        record.info.players[color].name = name.trim().into();
        record.add_root_property(team, lists.get("country", player.get("country")).get("name"));
        record.add_tag(native, player.get("native_name"));
    }
    let event = lists.get("tournament", game.get("tournament"));
    record.info.title = event.get("name").into();
    record.info.date = date_of(event);
    record.add_root_property("EV", event.get("name"));
    record.add_root_property("PC", lists.get("city", event.get("city")).get("name"));
    record.add_root_property("ON", lists.get("opening", game.get("opening")).get("name"));
    let offers = listed_offers(SIZE, game.get("alt"));
    for (key, value) in game.entries.iter().filter(|(_, value)| !value.is_empty()) {
        let ending = |winner| Some(Ending::unexplained(winner));
        match (key.as_str(), value.as_str()) {
            ("black" | "white", id) if lists.has("player", id) => {}
            (list @ ("tournament" | "rule" | "opening"), id) if lists.has(list, id) => {}
            ("alt", _) if offers.is_some() => {}
            ("bresult", "1" | "1.0") => record.info.ending = ending(Some(Color::Black)),
            ("bresult", "0" | "0.0") => record.info.ending = ending(Some(Color::White)),
            ("bresult", "0.5" | "0,5") => record.info.ending = ending(None),
            ("round", _) => record.add_root_property("RO", value),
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
