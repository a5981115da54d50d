//! Builds the tree while its list of nodes is parsed, so that a long list is never held twice.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, SeqAccess, Visitor};
use wuzi_rules::{Color, Rules};

use super::stored::StoredNode;
use crate::read::limits::Budget;
use crate::{Limit, Location, NodeId, ReadError, Record};

/// A file's list of nodes, read into a tree.
pub(crate) struct Tree {
    /// A record with nothing but the nodes, or what was wrong with one of them.
    pub record: Result<Record, ReadError>,
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Builder {
            record: Record::new(Rules::GOMOKU),
            budget: Budget::default(),
            run: 0,
        })
    }
}

/// Builds a [`Tree`] as serde hands it the nodes.
struct Builder {
    record: Record,
    budget: Budget,
    /// How many nodes in a row have each followed the one before. A line is at least that long.
    run: usize,
}

impl Builder {
    /// Adds a node. One that names no parent follows the node before it.
    fn add(&mut self, index: usize, node: StoredNode) -> Result<(), ReadError> {
        let place = Location::Node(index);
        let parent = node.parent.map(|parent| parent as usize);
        let bad = |field: &str| ReadError::Unexpected { place, found: field.into() };
        let follows_previous = parent.is_none_or(|parent| parent + 1 == index);
        self.run = if follows_previous { self.run + 1 } else { 0 };
        Limit::Depth.check(self.run.saturating_sub(1)).map_err(|limit| limit.passed_at(place))?;
        let (played, contents) = node.into_parts().map_err(bad)?;
        if index == 0 && contents.properties.name_a_board() {
            return Err(bad("sgf"));
        }
        let shared = self.budget.node().and_then(|()| self.budget.share(contents));
        let shared = shared.map_err(|limit| limit.passed_at(place))?;
        match (parent.or(index.checked_sub(1)), played) {
            (None, None) => self.record.fill(NodeId::ROOT, shared),
            (None, Some(played)) => {
                return Err(bad(if played.color == Color::Black { "b" } else { "w" }));
            }
            (Some(parent), _) if parent < index => {
                self.record.add_filled(NodeId::at(parent), played, shared);
            }
            (Some(_), _) => return Err(bad("parent")),
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for Builder {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Tree, A::Error> {
        let mut index = 0;
        while let Some(node) = list.next_element()? {
            if let Err(error) = self.add(index, node) {
                // The file's version may be still to come, and says more than this error.
                while list.next_element::<IgnoredAny>()?.is_some() {}
                return Ok(Tree { record: Err(error) });
            }
            index += 1;
        }
        Ok(Tree { record: Ok(self.record) })
    }
}
