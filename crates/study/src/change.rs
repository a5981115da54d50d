//! The edits that can be made to a record, at one of its positions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wuzi_record::{Details, LeftOut, Loss, NodeId, Notes, Patch, Record, can_merge, merge};
use wuzi_rules::{Move, Point};

use crate::GameFile;

/// An edit of a record at one position. `File` is what a merge takes its games from.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change<File = Arc<GameFile>> {
    /// Adds these moves, as far as they are legal. With no moves, it adds the position shown
    /// if that was only passed through.
    #[serde(rename = "line")]
    Moves(Vec<Point>),
    /// Removes the last move, and all that follows it.
    Delete,
    MakeMainLine,
    Comment(String),
    /// Labels a point. An empty text takes the point's labels off.
    Label(Point, String),
    ClearLabels,
    Details(Box<Details>),
    /// Merges those of a file's games that start from the same position.
    Merge(File),
}

impl<File> Change<File> {
    /// Returns the same change with another stand-in for a merged file.
    pub(crate) fn map_file<New, E>(
        self,
        convert: impl FnOnce(File) -> Result<New, E>,
    ) -> Result<Change<New>, E> {
        Ok(match self {
            Self::Moves(points) => Change::Moves(points),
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
    /// Makes the change, and returns its patch and the node to show. `original` is the record as it was
    /// read. A merge adds to `left_out`.
    pub(crate) fn apply(
        &self,
        record: &mut Record,
        at: NodeId,
        original: &Record,
        left_out: &mut LeftOut,
    ) -> (Patch, NodeId) {
        let mut patch = Patch::default();
        let mut shown = at;
        match self {
            Self::Moves(points) => {
                shown = follow(record, at, points, original);
                patch.link(record, shown);
            }
            Self::Delete => {
                patch.delete(record, at);
                shown = record.node(at).parent().unwrap_or(at);
            }
            Self::MakeMainLine => patch.promote(record, at),
            Self::Comment(text) => {
                patch.edit_notes(record, at, |notes| notes.comment.clone_from(text))
            }
            Self::Label(point, _) if !record.rules().size().contains(*point) => {}
            Self::Label(point, text) => patch.edit_notes(record, at, |notes| {
                notes.labels.retain(|(labelled, _)| labelled != point);
                if !text.is_empty() {
                    notes.labels.push((*point, text.clone()));
                }
            }),
            Self::ClearLabels => patch.edit_notes(record, at, |notes| notes.labels.clear()),
            Self::Details(details) => patch.set_details(record, (**details).clone()),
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

    /// Lists the losses of a format that leave this edit out of a file.
    pub(crate) fn fatal_losses(&self) -> &'static [Loss] {
        match self {
            Self::Moves(_) | Self::MakeMainLine | Self::Delete => &[Loss::Variations],
            Self::Comment(_) => &[Loss::Comments],
            Self::Label(..) | Self::ClearLabels => &[Loss::Labels],
            Self::Details(_) => &[Loss::Names, Loss::Heading, Loss::Result, Loss::Details],
            Self::Merge(_) => &[Loss::Variations, Loss::Comments, Loss::Labels],
        }
    }
}

/// Returns the node after these moves. Those that the record lacks are added as loose nodes.
pub(crate) fn follow(
    record: &mut Record,
    mut at: NodeId,
    points: &[Point],
    original: &Record,
) -> NodeId {
    let mut game = record.game_at(at);
    for &point in points {
        let is_here = |&id: &NodeId| {
            record.node(id).played().is_some_and(|played| played.point == Some(point))
        };
        let known = record.children(at).find(is_here);
        let played = Move { color: game.to_move(), point: Some(point) };
        if known.is_none() && game.check(point).is_err() {
            break;
        }
        at = known.unwrap_or_else(|| {
            let from = node_to_continue_from(record, at, original);
            record.add_loose(from, Some(played))
        });
        if record.node(at).apply(&mut game).is_err() {
            break;
        }
    }
    at
}

/// Returns the node to which a new move after `at` is added.
///
/// A result that was read belongs to the game as it was played, so going on from its end starts a
/// variation that repeats the last move.
fn node_to_continue_from(record: &mut Record, at: NodeId, original: &Record) -> NodeId {
    let last = record.node(at).clone();
    let ends_here = |record: &Record| record.info.ending.is_some() && record.main_end() == at;
    let Some(parent) = last.parent() else { return at };
    if !ends_here(record) || !ends_here(original) {
        return at;
    }
    let again = record.add_loose(parent, last.played());
    let Notes { setup, to_move, .. } = last.notes().clone();
    *record.notes_mut(again) = Notes { setup, to_move, ..Notes::default() };
    again
}
