//! The `.wuzi` format: JSON, with the tree as a flat list of nodes. Every later release reads it.

mod nodes;
mod stored;

use std::io;

use nodes::Tree;
use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;
use stored::{StoredInfo, StoredNode, is_default};
use wuzi_rules::{Opening, Rule, Rules, Size};
use wuzi_words::printable;

use super::state::ReadState;
use super::{MoveReview, Node, Notes, Place, ReadError, Record, RuleSource, StepReview, guess};

/// Version 2 adds `rule_guessed`, `opening` and a node's `sgf`, and version 3 a review's `undecided`,
/// `doubt` and `steps`. A file is written as the lowest version that holds it, so that earlier
/// releases open it too.
const VERSION: u64 = 3;

/// What every version begins with.
#[derive(Deserialize)]
struct Signature {
    format: Option<String>,
    version: Option<u64>,
}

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

/// A brace and then a key or nothing. Move text may begin with a comment in braces.
pub(super) fn recognises(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with('"'))
}

pub(super) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let file = parse(text)?;
    let rules = Rules::new(file.size, file.line, file.rule)?;
    let source = if file.rule_guessed { RuleSource::Guessed } else { RuleSource::Stated };
    let mut record = file.nodes.0?.under(rules, source);
    let bad = |index, field: &str| ReadError::Unexpected {
        place: Place::Node(index),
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
    (record.info, record.opening) = (file.info.into(), file.opening);
    state.keep_as_it_is(record)
}

fn parse(text: &str) -> Result<File<Tree>, ReadError> {
    let check = |format: Option<&str>, version| match (format, version) {
        (Some("wuzi"), Some(version)) if version > VERSION => Err(ReadError::NewerVersion(version)),
        (Some("wuzi"), _) => Ok(()),
        _ => Err(ReadError::foreign(None, text)),
    };
    let json = text.trim_end();
    match serde_json::from_str::<File<_>>(json) {
        Ok(file) => check(Some(&file.format), Some(file.version)).map(|()| file),
        Err(error) if error.is_eof() => Err(ReadError::Truncated(Place::end_of(text))),
        Err(error) => {
            // A newer version may have changed everything but its signature.
            if let Ok(Signature { format, version }) = serde_json::from_str(json) {
                check(format.as_deref(), version)?;
            }
            Err(ReadError::Json(describe(&error)))
        }
    }
}

/// serde quotes the file, at any length.
fn describe(error: &serde_json::Error) -> String {
    const MAX_CHARS: usize = 240;
    let message = error.to_string();
    printable(&match message.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => {
            format!("{}… at line {} column {}", &message[..end], error.line(), error.column())
        }
        None => message,
    })
}

/// The name of a field that has a point off the board, or a chance outside 0 to 1.
fn field_out_of_range(notes: &Notes, size: Size) -> Option<&'static str> {
    let is_sound = |review: &MoveReview| {
        let mut points = review.missed_win.iter().chain(&review.refutation).chain([&review.best]);
        let is_sound_step = |step: &StepReview| {
            step.point.is_none_or(|point| size.contains(point)) && (0.0..=1.0).contains(&step.loss)
        };
        points.all(|&point| size.contains(point))
            && (0.0..=1.0).contains(&review.black_chance)
            && review.steps.iter().all(is_sound_step)
    };
    if !notes.setup.iter().all(|&(point, _)| size.contains(point)) {
        Some("setup")
    } else if !notes.labels.iter().all(|&(point, _)| size.contains(point)) {
        Some("labels")
    } else {
        (!notes.review.as_ref().is_none_or(is_sound)).then_some("review")
    }
}

pub(super) fn write(record: &Record) -> io::Result<Vec<u8>> {
    struct Nodes<'a>(&'a [Node]);

    impl Serialize for Nodes<'_> {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer
                .collect_seq(self.0.iter().enumerate().map(|(n, node)| StoredNode::new(n, node)))
        }
    }

    let (rules, rule_guessed) = (record.rules(), guess::rule_to_state(record).is_none());
    let has_properties = record.nodes().iter().any(|node| !node.contents().properties.is_empty());
    let is_plain = !rule_guessed && !has_properties && is_default(&record.opening);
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
        info: StoredInfo::from(&record.info),
        opening: record.opening.clone(),
        nodes: Nodes(record.nodes()),
    };
    let mut bytes = Vec::new();
    file.serialize(&mut serde_json::Serializer::with_formatter(
        &mut bytes,
        NodePerLine::default(),
    ))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Compact JSON, but for a line break before each node.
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
        writer.write_all(if first { b"" } else { b"," })?;
        writer.write_all(if self.depth == 2 { b"\n" } else { b"" })
    }
}
