//! Changes to a record that can be taken back. No node loses its id through them.

use std::sync::Arc;

use wuzi_rules::Point;

use super::node::Contents;
use super::sgf::Properties;
use super::{Details, Info, NodeId, Notes, Record};

/// A part of a record as it was, or as it will be again.
#[derive(Clone, Debug)]
enum Part {
    Children(NodeId, Vec<NodeId>),
    Notes(NodeId, String, Vec<(Point, String)>),
    Properties(NodeId, Properties),
    /// With the root, which carries some of the details.
    Heading(Box<Info>, Option<Arc<Contents>>),
}

impl Part {
    /// Puts it into the record, and becomes what was there.
    fn exchange(&mut self, record: &mut Record) {
        match self {
            Self::Children(id, children) => {
                let old = record.children(*id).collect();
                record.set_children(*id, &std::mem::replace(children, old));
            }
            Self::Notes(id, comment, labels) => {
                let notes = record.notes_mut(*id);
                std::mem::swap(comment, &mut notes.comment);
                std::mem::swap(labels, &mut notes.labels);
            }
            Self::Properties(id, properties) => {
                std::mem::swap(properties, &mut record.contents_mut(*id).properties);
            }
            Self::Heading(info, root) => {
                std::mem::swap(&mut **info, &mut record.info);
                let old = record.node(NodeId::ROOT).contents.clone();
                record.fill(NodeId::ROOT, std::mem::replace(root, old));
            }
        }
    }
}

/// All that one edit has changed.
#[derive(Clone, Debug, Default)]
pub struct Patch(Vec<Part>);

impl Patch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the edit back or, the next time, makes it again.
    pub fn toggle(&mut self, record: &mut Record) {
        self.0.reverse();
        self.0.iter_mut().for_each(|part| part.exchange(record));
    }

    fn put(&mut self, record: &mut Record, mut part: Part) {
        part.exchange(record);
        self.0.push(part);
    }

    /// Brings a node into the tree, with any before it that were only passed through.
    pub fn link(&mut self, record: &mut Record, id: NodeId) {
        for pair in record.path_to(id).windows(2) {
            if !record.is_linked(pair[1]) {
                let children = record.children(pair[0]).chain([pair[1]]).collect();
                self.put(record, Part::Children(pair[0], children));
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
        for pair in record.path_to(id).windows(2) {
            if record.children(pair[0]).next() != Some(pair[1]) {
                let others = record.children(pair[0]).filter(|&child| child != pair[1]);
                let children = [pair[1]].into_iter().chain(others).collect();
                self.put(record, Part::Children(pair[0], children));
            }
        }
    }

    pub fn write(&mut self, record: &mut Record, id: NodeId, change: impl FnOnce(&mut Notes)) {
        let mut notes = record.node(id).notes().clone();
        change(&mut notes);
        if notes != *record.node(id).notes() {
            self.link(record, id);
            self.put(record, Part::Notes(id, notes.comment, notes.labels));
        }
    }

    pub fn describe(&mut self, record: &mut Record, details: Details) {
        if details != Details::of(record) {
            let root = record.node(NodeId::ROOT).contents.clone();
            self.0.push(Part::Heading(record.info.clone().into(), root));
            details.write_into(record);
        }
    }

    pub(super) fn set_children(&mut self, record: &mut Record, id: NodeId, children: Vec<NodeId>) {
        self.put(record, Part::Children(id, children));
    }

    pub(super) fn set_properties(&mut self, record: &mut Record, id: NodeId, new: Properties) {
        if new != record.node(id).contents().properties {
            self.put(record, Part::Properties(id, new));
        }
    }
}
