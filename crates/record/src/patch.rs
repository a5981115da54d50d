//! Changes to a record that can be taken back. No node loses its id through them.

use std::sync::Arc;

use wuzi_rules::Point;

use crate::formats::sgf::Properties;
use crate::node::Contents;
use crate::{Details, Info, NodeId, Notes, Record};

/// A part of a record as it was, or as it will be again.
#[derive(Clone, Debug)]
enum Part {
    Children(NodeId, Vec<NodeId>),
    Notes {
        id: NodeId,
        comment: String,
        labels: Vec<(Point, String)>,
    },
    Properties(NodeId, Properties),
    /// The game's info and the root's contents, which hold its [`Details`] between them.
    Details(Box<Info>, Option<Arc<Contents>>),
}

impl Part {
    /// Swaps this part with the one that the record has now.
    fn exchange(&mut self, record: &mut Record) {
        match self {
            Self::Children(id, children) => {
                let old = record.children(*id).collect();
                record.set_children(*id, &std::mem::replace(children, old));
            }
            Self::Notes { id, comment, labels } => {
                let notes = record.notes_mut(*id);
                std::mem::swap(comment, &mut notes.comment);
                std::mem::swap(labels, &mut notes.labels);
            }
            Self::Properties(id, properties) => {
                std::mem::swap(properties, &mut record.contents_mut(*id).properties);
            }
            Self::Details(info, root) => {
                std::mem::swap(&mut **info, &mut record.info);
                let old = record.node(NodeId::ROOT).contents.clone();
                record.fill(NodeId::ROOT, std::mem::replace(root, old));
            }
        }
    }
}

/// All that one edit has changed. Its methods change a record, and remember how to undo that.
#[derive(Clone, Debug, Default)]
pub struct Patch {
    parts: Vec<Part>,
}

impl Patch {
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Takes the edit back or, the next time, makes it again.
    pub fn toggle(&mut self, record: &mut Record) {
        self.parts.reverse();
        for part in &mut self.parts {
            part.exchange(record);
        }
    }

    /// Puts a part into the record, and remembers the one that it replaces.
    fn put(&mut self, record: &mut Record, mut part: Part) {
        part.exchange(record);
        self.parts.push(part);
    }

    /// Brings a loose node into the tree, with any loose nodes on the way to it.
    pub fn link(&mut self, record: &mut Record, id: NodeId) {
        for &[parent, child] in record.path_to(id).array_windows() {
            if !record.is_linked(child) {
                let children = record.children(parent).chain([child]).collect();
                self.put(record, Part::Children(parent, children));
            }
        }
    }

    /// Takes a node out of the tree, with all that follows it.
    pub fn delete(&mut self, record: &mut Record, id: NodeId) {
        if let Some(parent) = record.node(id).parent().filter(|_| record.is_in_tree(id)) {
            let others = record.children(parent).filter(|&child| child != id).collect();
            self.put(record, Part::Children(parent, others));
        }
    }

    /// Makes the line to a node the main one.
    pub fn promote(&mut self, record: &mut Record, id: NodeId) {
        for &[parent, child] in record.path_to(id).array_windows() {
            if record.children(parent).next() != Some(child) {
                let others = record.children(parent).filter(|&other| other != child);
                let children = [child].into_iter().chain(others).collect();
                self.put(record, Part::Children(parent, children));
            }
        }
    }

    /// Changes a node's comment and labels, and brings the node into the tree if it is loose.
    /// Changes to the rest of its notes are ignored.
    pub fn edit_notes(&mut self, record: &mut Record, id: NodeId, change: impl FnOnce(&mut Notes)) {
        let mut notes = record.node(id).notes().clone();
        change(&mut notes);
        if notes != *record.node(id).notes() {
            self.link(record, id);
            self.put(record, Part::Notes { id, comment: notes.comment, labels: notes.labels });
        }
    }

    /// Replaces the details of the game.
    pub fn set_details(&mut self, record: &mut Record, details: Details) {
        if details != Details::of(record) {
            let root = record.node(NodeId::ROOT).contents.clone();
            self.parts.push(Part::Details(record.info.clone().into(), root));
            details.write_into(record);
        }
    }

    pub(crate) fn set_children(&mut self, record: &mut Record, id: NodeId, children: Vec<NodeId>) {
        self.put(record, Part::Children(id, children));
    }

    pub(crate) fn set_properties(&mut self, record: &mut Record, id: NodeId, new: Properties) {
        if new != record.node(id).contents().properties {
            self.put(record, Part::Properties(id, new));
        }
    }
}
