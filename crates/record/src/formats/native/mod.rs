//! The `.wuzi` format: JSON, with the tree as a flat list of nodes. Every later release reads it.

mod nodes;
mod stored;
mod swap2;

use std::io;

use nodes::Tree;
use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;
use stored::{StoredInfo, StoredNode, is_default};
use swap2::StoredSwap2;
use wuzi_rules::{Opening, Rule, Rules, Size};
use wuzi_words::printable;

use crate::read::guess;
use crate::read::state::ReadState;
use crate::{Location, MoveReview, Node, Notes, ReadError, Record, RuleSource, StepReview};

/// The newest version of the format.
///
/// Version 2 adds `rule_guessed`, `opening` and a node's `sgf`, and version 3 a review's
/// `undecided`, `doubt` and `steps`. A file is written as the lowest version that holds it, so that
/// earlier releases open it too.
const VERSION: u64 = 3;

/// The fields that every version begins with.
#[derive(Deserialize)]
struct Signature {
    format: Option<String>,
    version: Option<u64>,
}

/// A whole file. `N` is the type of its nodes, which differs between reading and writing.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<N> {
    format: String,
    version: u64,
    size: Size,
    line: u8,
    rule: Rule,
    #[serde(default, skip_serializing_if = "is_default")]
    rule_guessed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    info: StoredInfo,
    #[serde(default, skip_serializing_if = "is_default")]
    opening: Opening,
    nodes: N,
}

/// Returns whether the text begins with a brace and then a key or nothing. Move text may begin with
/// a comment in braces.
pub(crate) fn recognises(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with('"'))
}

/// Reads the file's one game.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let file = parse(text)?;
    let rules = Rules::new(file.size, file.line, file.rule)?;
    let source = if file.rule_guessed { RuleSource::Guessed } else { RuleSource::Stated };
    let mut record = file.nodes.record?.with_rules(rules, source);
    let bad = |index, field: &str| ReadError::Unexpected {
        place: Location::Node(index),
        found: field.into(),
    };
    for (index, node) in record.nodes().iter().enumerate() {
        if let Some(field) = field_out_of_range(node.notes(), file.size) {
            return Err(bad(index, field));
        }
    }
    if !file.opening.offers.iter().all(|&point| file.size.contains(point)) {
        return Err(bad(0, "offers"));
    }
    record.opening_is_imported = file.opening.rule.is_some();
    record.opening = file.opening;
    if let Some(swap2) = file.info.swap2 {
        record.opening = swap2.to_opening();
        record.opening_is_imported = false;
    }
    record.info = file.info.into();
    state.keep_native(record)
}

/// Parses the JSON, and checks its signature.
fn parse(text: &str) -> Result<File<Tree>, ReadError> {
    let check = |format: Option<&str>, version| match (format, version) {
        (Some("wuzi"), Some(version)) if version > VERSION => Err(ReadError::NewerVersion(version)),
        (Some("wuzi"), _) => Ok(()),
        _ => Err(ReadError::foreign(None, text)),
    };
    let json = text.trim_end();
    match serde_json::from_str::<File<_>>(json) {
        Ok(file) => {
            check(Some(&file.format), Some(file.version))?;
            Ok(file)
        }
        Err(error) if error.is_eof() => Err(ReadError::Truncated(Location::end_of(text))),
        Err(error) => {
            // A newer version may have changed everything but its signature.
            if let Ok(Signature { format, version }) = serde_json::from_str(json) {
                check(format.as_deref(), version)?;
            }
            Err(ReadError::Json(describe(&error)))
        }
    }
}

/// Returns an error's message, short and printable. serde quotes the file, at any length.
fn describe(error: &serde_json::Error) -> String {
    const MAX_CHARS: usize = 240;
    let mut message = error.to_string();
    if let Some((end, _)) = message.char_indices().nth(MAX_CHARS) {
        message =
            format!("{}… at line {} column {}", &message[..end], error.line(), error.column());
    }
    printable(&message)
}

/// Returns the name of a field that has a point off the board, or a chance outside 0 to 1.
fn field_out_of_range(notes: &Notes, size: Size) -> Option<&'static str> {
    if !notes.setup.iter().all(|&(point, _)| size.contains(point)) {
        Some("setup")
    } else if !notes.labels.iter().all(|&(point, _)| size.contains(point)) {
        Some("labels")
    } else if notes.review.as_ref().is_some_and(|review| !is_in_range(review, size)) {
        Some("review")
    } else {
        None
    }
}

/// Returns whether a review's points are all on the board, and its chances all from 0 to 1.
fn is_in_range(review: &MoveReview, size: Size) -> bool {
    let mut points = review.missed_win.iter().chain(&review.refutation).chain([&review.best]);
    let is_step_in_range = |step: &StepReview| {
        step.point.is_none_or(|point| size.contains(point)) && (0.0..=1.0).contains(&step.loss)
    };
    points.all(|&point| size.contains(point))
        && (0.0..=1.0).contains(&review.black_chance)
        && review.steps.iter().all(is_step_in_range)
}

/// A record's nodes, which are converted one by one as they are written.
struct Nodes<'a>(&'a [Node]);

impl Serialize for Nodes<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(nodes) = self;
        let stored = nodes.iter().enumerate().map(|(index, node)| StoredNode::new(index, node));
        serializer.collect_seq(stored)
    }
}

/// Writes a tidy record, as the lowest version that holds it.
pub(crate) fn write(record: &Record) -> io::Result<Vec<u8>> {
    let rules = record.rules();
    let rule_guessed = guess::rule_to_state(record).is_none();
    let swap2 = StoredSwap2::from_opening(&record.opening).filter(|_| !record.opening_is_imported);
    let opening = if swap2.is_some() { Opening::default() } else { record.opening.clone() };

    let has_properties = record.nodes().iter().any(|node| !node.contents().properties.is_empty());
    let is_plain = !rule_guessed && !has_properties && is_default(&opening);
    let mut reviews = record.nodes().iter().filter_map(|node| node.notes().review.as_ref());
    let version = if reviews.any(MoveReview::needs_version_3) {
        3
    } else if is_plain {
        1
    } else {
        2
    };
    let file = File {
        format: "wuzi".into(),
        version,
        size: rules.size(),
        line: rules.line(),
        rule: rules.rule(),
        rule_guessed,
        info: StoredInfo { swap2, ..StoredInfo::from(&record.info) },
        opening,
        nodes: Nodes(record.nodes()),
    };
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, NodePerLine::default());
    file.serialize(&mut serializer)?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Formats JSON compactly, but for a line break before each node.
#[derive(Default)]
struct NodePerLine {
    /// How many objects and arrays are open. The list of nodes is the only array in the first.
    depth: usize,
}

impl Formatter for NodePerLine {
    fn begin_object<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(b"{")
    }

    fn end_object<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        writer.write_all(b"}")
    }

    fn begin_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(b"[")
    }

    fn end_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        writer.write_all(if self.depth == 1 { b"\n]" } else { b"]" })
    }

    fn begin_array_value<W: ?Sized + io::Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        if !first {
            writer.write_all(b",")?;
        }
        if self.depth == 2 {
            writer.write_all(b"\n")?;
        }
        Ok(())
    }
}
