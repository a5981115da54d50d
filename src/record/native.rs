//! The `.wuzi` format: JSON, with the tree as a flat list of nodes. Every later release reads it.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;

use super::read::ReadState;
use super::{Controller, Ending, Info, Limit, MoveReview, Node, NodeId, Notes, Place, Player};
use super::{ReadError, Record, printable};
use crate::rules::{ByColor, Clock, Color, Move, Point, Rule, Rules, Size, Swap2, TimeControl};

const VERSION: u64 = 1;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A struct in which every field may be missing, and is not written when it is empty.
/// Unknown fields are refused: skipping one would lose it at the next save.
macro_rules! sparse {
    (struct $name:ident { $($field:ident: $type:ty,)* }) => {
        #[derive(Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct $name { $(#[serde(skip_serializing_if = "is_default")] $field: $type,)* }
    };
}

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
    info: StoredInfo,
    nodes: N,
}

sparse! {
    struct StoredInfo {
        id: Option<u64>,
        black: StoredPlayer,
        white: StoredPlayer,
        title: String,
        date: String,
        ending: Option<Ending>,
        clock: Option<StoredClock>,
        swap2: Option<Swap2>,
        strict: bool,
        used_hints: bool,
        used_undo: bool,
        series: ByColor<u32>,
    }
}

