//! Writes records as FF[4] in UTF-8.

use std::collections::HashSet;

use super::LINE_PROPERTY;
use super::value::{self, color_letter, point_letters};
use crate::record::tree::Visit;
use crate::record::{Node, NodeId, Record, WriteError};
use crate::rules::{Color, Rules};

pub fn write(records: &[Record]) -> Result<String, WriteError> {
    let mut out = String::new();
    for record in records {
        let size = record.rules().size();
        if !value::holds(size) {
            return Err(WriteError::BoardTooLarge(size));
        }
        // An empty node is only read as a node where a bracket opens.
        let is_bracketed = |id| {
            let node = record.node(id);
            record.has_siblings(id) || (node.played().is_none() && node.notes().is_empty())
        };
        for visit in record.walk() {
            match visit {
                Visit::Enter(NodeId::ROOT) => {
                    out.push_str("(;");
                    root(&mut out, record);
                    node(&mut out, record.node(NodeId::ROOT));
                }
                Visit::Enter(id) => {
                    out.push_str(if is_bracketed(id) { "\n(;" } else { "\n;" });
                    node(&mut out, record.node(id));
                }
                Visit::Leave(NodeId::ROOT) => out.push_str(")\n"),
                Visit::Leave(id) => out.extend(is_bracketed(id).then_some(')')),
            }
        }
    }
    Ok(out)
}

fn root(out: &mut String, record: &Record) {
    let (rules, info) = (record.rules(), &record.info);
    let (width, height) = (rules.size().width(), rules.size().height());
    out.push_str(concat!("FF[4]GM[4]CA[UTF-8]AP[Wuzi:", env!("CARGO_PKG_VERSION"), "]"));
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    property(out, "SZ", [size]);
    property(out, "RU", [rules.rule().name()]);
    let is_unusual = Rules::with_default_line(rules.size(), rules.rule()) != Ok(rules);
    property(out, LINE_PROPERTY, is_unusual.then(|| rules.line().to_string()));
    text(out, "PB", &info.players.black.export_name());
    text(out, "PW", &info.players.white.export_name());
    text(out, "GN", &info.title);
    text(out, "DT", &info.date);
    property(out, "RE", record.result().map(value::ending_text));
}

fn node(out: &mut String, node: &Node) {
    let notes = node.notes();
    if let Some(played) = node.played() {
        property(
            out,
            color_letter(played.color),
            [played.point.map(point_letters).unwrap_or_default()],
        );
    }
    if notes.is_empty() {
        return;
    }
    // SGF names a point once in a node, so only its last edit is written.
    let mut seen = HashSet::new();
    let edits: Vec<_> = notes.setup.iter().rev().filter(|(point, _)| seen.insert(point)).collect();
    for (name, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        let points = edits.iter().rev().filter(|edit| edit.1 == stone);
        property(out, name, points.map(|edit| point_letters(edit.0)));
    }
    property(out, "PL", notes.to_move.map(color_letter));
    let is_white = node.played().is_some_and(|played| played.color == Color::White);
    let seconds = notes.time_left.map(|time| (time.as_nanos() as f64 / 1e9).to_string());
    property(out, if is_white { "WL" } else { "BL" }, seconds);
    let labels = notes.labels.iter();
    property(out, "LB", labels.map(|(point, label)| format!("{}:{label}", point_letters(*point))));
    text(out, "C", &notes.comment);
}

fn text(out: &mut String, name: &str, text: &str) {
    property(out, name, (!text.is_empty()).then_some(text));
}

/// Every value goes through here, and is escaped. With no values nothing is written.
fn property(out: &mut String, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for (index, text) in values.into_iter().enumerate() {
        out.extend([if index == 0 { name } else { "" }, "[", &value::escape(text.as_ref()), "]"]);
    }
}
