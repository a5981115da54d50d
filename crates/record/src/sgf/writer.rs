//! Writes records as FF[4] in UTF-8.

use wuzi_rules::{Color, Outcome, Rules};

use super::value::{self, color_letter, point_letters};
use super::{CHOICES_PROPERTY, COUNT_PROPERTY, LINE_PROPERTY, OFFERS_PROPERTY, Properties, date};
use crate::labels::{self, MARKS};
use crate::tree::Visit;
use crate::{Node, NodeId, Record, WriteError, guess, rule_name};

/// The root keeps these as its file spelt them. Each is written so while it still says the same.
const RESPELT: [&str; 4] = ["RU", "GN", "DT", "RE"];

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
            record.has_siblings(id) || (node.played().is_none() && node.contents().is_empty())
        };
        for visit in record.walk() {
            match visit {
                Visit::Enter(NodeId::ROOT) => {
                    out.push_str("(;");
                    root(&mut out, record);
                }
                Visit::Enter(id) => {
                    out.push_str(if is_bracketed(id) { "\n(;" } else { "\n;" });
                    node(&mut out, record.node(id), &[], None);
                }
                Visit::Leave(NodeId::ROOT) => out.push_str(")\n"),
                Visit::Leave(id) => out.extend(is_bracketed(id).then_some(')')),
            }
        }
    }
    Ok(out)
}

fn root(out: &mut String, record: &Record) {
    let (rules, info, kept) = (record.rules(), &record.info, record.details());
    let (width, height) = (rules.size().width(), rules.size().height());
    out.push_str("FF[4]GM[4]CA[UTF-8]");
    if kept.text("AP").is_none() {
        out.push_str(concat!("AP[Wuzi:", env!("CARGO_PKG_VERSION"), "]"));
    }
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    property(out, "SZ", [size]);
    let rule = rule(record);
    property(out, "RU", &rule);
    let is_unusual = Rules::with_default_line(rules.size(), rules.rule()) != Ok(rules);
    property(out, LINE_PROPERTY, is_unusual.then(|| rules.line().to_string()));
    text(out, "PB", &info.players.black.export_name());
    text(out, "PW", &info.players.white.export_name());
    if kept.text("GN").is_some() || kept.text("EV").is_none_or(|event| event != info.title) {
        text(out, "GN", &info.title);
    }
    let spelt = kept.text("DT").filter(|spelt| *spelt == info.date);
    let (day, date_line) = if spelt.is_some() { (spelt, None) } else { date::written(&info.date) };
    property(out, "DT", day);
    property(out, "RE", result(record, rule.is_some()));
    let overruled = kept.text("RU").filter(|spelt| Some(spelt) != rule.as_ref());
    property(out, "FILERULE", overruled.filter(|spelt| !spelt.is_empty()));
    let opening = record.whole_opening();
    property(out, CHOICES_PROPERTY, opening.choices.iter().map(|choice| choice.name()));
    property(out, COUNT_PROPERTY, opening.count.map(|count| count.to_string()));
    let has_offers = |id| record.node(id).contents().properties.has_offers();
    if !record.opening.offers.is_empty() && !record.line_from(NodeId::ROOT).any(has_offers) {
        property(out, OFFERS_PROPERTY, record.opening.offers.iter().map(|&p| point_letters(p)));
    }
    node(out, record.node(NodeId::ROOT), &RESPELT, date_line);
}

fn rule(record: &Record) -> Option<String> {
    let (rule, opening) = (guess::rule_to_state(record), record.opening_rule());
    let spelt = record.details().text("RU").filter(|spelt| rule_name::recognise(spelt) == rule);
    spelt
        .or(rule.map(|rule| opening.map_or(rule.to_string(), |it| format!("{rule} {}", it.name()))))
}

fn result(record: &Record, has_rule: bool) -> Option<String> {
    let still_holds = |spelt: &String| match (value::ending(spelt), record.info.ending) {
        // A result is not repeated in `info` where the board shows one.
        (Some(_), None) => record.final_position().verdict().is_some(),
        (said, own) => said == own,
    };
    let spelt = record.details().text("RE").filter(still_holds);
    // Fouls and passes end no game under a rule that nobody has stated.
    let needs_renju = || {
        let game = record.final_position();
        matches!(game.outcome(), Some(Outcome::Fouled { .. })) || game.outcome() != game.verdict()
    };
    spelt.or_else(|| record.result().filter(|_| has_rule || !needs_renju()).map(value::ending_text))
}

/// The first value of each property in `done` has been written already.
fn node(out: &mut String, node: &Node, done: &[&str], date_line: Option<String>) {
    if let Some(played) = node.played() {
        let point = played.point.map(point_letters).unwrap_or_default();
        property(out, color_letter(played.color), [point]);
    }
    if node.contents().is_empty() && date_line.is_none() {
        return;
    }
    let notes = node.notes();
    let edits = value::tidy_setup(&notes.setup);
    for (name, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        let points = edits.iter().filter(|edit| edit.1 == stone);
        property(out, name, points.map(|edit| point_letters(edit.0)));
    }
    property(out, "PL", notes.to_move.map(color_letter));
    let mover = node.played().map_or(Color::Black, |played| played.color);
    let seconds = notes.time_left.map(|time| (time.as_nanos() as f64 / 1e9).to_string());
    property(out, value::clock_name(mover), seconds);
    let (texts, marks) = labels::texts_and_marks(&notes.labels);
    property(
        out,
        "LB",
        texts.iter().map(|(point, text)| format!("{}:{text}", point_letters(*point))),
    );
    for (name, mark) in MARKS {
        property(out, name, marks.iter().filter(|it| it.1 == mark).map(|it| point_letters(it.0)));
    }
    kept(out, &node.contents().properties, done);
    comment(out, &notes.comment, &node.contents().properties, date_line);
}

/// What Wuzi carries along. The values of a property follow one name.
fn kept(out: &mut String, properties: &Properties, done: &[&str]) {
    let (mut done, mut previous) = (done.to_vec(), "");
    for (name, raw) in properties.iter().filter(|(name, _)| !matches!(*name, "N" | "GC")) {
        match done.iter().position(|&other| other == name) {
            Some(index) => drop(done.swap_remove(index)),
            None => {
                out.extend([if name == previous { "" } else { name }, "[", raw, "]"]);
                previous = name;
            }
        }
    }
}

/// `N` and `GC` were read as the start of the comment, and go back while it still starts so.
fn comment(out: &mut String, mut rest: &str, kept: &Properties, mut date_line: Option<String>) {
    for (name, raw) in kept.iter().filter(|(name, _)| matches!(*name, "N" | "GC")) {
        let mut heading = value::unescape(raw);
        let after = rest.strip_prefix(&heading);
        if let Some(after) =
            after.and_then(|it| it.strip_prefix('\n').or(it.is_empty().then_some(it)))
        {
            rest = after;
            if let Some(line) = date_line.take_if(|_| name == "GC") {
                heading.extend(["\n", &line]);
            }
            text(out, name, &heading);
        }
    }
    property(out, "GC", date_line);
    text(out, "C", rest);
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
