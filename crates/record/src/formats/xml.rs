//! Steps through an XML file, for the formats that are written in it.

use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::error::excerpt;
use crate::read::line_builder::LineBuilder;
use crate::read::state::ReadState;
use crate::{Limit, Location, ReadError, Record, Warning};

/// The most attributes that one element may have.
const MOST_FIELDS: usize = 64;

/// Returns whether the text is XML that opens an element of this name near its start.
pub(crate) fn begins_with(text: &str, element: &str) -> bool {
    let head = &text[..text.floor_char_boundary(4 << 10)];
    head.trim_start().starts_with('<') && head.contains(&format!("<{element}"))
}

/// Names with their texts: an element's attributes, or its children.
#[derive(Default)]
pub(crate) struct Fields {
    pub entries: Vec<(String, String)>,
}

impl Fields {
    /// Returns the text of the first field of this name, which is empty if there is none.
    pub fn get(&self, key: &str) -> &str {
        self.entries.iter().find(|(name, _)| name == key).map_or("", |(_, value)| value)
    }
}

/// A position in an XML text, which moves only forwards.
pub(crate) struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
}

impl<'a> Xml<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { text, reader, depth: 0 }
    }

    /// Returns the text that is still to be read.
    pub fn rest(&self) -> &'a str {
        &self.text[self.text.floor_char_boundary(self.reader.buffer_position() as usize)..]
    }

    /// Returns the error for a limit that is passed here.
    pub fn over(&self, limit: Limit) -> ReadError {
        limit.passed_at(Location::of(self.rest(), self.text))
    }

    /// Goes on to the start of the next element, at any depth. Returns `None` at the file's end.
    pub fn next_element(&mut self) -> Result<Option<BytesStart<'a>>, ReadError> {
        loop {
            match self.event()? {
                Event::Start(element) => return Ok(Some(element)),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// Goes on to the next `game` element. Returns the text that follows its tag, and its
    /// attributes.
    pub fn next_game(
        &mut self,
        state: &mut ReadState,
    ) -> Result<Option<(&'a str, Fields)>, ReadError> {
        while let Some(element) = self.next_element()? {
            if element.name().as_ref() == b"game" {
                let start = self.rest();
                state.advance(start.len())?;
                return Ok(Some((start, self.attributes(&element)?)));
            }
        }
        Ok(None)
    }

    /// Returns the attributes of the element that has just begun.
    pub fn attributes(&self, element: &BytesStart) -> Result<Fields, ReadError> {
        let mut entries = Vec::new();
        for attribute in element.attributes() {
            match attribute.ok().and_then(|attribute| self.attribute(attribute)) {
                Some(entry) if entries.len() < MOST_FIELDS => entries.push(entry),
                _ => return Err(self.bad_element()),
            }
        }
        Ok(Fields { entries })
    }

    /// Reads to the end of the element that has just begun, and returns the text of each child.
    pub fn children(&mut self) -> Result<Fields, ReadError> {
        let mut children = Vec::new();
        loop {
            match self.event()? {
                Event::Start(child) => {
                    Limit::Depth.check(children.len()).map_err(|limit| self.over(limit))?;
                    let name = self.reader.decoder().decode(child.name().into_inner());
                    let name = name.map_err(|_| self.bad_element())?.into_owned();
                    children.push((name, self.text_inside()?.trim().to_owned()));
                }
                Event::End(_) | Event::Eof => return Ok(Fields { entries: children }),
                _ => {}
            }
        }
    }

    /// Reads to the end of the element that has just begun, and returns its text.
    fn text_inside(&mut self) -> Result<String, ReadError> {
        let depth = self.depth;
        let mut text = String::new();
        while self.depth >= depth {
            let part = match self.event()? {
                Event::Text(part) => part.decode().ok(),
                Event::CData(part) => part.decode().ok(),
                Event::GeneralRef(reference) => resolved(&reference).map(Into::into),
                _ => continue,
            };
            text.push_str(&part.ok_or_else(|| self.bad_element())?);
        }
        Ok(text)
    }

    /// Returns an attribute's name and its trimmed value.
    fn attribute(&self, attribute: Attribute) -> Option<(String, String)> {
        let decoder = self.reader.decoder();
        let key = decoder.decode(attribute.key.into_inner()).ok()?;
        // A value with a stray ampersand is taken as it stands.
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.or_else(|_| decoder.decode(&attribute.value)).ok()?;
        Some((key.into(), value.trim().into()))
    }

    /// Reads the next event, and keeps count of the open elements.
    fn event(&mut self) -> Result<Event<'a>, ReadError> {
        let rest = self.rest();
        let event = self.reader.read_event().map_err(|_| self.syntax_error(rest))?;
        match event {
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth > 0 => {
                return Err(ReadError::Truncated(Location::end_of(self.text)));
            }
            _ => {}
        }
        Limit::Depth.check(self.depth).map_err(|limit| self.over(limit))?;
        Ok(event)
    }

    /// Returns the error for bad XML that begins at `rest`.
    fn syntax_error(&self, rest: &str) -> ReadError {
        if self.rest().contains('>') || rest.trim_end().ends_with("</database>") {
            ReadError::unexpected(rest.trim_start(), self.text)
        } else {
            ReadError::Truncated(Location::end_of(self.text))
        }
    }

    /// Returns the error for the tag that was read last.
    fn bad_element(&self) -> ReadError {
        let read = &self.text[..self.text.len() - self.rest().len()];
        ReadError::unexpected(&self.text[read.rfind('<').unwrap_or(0)..], self.text)
    }
}

/// Returns the text that a reference such as `&amp;` stands for. An unknown one stays as it is.
fn resolved(reference: &BytesRef) -> Option<String> {
    let written = format!("&{};", reference.decode().ok()?);
    Some(unescape(&written).as_deref().unwrap_or(&written).to_owned())
}

/// Plays the moves of the game that begins at `start`, a slice of the file's text. Returns `None`
/// if the game is skipped because a word is no move.
pub(crate) fn game_with_moves(
    record: Record,
    moves: &str,
    start: &str,
    xml: &Xml,
    state: &mut ReadState,
) -> Result<Option<Record>, ReadError> {
    let mut line = LineBuilder::new(record);
    if let Some(word) = line.play_words(moves, state).map_err(|limit| xml.over(limit))? {
        let place = || Location::of(start, xml.text);
        if state.reader.on_event.is_some() {
            state.skip_game(ReadError::Unexpected { place: place(), found: excerpt(word) })?;
            return Ok(None);
        }
        state.warn(|| Warning::Skipped(place()));
    }
    Ok(Some(line.finish(state)))
}
