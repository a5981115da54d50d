//! The edits that have been made to a file's games, and those that have been undone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Patch, Record};
use wuzi_rules::{Color, Move, Point, Rule};

use super::{Change, GameFile};

/// An edit, with all that it takes to make it again on the file as it was read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry<File = Arc<GameFile>> {
    /// The game's place in its file, from 0.
    pub game: usize,
    /// It matters where the file states none.
    pub rule: Rule,
    pub at: Way,
    pub change: Change<File>,
}

/// The way from the root to a node.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Way(Vec<Branch>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Branch {
    /// By its place among its siblings.
    Child(usize),
    /// A move that was only passed through.
    Loose(Color, Option<Point>),
}

impl Way {
    pub fn to(record: &Record, id: NodeId) -> Self {
        let branch = |pair: &[NodeId]| {
            let child = record.children(pair[0]).position(|it| it == pair[1]).map(Branch::Child);
            child.or(record.node(pair[1]).played().map(|it| Branch::Loose(it.color, it.point)))
        };
        Self(record.path_to(id).windows(2).filter_map(branch).collect())
    }

    /// None if the record has no such way.
    pub fn follow(&self, record: &mut Record) -> Option<NodeId> {
        self.0.iter().try_fold(NodeId::ROOT, |at, branch| match *branch {
            Branch::Child(place) => record.children(at).nth(place),
            Branch::Loose(color, point) => {
                let (mut game, id) =
                    (record.game_at(at), record.add_loose(at, Some(Move { color, point })));
                record.node(id).apply(&mut game).ok().map(|()| id)
            }
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Made {
    pub id: u64,
    pub entry: Entry,
    pub patch: Patch,
    /// The node that was shown before it, and after.
    pub shown: [NodeId; 2],
}

/// The latest is last in each.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub done: Vec<Made>,
    pub undone: Vec<Made>,
}

impl History {
    /// The id of the last edit that stands, or 0 for none.
    pub fn latest(&self) -> u64 {
        self.done.last().map_or(0, |made| made.id)
    }
}
