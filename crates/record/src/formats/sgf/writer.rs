//! Writes records as `FF[4]` in UTF-8.

use wuzi_rules::{Color, Outcome, Rules};

use super::value::{self, color_letter, point_letters};
use super::{CHOICES_PROPERTY, COUNT_PROPERTY, LINE_PROPERTY, OFFERS_PROPERTY, Properties, date};
use crate::labels::{self, MARKS};
use crate::read::{guess, rule_name};
use crate::tree::Visit;
use crate::{Node, NodeId, Record, WriteError};

/// The properties that the root keeps as its file spelt them. Each is written so while it still
/// agrees with the record.
const RESPELT: [&str; 4] = ["RU", "GN", "DT", "RE"];

/// Writes records one after another.
pub(crate) fn write(records: &[Record]) -> Result<String, WriteError> {
    let mut out = String::new();
    for record in records {
        let size = record.rules().size();
        if !value::sgf_holds(size) {
            return Err(WriteError::BoardTooLarge(size));
        }
        // An empty node is only read as a node where a bracket opens.
        let is_bracketed = |id| {
            let node = record.node(id);
            record.has_siblings(id) || (node.played().is_none() && node.contents().is_empty())
        };
        for visit in record.walk() {
            match visit {
                Visit::Enter(NodeId::ROOT) => {
                    out.push_str("(;");
                    write_root(&mut out, record);
                }
                Visit::Enter(id) => {
                    out.push_str(if is_bracketed(id) { "\n(;" } else { "\n;" });
                    write_node(&mut out, record.node(id), &[], None);
                }
                Visit::Leave(NodeId::ROOT) => out.push_str(")\n"),
                Visit::Leave(id) if is_bracketed(id) => out.push(')'),
                Visit::Leave(_) => {}
            }
        }
    }
    Ok(out)
}

/// Writes the root: the properties of the file and of the game, and then those that any node may
/// have.
fn write_root(out: &mut String, record: &Record) {
    let rules = record.rules();
    let info = &record.info;
    let carried = record.root_properties();
    out.push_str("FF[4]GM[4]CA[UTF-8]");
    if carried.text("AP").is_none() {
        out.push_str(concat!("AP[Wuzi:", env!("CARGO_PKG_VERSION"), "]"));
    }

    let width = rules.size().width();
    let height = rules.size().height();
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    write_property(out, "SZ", [size]);
    let rule = rule_text(record);
    write_property(out, "RU", &rule);
    if Rules::with_default_line(rules.size(), rules.rule()) != Ok(rules) {
        write_property(out, LINE_PROPERTY, [rules.line().to_string()]);
    }

    write_text(out, "PB", &info.players.black.export_name());
    write_text(out, "PW", &info.players.white.export_name());
    let title_is_event =
        carried.text("GN").is_none() && carried.text("EV").is_some_and(|event| event == info.title);
    if !title_is_event {
        write_text(out, "GN", &info.title);
    }
    let (day, date_line) = match carried.text("DT") {
        Some(spelt) if spelt == info.date => (Some(spelt), None),
        _ => date::written(&info.date),
    };
    write_property(out, "DT", day);
    write_property(out, "RE", result_text(record, rule.is_some()));
    if let Some(overruled) = carried.text("RU").filter(|spelt| Some(spelt) != rule.as_ref()) {
        write_text(out, "FILERULE", &overruled);
    }

    write_opening(out, record);
    write_node(out, record.node(NodeId::ROOT), &RESPELT, date_line);
}

/// Writes the choices, the count and the offers of an opening. The offers are left out if the main
/// line carries its file's own list of them.
fn write_opening(out: &mut String, record: &Record) {
    let opening = &record.opening;
    write_property(out, CHOICES_PROPERTY, opening.choices.iter().map(|choice| choice.name()));
    write_property(out, COUNT_PROPERTY, opening.count.map(|count| count.to_string()));
    let has_offers = |id| record.node(id).contents().properties.has_offers();
    if !opening.offers.is_empty() && !record.line_from(NodeId::ROOT).any(has_offers) {
        write_property(out, OFFERS_PROPERTY, opening.offers.iter().copied().map(point_letters));
    }
}

/// Returns the value for `RU`. It is the file's own spelling while that still names the rule.
fn rule_text(record: &Record) -> Option<String> {
    let rule = guess::rule_to_state(record);
    if let Some(spelt) = record.root_properties().text("RU")
        && rule_name::recognise(&spelt) == rule
    {
        return Some(spelt);
    }
    let rule = rule?;
    match record.opening_rule() {
        Some(opening) => Some(format!("{rule} {}", opening.name())),
        None => Some(rule.to_string()),
    }
}

