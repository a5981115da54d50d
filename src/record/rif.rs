//! RenjuNet's `.rif`: a whole database in XML, whose games name their players and events by number.

use std::borrow::Cow;
use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::line::Line;
use super::problem::excerpt;
use super::state::{Clues, ReadState};
use super::{Ending, Limit, NodeId, Place, ReadError, Record, Warning, rule_name};
use crate::rules::{Color, PointError, Rule, Size};

const SIZE: Size = Size::STANDARD;
/// The lists that games refer to.
const LISTS: [&str; 6] = ["player", "tournament", "rule", "opening", "city", "country"];

pub(super) fn recognises(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(4 << 10)];
    head.trim_start().starts_with('<') && (head.contains("<database") || head.contains("<games"))
}

/// An element's attributes.
#[derive(Default)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn get(&self, key: &str) -> &str {
        self.0.iter().find(|(own, _)| own == key).map_or("", |(_, value)| value)
    }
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

struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
}

impl<'a> Xml<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, reader: Reader::from_str(text), depth: 0 }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.text.floor_char_boundary(self.reader.buffer_position() as usize)..]
    }

    /// The error for what begins here.
    fn fault(&self, rest: &str) -> ReadError {
        if self.rest().contains('>') || rest.trim_end().ends_with("</database>") {
            ReadError::unexpected(rest.trim_start(), self.text)
        } else {
            ReadError::Truncated(Place::end_of(self.text))
        }
    }

    fn over(&self, limit: Limit) -> ReadError {
        limit.passed_at(Place::of(self.rest(), self.text))
    }

    /// None at the end of the file.
    fn event(&mut self) -> Result<Option<Event<'a>>, ReadError> {
        let rest = self.rest();
        let event = self.reader.read_event().map_err(|_| self.fault(rest))?;
        match event {
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth == 0 => return Ok(None),
            Event::Eof => return Err(ReadError::Truncated(Place::end_of(self.text))),
            _ => {}
        }
        Limit::Depth.check(self.depth).map_err(|limit| self.over(limit))?;
        Ok(Some(event))
    }

    fn fields(&self, element: &BytesStart) -> Result<Fields, ReadError> {
        const MOST: usize = 64;
        let field = |attribute: Result<quick_xml::events::attributes::Attribute, _>| {
            let attribute = attribute.ok()?;
            // A value with a stray ampersand is taken as it stands.
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.unwrap_or_else(|_| String::from_utf8_lossy(&attribute.value));
            Some((String::from_utf8_lossy(attribute.key.as_ref()).into(), value.trim().into()))
        };
        let fields: Option<Vec<_>> = element.attributes().take(MOST + 1).map(field).collect();
        let start = self.text.len() - self.rest().len();
        let start = &self.text[self.text[..start].rfind('<').unwrap_or(0)..];
        fields
            .filter(|it| it.len() <= MOST)
            .map(Fields)
            .ok_or_else(|| ReadError::unexpected(start, self.text))
    }

    /// The text of the element that has just begun.
    fn inside(&mut self) -> Result<String, ReadError> {
        let (depth, mut text) = (self.depth, String::new());
        while self.depth >= depth {
            match self.event()? {
                Some(Event::Text(part)) => text.push_str(&String::from_utf8_lossy(&part)),
                Some(Event::CData(part)) => text.push_str(&String::from_utf8_lossy(&part)),
                Some(Event::GeneralRef(name)) => {
                    let written = format!("&{};", String::from_utf8_lossy(&name));
                    text.push_str(&escape::unescape(&written).unwrap_or(Cow::Borrowed(&written)));
                }
                _ => {}
            }
        }
        Ok(text)
    }
}

/// The lists may come after the games, so they are read first.
pub(super) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let (lists, mut xml) = (read_lists(text, state)?, Xml::new(text));
    while let Some(event) = xml.event()? {
        let (Event::Start(element) | Event::Empty(element)) = &event else { continue };
        if element.name().as_ref() != b"game" {
            continue;
        }
        state.advance(xml.rest().len())?;
        let (start, fields) = (xml.rest(), xml.fields(element)?);
        let (depth, mut moves, mut comment) = (xml.depth, String::new(), String::new());
        while matches!(event, Event::Start(_)) && xml.depth >= depth {
            match xml.event()? {
                Some(Event::Start(child)) if child.name().as_ref() == b"move" => {
                    moves.extend([xml.inside()?.as_str(), " "]);
                }
                Some(Event::Start(_)) => comment.extend([xml.inside()?.trim(), "\n"]),
                _ => {}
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
    while let Some(event) = xml.event()? {
        let (Event::Start(element) | Event::Empty(element)) = &event else { continue };
        if let Some(index) =
            LISTS.iter().position(|name| name.as_bytes() == element.name().as_ref())
        {
            let fields = xml.fields(element)?;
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
    for (color, team) in [(Color::Black, "BT"), (Color::White, "WT")] {
        let player = lists.get("player", game.get(color.name()));
        let name = format!("{} {}", player.get("name"), player.get("surname"));
        record.info.players[color].name = name.trim().into();
        record.add_detail(team, lists.get("country", player.get("country")).get("name"));
    }
    let event = lists.get("tournament", game.get("tournament"));
    (record.info.title, record.info.date) = (event.get("name").into(), event.get("start").into());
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
            _ => record.add_detail("TAG", &format!("{key}:{value}")),
        }
    }
    record.opening.offers = offers.unwrap_or_default();
}
