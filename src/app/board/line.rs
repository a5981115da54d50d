//! The nodes of the move list, from the root on, with its moves found by number.

use std::ops::Deref;

use crate::record::{NodeId, Record};

/// A node's depth is its place here. Not every node has a move.
#[derive(Clone, Default)]
pub(super) struct Line {
    nodes: Vec<NodeId>,
    move_depths: Vec<usize>,
}

impl Line {
    /// From the root to this node, and on by the main continuations.
    pub fn through(record: &Record, id: NodeId) -> Self {
        let mut line = Self::default();
        for id in record.path_to(id).into_iter().chain(record.line_from(id).skip(1)) {
            line.push(record, id);
        }
        line
    }

    pub fn push(&mut self, record: &Record, id: NodeId) {
        self.move_depths.extend(record.node(id).played().map(|_| self.nodes.len()));
        self.nodes.push(id);
    }

    pub fn end_at(&mut self, depth: usize) {
        self.nodes.truncate(depth + 1);
        self.move_depths.truncate(self.moves_up_to(depth));
    }

    pub fn move_depths(&self) -> &[usize] {
        &self.move_depths
    }

    pub fn moves_up_to(&self, depth: usize) -> usize {
        self.move_depths.partition_point(|&other| other <= depth)
    }
}

impl Deref for Line {
    type Target = [NodeId];

    fn deref(&self) -> &[NodeId] {
        &self.nodes
    }
}