/// Returns the value for `RE`. It is the file's own spelling while that still gives the result.
fn result_text(record: &Record, has_rule: bool) -> Option<String> {
    let still_holds = |spelt: &String| match (value::ending(spelt), record.info.ending) {
        // A result is not repeated in `info` where the board shows one.
        (Some(_), None) => record.final_position().final_outcome().is_some(),
        (said, own) => said == own,
    };
    if let Some(spelt) = record.root_properties().text("RE").filter(still_holds) {
        return Some(spelt);
    }
    // Fouls and passes end no game under a rule that nobody has stated.
    let needs_renju = || {
        let game = record.final_position();
        matches!(game.outcome(), Some(Outcome::Fouled { .. }))
            || game.outcome() != game.final_outcome()
    };
    record.result().filter(|_| has_rule || !needs_renju()).map(value::ending_text)
}

/// Writes a node's move and contents. The first value of each property in `done` has been written
/// already.
fn write_node(out: &mut String, node: &Node, done: &[&str], date_line: Option<String>) {
    if let Some(played) = node.played() {
        let point = played.point.map(point_letters).unwrap_or_default();
        write_property(out, color_letter(played.color), [point]);
    }
    if node.contents().is_empty() && date_line.is_none() {
        return;
    }
    let notes = node.notes();
    let edits = value::tidy_setup(&notes.setup);
    for (name, wanted) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        let of_kind = edits.iter().filter(|&&(_, stone)| stone == wanted);
        write_property(out, name, of_kind.map(|&(point, _)| point_letters(point)));
    }
    write_property(out, "PL", notes.to_move.map(color_letter));

    let mover = node.played().map_or(Color::Black, |played| played.color);
    let seconds = notes.time_left.map(|time| (time.as_nanos() as f64 / 1e9).to_string());
    write_property(out, value::clock_name(mover), seconds);

    let (texts, marks) = labels::texts_and_marks(&notes.labels);
    let labels = texts.iter().map(|(point, text)| format!("{}:{text}", point_letters(*point)));
    write_property(out, "LB", labels);
    for (name, wanted) in MARKS {
        let of_kind = marks.iter().filter(|(_, mark)| mark == wanted);
        write_property(out, name, of_kind.map(|&(point, _)| point_letters(point)));
    }
    write_carried(out, &node.contents().properties, done);
    write_comment(out, &notes.comment, &node.contents().properties, date_line);
}

/// Writes the properties that Wuzi carries along. Successive values of a property follow one name.
fn write_carried(out: &mut String, properties: &Properties, done: &[&str]) {
    let mut done = done.to_vec();
    let mut previous = "";
    for (name, raw) in properties.iter().filter(|(name, _)| !matches!(*name, "N" | "GC")) {
        if let Some(index) = done.iter().position(|&other| other == name) {
            done.swap_remove(index);
            continue;
        }
        if name != previous {
            out.push_str(name);
            previous = name;
        }
        out.extend(["[", raw, "]"]);
    }
}

/// Writes a comment. `N` and `GC` were read as its first lines, and go back while it still starts
/// with them.
fn write_comment(
    out: &mut String,
    mut rest: &str,
    carried: &Properties,
    mut date_line: Option<String>,
) {
    for (name, raw) in carried.iter().filter(|(name, _)| matches!(*name, "N" | "GC")) {
        let mut heading = value::unescape(raw);
        let Some(after) = strip_lines(rest, &heading) else { continue };
        rest = after;
        if name == "GC"
            && let Some(line) = date_line.take()
        {
            heading.extend(["\n", &line]);
        }
        write_text(out, name, &heading);
    }
    write_property(out, "GC", date_line);
    write_text(out, "C", rest);
}

/// Returns the rest of a text that begins with these whole lines.
fn strip_lines<'a>(text: &'a str, lines: &str) -> Option<&'a str> {
    let after = text.strip_prefix(lines)?;
    if after.is_empty() { Some(after) } else { after.strip_prefix('\n') }
}

/// Writes a property with one value, unless that is empty.
fn write_text(out: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        write_property(out, name, [text]);
    }
}

/// Writes a property, and escapes its values. With no values nothing is written.
fn write_property(out: &mut String, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for (index, text) in values.into_iter().enumerate() {
        if index == 0 {
            out.push_str(name);
        }
        out.extend(["[", &value::escape(text.as_ref()), "]"]);
    }
}
