//! The edits that have been made to a file's games, and those that have been undone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Patch, Record};
use wuzi_rules::{Color, Move, Point, Rule};

use crate::saving::NO_EDIT;
use crate::{Change, GameFile};

/// An edit, with all that it takes to make it again on the file as it was read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EditEntry<File = Arc<GameFile>> {
    /// The game's index in its file.
    pub game: usize,
    /// The rule that the game had, which matters where the file states none.
    pub rule: Rule,
    pub at: NodePath,
    pub change: Change<File>,
}

impl<File> EditEntry<File> {
    /// Returns the same entry with another stand-in for a merged file.
    pub fn map_file<New, E>(
        self,
        convert: impl FnOnce(File) -> Result<New, E>,
    ) -> Result<EditEntry<New>, E> {
        let Self { game, rule, at, change } = self;
        Ok(EditEntry { game, rule, at, change: change.map_file(convert)? })
    }
}

/// The steps from the root to a node. Unlike a node's id, they hold when the file is read again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct NodePath(Vec<Branch>);

/// One step of a [`NodePath`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Branch {
    /// The child at this index.
    Child(usize),
    /// A move that was only passed through, and is not in the tree.
    Loose(Color, Option<Point>),
}

impl NodePath {
    pub fn to(record: &Record, id: NodeId) -> Self {
        let branch = |&[parent, node]: &[NodeId; 2]| match record
            .children(parent)
            .position(|child| child == node)
        {
            Some(index) => Some(Branch::Child(index)),
            None => {
                record.node(node).played().map(|played| Branch::Loose(played.color, played.point))
            }
        };
        Self(record.path_to(id).array_windows().filter_map(branch).collect())
    }

    /// Returns the node at the end of the path, or `None` if the record has no such path.
    pub fn follow(&self, record: &mut Record) -> Option<NodeId> {
        let mut at = NodeId::ROOT;
        for &branch in &self.0 {
            match branch {
                Branch::Child(index) => at = record.children(at).nth(index)?,
                Branch::Loose(color, point) => {
                    let mut game = record.game_at(at);
                    at = record.add_loose(at, Some(Move { color, point }));
                    record.node(at).apply(&mut game).ok()?;
                }
            }
        }
        Some(at)
    }
}

/// An edit that has been made, with the patch that undoes and redoes it.
#[derive(Clone, Debug)]
pub(crate) struct AppliedEdit {
    pub id: u64,
    pub entry: EditEntry,
    pub patch: Patch,
    pub shown_before: NodeId,
    pub shown_after: NodeId,
}

/// The stacks for undo and redo.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    pub done: Vec<AppliedEdit>,
    pub undone: Vec<AppliedEdit>,
}

impl History {
    /// Returns the id of the last edit that stands.
    pub fn latest_id(&self) -> u64 {
        self.done.last().map_or(NO_EDIT, |edit| edit.id)
    }
}