sparse! {
    struct StoredPlayer {
        name: String,
        level: Option<String>,
        outside: bool,
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredClock {
    control: TimeControl,
    left: ByColor<Seconds>,
}

sparse! {
    struct StoredNode {
        parent: Option<u32>,
        b: Option<Point>,
        w: Option<Point>,
        pass: Option<Color>,
        setup: Vec<(Point, Option<Color>)>,
        to_move: Option<Color>,
        comment: String,
        labels: Vec<(Point, String)>,
        spent: Option<Seconds>,
        time_left: Option<Seconds>,
        review: Option<MoveReview>,
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
struct Seconds(Duration);

impl Seconds {
    /// Longer than any clock, and short enough that sums of times cannot overflow.
    const MAX: f64 = 1e12;
}

impl TryFrom<f64> for Seconds {
    type Error = std::time::TryFromFloatSecsError;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        Duration::try_from_secs_f64(seconds.min(Self::MAX)).map(Self)
    }
}

impl From<Seconds> for f64 {
    fn from(Seconds(time): Seconds) -> Self {
        // One division rounds once, so that 1.118 s is not written as 1.1179999999999999.
        time.as_nanos() as f64 / 1e9
    }
}

/// A node as soon as it is read: a tenth of the size, if it has no notes.
#[derive(Deserialize)]
#[serde(from = "StoredNode")]
struct ReadNode {
    parent: Option<u32>,
    played: Option<Move>,
    has_two_moves: bool,
    notes: Option<Arc<Notes>>,
}

impl From<StoredNode> for ReadNode {
    fn from(node: StoredNode) -> Self {
        let stone = |color, point: Option<Point>| point.map(|_| Move { color, point });
        let pass = node.pass.map(|color| Move { color, point: None });
        let mut moves =
            [stone(Color::Black, node.b), stone(Color::White, node.w), pass].into_iter().flatten();
        let notes = Notes {
            comment: node.comment,
            setup: node.setup,
            to_move: node.to_move,
            labels: node.labels,
            spent: node.spent.map(|seconds| seconds.0),
            time_left: node.time_left.map(|seconds| seconds.0),
            review: node.review,
        };
        Self {
            parent: node.parent,
            played: moves.next(),
            has_two_moves: moves.next().is_some(),
            notes: notes.shared(),
        }
    }
}

impl StoredNode {
    fn new(index: usize, node: &Node) -> Self {
        let (played, notes) = (node.played(), node.notes());
        let stone = |color| played.filter(|played| played.color == color)?.point;
        let mut review = notes.review.clone();
        if let Some(MoveReview { black_chance: chance, .. }) = &mut review {
            // JSON has no NaN, and one stray number must not cost the whole game.
            *chance = if chance.is_nan() { 0.5 } else { chance.clamp(0.0, 1.0) };
        }
        Self {
            parent: node.parent().filter(|id| id.index() + 1 != index).map(|id| id.index() as u32),
            b: stone(Color::Black),
            w: stone(Color::White),
            pass: played.filter(|played| played.point.is_none()).map(|played| played.color),
            setup: notes.setup.clone(),
            to_move: notes.to_move,
            comment: notes.comment.clone(),
            labels: notes.labels.clone(),
            spent: notes.spent.map(Seconds),
            time_left: notes.time_left.map(Seconds),
            review,
        }
    }
}

impl From<&Info> for StoredInfo {
    fn from(info: &Info) -> Self {
        let player = |Player { name, controller }: &Player| StoredPlayer {
            name: name.clone(),
            level: if let Controller::Level(level) = controller {
                Some(level.clone())
            } else {
                None
            },
            outside: *controller == Controller::Outside,
        };
        Self {
            id: info.id,
            black: player(&info.players.black),
            white: player(&info.players.white),
            title: info.title.clone(),
            date: info.date.clone(),
            ending: info.ending,
            clock: info.clock.map(|Clock { control, left }| StoredClock {
                control,
                left: ByColor::from_fn(|color| Seconds(left[color])),
            }),
            swap2: info.swap2,
            strict: info.strict,
            used_hints: info.used_hints,
            used_undo: info.used_undo,
            series: info.series,
        }
    }
}

impl From<StoredInfo> for Info {
    fn from(info: StoredInfo) -> Self {
        let player = |StoredPlayer { name, level, outside }| Player {
            name,
            controller: match level {
                Some(level) => Controller::Level(level),
                None if outside => Controller::Outside,
                None => Controller::Human,
            },
        };
        Self {
            id: info.id,
            players: ByColor { black: player(info.black), white: player(info.white) },
            title: info.title,
            date: info.date,
            ending: info.ending,
            clock: info.clock.map(|StoredClock { control, left }| Clock {
                control,
                left: ByColor::from_fn(|color| left[color].0),
            }),
            swap2: info.swap2,
            strict: info.strict,
            used_hints: info.used_hints,
            used_undo: info.used_undo,
            series: info.series,
        }
    }
}

/// A brace and then a key or nothing. Move text may begin with a comment in braces.
pub(super) fn recognises(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with('"'))
}

pub(super) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let file = parse(text)?;
    let mut record = Record::new(Rules::new(file.size, file.line, file.rule)?);
    record.info = file.info.into();
    let mut ids = Vec::new();
    for (index, node) in file.nodes.into_iter().enumerate() {
        let place = Place::Node(index);
        let bad = |field: &str| ReadError::Unexpected { place, found: field.into() };
        state.budget.spend(Limit::Nodes, 1).map_err(|limit| limit.passed_at(place))?;
        let notes = node.notes.map_or_else(Notes::default, Arc::unwrap_or_clone);
        if let Some(field) = field_out_of_range(&notes, file.size) {
            return Err(bad(field));
        }
        if node.has_two_moves || (index == 0 && node.played.is_some()) {
            return Err(bad(if node.played.is_some_and(|m| m.color == Color::Black) {
                "b"
            } else {
                "w"
            }));
        }
        ids.push(match (node.parent, ids.last()) {
            (None, None) => {
                *record.notes_mut(NodeId::ROOT) = notes;
                NodeId::ROOT
            }
            (None, Some(&previous)) => record.add_noted(previous, node.played, notes),
            (Some(parent), _) => {
                let &parent = ids.get(parent as usize).ok_or_else(|| bad("parent"))?;
                record.add_noted(parent, node.played, notes)
            }
        });
    }
    state.keep(record)
}

fn parse(text: &str) -> Result<File<Vec<ReadNode>>, ReadError> {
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
        points.all(|&point| size.contains(point)) && (0.0..=1.0).contains(&review.black_chance)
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

    let rules = record.rules();
    let file = File {
        format: "wuzi".into(),
        version: VERSION,
        size: rules.size(),
        line: rules.line(),
        rule: rules.rule(),
        info: StoredInfo::from(&record.info),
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

/// Compact JSON, but for a line break before each element of an outermost array.
#[derive(Default)]
struct NodePerLine {
    depth: usize,
}

impl Formatter for NodePerLine {
    fn begin_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(b"[")
    }

    fn end_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        writer.write_all(if self.depth == 0 { b"\n]" } else { b"]" })
    }

    fn begin_array_value<W: ?Sized + io::Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        writer.write_all(if first { b"" } else { b"," })?;
        writer.write_all(if self.depth == 1 { b"\n" } else { b"" })
    }
}
