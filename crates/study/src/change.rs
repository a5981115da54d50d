//! The edits that can be made to a record, at one of its positions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wuzi_record::{Details, LeftOut, Loss, NodeId, Notes, Patch, Record, can_merge, merge};
use wuzi_rules::{Move, Point};

use super::GameFile;

/// `File` is what a merge takes its games from.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change<File = Arc<GameFile>> {
    /// Adds these moves, as far as they are legal. With none, it adds a position that was only
    /// passed through.
    Line(Vec<Point>),
    /// Removes the last move, and all that follows it.
    Delete,
    MakeMainLine,
    Comment(String),
    /// An empty text takes the point's labels off.
    Label(Point, String),
    ClearLabels,
    Details(Box<Details>),
    /// Those of its games that start from the same position.
    Merge(File),
}

impl<File> Change<File> {
    /// The same with another stand-in for a merged file.
    pub(super) fn with_file<New, E>(
        self,
        convert: impl FnOnce(File) -> Result<New, E>,
    ) -> Result<Change<New>, E> {
        Ok(match self {
            Self::Line(points) => Change::Line(points),
            Self::Delete => Change::Delete,
            Self::MakeMainLine => Change::MakeMainLine,
            Self::Comment(text) => Change::Comment(text),
            Self::Label(point, text) => Change::Label(point, text),
            Self::ClearLabels => Change::ClearLabels,
            Self::Details(details) => Change::Details(details),
            Self::Merge(file) => Change::Merge(convert(file)?),
        })
    }
}

impl Change {
    /// Returns what it has changed, and the node to show. A merge adds to `left_out`.
    pub(super) fn make(
        &self,
        record: &mut Record,
        at: NodeId,
        as_read: &Record,
        left_out: &mut LeftOut,
    ) -> (Patch, NodeId) {
        let (mut patch, mut shown) = (Patch::default(), at);
        match self {
            Self::Line(points) => {
                shown = follow(record, at, points, as_read);
                patch.link(record, shown);
            }
            Self::Delete => {
                patch.delete(record, at);
                shown = record.node(at).parent().unwrap_or(at);
            }
            Self::MakeMainLine => patch.promote(record, at),
            Self::Comment(text) => patch.write(record, at, |notes| notes.comment.clone_from(text)),
            Self::Label(point, _) if !record.rules().size().contains(*point) => {}
            Self::Label(point, text) => patch.write(record, at, |notes| {
                notes.labels.retain(|label| label.0 != *point);
                notes.labels.extend((!text.is_empty()).then(|| (*point, text.clone())));
            }),
            Self::ClearLabels => patch.write(record, at, |notes| notes.labels.clear()),
            Self::Details(details) => patch.describe(record, (**details).clone()),
            Self::Merge(file) => {
                for other in &file.games {
                    if can_merge(record, other) {
                        merge(record, other, &mut patch, left_out);
                    }
                }
            }
        }
        (patch, shown)
    }

    /// The losses with which a file lacks this edit.
    pub(super) fn needs(&self) -> &'static [Loss] {
        match self {
            Self::Line(_) | Self::MakeMainLine | Self::Delete => &[Loss::Variations],
            Self::Comment(_) => &[Loss::Comments],
            Self::Label(..) | Self::ClearLabels => &[Loss::Labels],
            Self::Details(_) => &[Loss::Names, Loss::Heading, Loss::Result, Loss::Details],
            Self::Merge(_) => &[Loss::Variations, Loss::Comments, Loss::Labels],
        }
    }
}

/// The node after these moves. Those that the record lacks are added as loose nodes.
pub(super) fn follow(
    record: &mut Record,
    mut at: NodeId,
    points: &[Point],
    as_read: &Record,
) -> NodeId {
    let mut game = record.game_at(at);
    for &point in points {
        let is_here =
            |&id: &NodeId| record.node(id).played().is_some_and(|it| it.point == Some(point));
        let known = record.children(at).find(is_here);
        let played = Move { color: game.to_move(), point: Some(point) };
        if known.is_none() && game.check(point).is_err() {
            break;
        }
        at = known.unwrap_or_else(|| {
            let from = past_result(record, at, as_read);
            record.add_loose(from, Some(played))
        });
        if record.node(at).apply(&mut game).is_err() {
            break;
        }
    }
    at
}

/// A result that was read belongs to the game as it was played, so going on from its end starts a
/// variation that repeats the last move.
fn past_result(record: &mut Record, at: NodeId, as_read: &Record) -> NodeId {
    let last = record.node(at).clone();
    let is_end = [record, as_read].iter().all(|it| it.info.ending.is_some() && it.main_end() == at);
    let Some(parent) = last.parent().filter(|_| is_end) else { return at };
    let again = record.add_loose(parent, last.played());
    let Notes { setup, to_move, .. } = last.notes().clone();
    *record.notes_mut(again) = Notes { setup, to_move, ..Notes::default() };
    again
}
