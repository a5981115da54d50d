//! Writes a record as a library of version 3.4.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use wuzi_rules::{Color, Point, Size};

use super::{
    CARRIED, COMMENT, EXTENSION, HEADER_LENGTH, LABEL, LEAF, NOT_A_MOVE, SIBLING_FOLLOWS,
    SIGNATURE, TITLE_END,
};
use crate::labels::{self, Labels};
use crate::tree::Visit;
use crate::{Encoding, Format, NodeId, Record, WriteError, decode};

/// A library that is being written.
struct Writer {
    bytes: Vec<u8>,
    encoding: Encoding,
}

/// What is known of a node while its children are written.
struct Parent {
    to_move: Color,
    /// The labels that no child has carried yet.
    labels: Labels,
}

/// Writes a tidy record as a library, with its text in this encoding.
pub(crate) fn write(record: &Record, encoding: Encoding) -> Result<Vec<u8>, WriteError> {
    if record.rules().size() != Size::STANDARD {
        return Err(WriteError::NotFifteen(record.rules().size()));
    }
    if record.nodes().iter().any(|node| !node.notes().setup.is_empty()) {
        return Err(WriteError::NotAlternating(Format::Lib));
    }
    let mut out = Writer { bytes: [SIGNATURE, &[3, 4]].concat(), encoding };
    out.bytes.resize(HEADER_LENGTH, 0xff);
    let mut parents: Vec<Parent> = Vec::new();
    for visit in record.walk() {
        match visit {
            Visit::Enter(id) => {
                let parent = out.enter(record, id, parents.last_mut());
                parents.push(parent);
            }
            // A label on a point that is not played has a node of its own.
            Visit::Leave(_) => {
                let labels = parents.pop().map(|parent| parent.labels).unwrap_or_default();
                for (index, (point, text)) in labels.iter().enumerate() {
                    let follows = if index + 1 < labels.len() { SIBLING_FOLLOWS } else { 0 };
                    out.node(Some(*point), NOT_A_MOVE | LEAF | follows, "", Some(text));
                }
            }
        }
    }
    Ok(out.bytes)
}

/// Returns the encoding that a record is written in. A library names none, and RenLib reads it in
/// the system's code page. So it is the one that the record was read in, or else the code page of
/// the text's script. Only text that fits neither is written as UTF-8.
pub(crate) fn encoding_for(record: &Record) -> Encoding {
    let mut seen = HashSet::new();
    let mut text = String::new();
    for notes in record.node_ids().map(|id| record.node(id).notes()) {
        for part in notes.labels.iter().map(|(_, label)| label).chain([&notes.comment]) {
            if !part.is_ascii() && seen.insert(part) {
                text.extend([part, "\n"]);
            }
        }
    }
    if let Some(original) = record.encoding.map(encoding_rs::Encoding::output_encoding) {
        let (bytes, ..) = original.encode(&text);
        let (read_back, _) = original.decode_without_bom_handling(&bytes);
        if read_back == text {
            return original;
        }
    }
    let reads_back = |encoding: &Encoding| decode(&encoding.encode(&text).0) == text;
    code_pages_for(&text).into_iter().find(reads_back).unwrap_or(UTF_8)
}

/// Returns the code pages that readers of a text are likely to have, the likeliest first.
fn code_pages_for(text: &str) -> Vec<Encoding> {
    let has = |letters: RangeInclusive<char>| text.chars().any(|c| letters.contains(&c));
    if has('ぁ'..='ヺ') {
        vec![SHIFT_JIS, GBK]
    } else if has('가'..='힣') {
        vec![EUC_KR]
    } else if has('А'..='я') {
        vec![WINDOWS_1251, GBK]
    } else if has('À'..='Ö') || has('Ø'..='ö') || has('ø'..='ž') {
        vec![WINDOWS_1252, WINDOWS_1250, GBK]
    } else {
        vec![GBK]
    }
}

impl Writer {
    /// Writes a node of the record, and returns what its children need to know.
    fn enter(&mut self, record: &Record, id: NodeId, parent: Option<&mut Parent>) -> Parent {
        let node = record.node(id);
        let played = node.played();
        let contents = node.contents();
        let point = played.and_then(|played| played.point);
        let mut to_move = Color::Black;
        let mut flags = 0;
        let mut label = None;
        if let Some(parent) = parent {
            if let Some(index) = parent.labels.iter().position(|&(at, _)| Some(at) == point) {
                let (_, text) = parent.labels.remove(index);
                label = Some(text);
            }
            if record.next_sibling(id).is_some() || !parent.labels.is_empty() {
                flags |= SIBLING_FOLLOWS;
            }
            to_move = played.map_or(parent.to_move, |played| !played.color);
            match played {
                None => flags |= NOT_A_MOVE,
                // ColorMarks alternate, so the side whose turn it is passes first.
                Some(played) if played.color != parent.to_move => {
                    self.node(None, std::mem::take(&mut flags), "", None);
                }
                Some(_) => {}
            }
        }
        let labels = labels::joined(&contents.notes.labels);
        if node.last_child.is_none() && labels.is_empty() {
            flags |= LEAF;
        }
        for (flag, name) in CARRIED {
            if contents.properties.text(name).is_some() {
                flags |= flag;
            }
        }
        self.node(point, flags, &contents.notes.comment, label.as_deref());
        Parent { to_move, labels }
    }

    /// Writes a node's two bytes, and then its comment and its label.
    fn node(&mut self, point: Option<Point>, mut flags: u8, comment: &str, label: Option<&str>) {
        if !comment.is_empty() {
            flags |= COMMENT;
        }
        if label.is_some() {
            flags |= EXTENSION;
        }
        let code = point.map_or(0, |point| 16 * point.y + point.x + 1);
        self.bytes.extend([code, flags]);
        if label.is_some() {
            self.bytes.extend([0, LABEL]);
        }
        if !comment.is_empty() {
            self.comment(comment);
        }
        if let Some(label) = label {
            self.string(label);
        }
    }

    /// Writes a comment with its first line as the title. RenLib shows the body below that.
    fn comment(&mut self, comment: &str) {
        match comment.split_once('\n') {
            None => self.string(comment),
            Some(("", _) | (_, "")) => self.string(&[TITLE_END, comment].concat()),
            Some((title, body)) => self.string(&[title, body].join(TITLE_END)),
        }
    }

    /// Writes a string, ended with a zero and padded to whole pairs.
    fn string(&mut self, text: &str) {
        let text = text.replace('\0', " ").replace('\n', "\r\n");
        self.bytes.extend_from_slice(&self.encoding.encode(&text).0);
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }
}
