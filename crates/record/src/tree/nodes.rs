//! Walking and changing a record's tree. Nodes lie in one vector, so nothing recurses on its depth.

use std::iter::successors;
use std::sync::Arc;

use wuzi_rules::Move;

use super::{Record, RuleSource, Visit};
use crate::node::Contents;
use crate::{Node, NodeId, Notes};

impl Record {
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// Returns the number of nodes, loose ones included.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn has_node(&self, id: NodeId) -> bool {
        id.index() < self.nodes.len()
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.contents_mut(id).notes
    }

    /// Adds a last child, and returns it. The caller must check that its move is legal.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        self.add_filled(parent, played, None)
    }

    /// Removes the node that was added last, which is always a leaf. The root stays.
    pub fn pop(&mut self) -> Option<Node> {
        let parent = self.nodes.last()?.parent?;
        let id = NodeId::at(self.nodes.len() - 1);
        let previous = self.children(parent).take_while(|&child| child != id).last();
        let nodes = Arc::make_mut(&mut self.nodes);
        nodes[parent.index()].last_child = previous;
        if let Some(previous) = previous {
            nodes[previous.index()].next = nodes[id.index()].next;
        }
        nodes.pop()
    }

    /// Lists a node's children, the main one first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// Lists this node, its first child, and so on to a leaf.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&at| self.first_child(at))
    }

    /// Returns the last node of the main line.
    pub fn main_end(&self) -> NodeId {
        self.line_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// Returns the nodes from the root to this one, both included.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&at| self.node(at).parent).collect();
        path.reverse();
        path
    }

    /// Counts the lines. A game with no variations has one.
    pub fn leaf_count(&self) -> usize {
        let is_leaf = |node: &&Node| node.last_child.is_none();
        if self.is_tidy {
            self.nodes.iter().filter(is_leaf).count()
        } else {
            self.node_ids().map(|id| self.node(id)).filter(is_leaf).count()
        }
    }

    /// Returns every node, a parent before its children. Only in a [tidy](Record::tidy) record are
    /// they all in the tree.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Returns a node's contents for editing, and copies them first if they are shared.
    pub(crate) fn contents_mut(&mut self, id: NodeId) -> &mut Contents {
        Arc::make_mut(self.node_mut(id).contents.get_or_insert_default())
    }

    /// Replaces a node's contents.
    pub(crate) fn fill(&mut self, id: NodeId, contents: Option<Arc<Contents>>) {
        self.node_mut(id).contents = contents;
    }

    /// Adds a last child with its contents.
    pub(crate) fn add_filled(
        &mut self,
        parent: NodeId,
        played: Option<Move>,
        contents: Option<Arc<Contents>>,
    ) -> NodeId {
        let nodes = Arc::make_mut(&mut self.nodes);
        let id = NodeId::at(nodes.len());
        let mut node = Node::new(played);
        node.contents = contents;
        node.outlasts_end = self.rule_source != RuleSource::Stated;
        nodes.push(node);
        link(nodes, parent, id);
        id
    }

    /// Gives back the room that was kept for more nodes.
    pub(crate) fn shrink(&mut self) {
        Arc::make_mut(&mut self.nodes).shrink_to_fit();
    }

    /// Returns whether a node is one of several children.
    pub(crate) fn has_siblings(&self, id: NodeId) -> bool {
        self.node(id).next.is_some_and(|next| next != id)
    }

    /// Returns the sibling after a node, or `None` for a last child.
    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        let node = self.node(id);
        let is_last = self.node(node.parent?).last_child == Some(id);
        if is_last { None } else { node.next }
    }

    /// Walks the whole tree, depth first. The main line is entered before any node is left.
    pub(crate) fn walk(&self) -> impl Iterator<Item = Visit> {
        successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(id) => Some(self.first_child(id).map_or(Visit::Leave(id), Visit::Enter)),
            Visit::Leave(id) => {
                self.next_sibling(id).map(Visit::Enter).or(self.node(id).parent.map(Visit::Leave))
            }
        })
    }

    /// Lists the nodes that are in the tree, depth first.
    pub fn node_ids(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|visit| match visit {
            Visit::Enter(id) => Some(id),
            Visit::Leave(_) => None,
        })
    }

    /// Returns a copy of the record with only the nodes that are in its tree, as a file has them.
    pub(crate) fn tidy(&self) -> Self {
        if self.is_tidy {
            return self.clone();
        }
        let mut nodes = Vec::new();
        let mut parents = Vec::new();
        for visit in self.walk() {
            let Visit::Enter(old) = visit else {
                parents.pop();
                continue;
            };
            let id = NodeId::at(nodes.len());
            let mut node = self.node(old).clone();
            node.last_child = None;
            nodes.push(node);
            if let Some(&parent) = parents.last() {
                link(&mut nodes, parent, id);
            }
            parents.push(id);
        }
        Self { nodes: nodes.into(), is_tidy: true, ..self.clone() }
    }

    /// Adds a loose node: one that follows from `parent` without being among its children, so that
    /// it is in no file.
    pub fn add_loose(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let mut node = Node::new(played);
        node.parent = Some(parent);
        node.outlasts_end = self.rule_source != RuleSource::Stated;
        Arc::make_mut(&mut self.nodes).push(node);
        self.is_tidy = false;
        NodeId::at(self.nodes.len() - 1)
    }

    /// Returns whether a node is among its parent's children, or is the root.
    pub fn is_linked(&self, id: NodeId) -> bool {
        self.node(id).next.is_some() || id == NodeId::ROOT
    }

    /// Returns whether a node and all of its ancestors are linked.
    pub fn is_in_tree(&self, id: NodeId) -> bool {
        successors(Some(id), |&at| self.node(at).parent).all(|at| self.is_linked(at))
    }

    /// Replaces a node's children with nodes that already have it as their parent. Those that are
    /// left out become loose, and keep their ids.
    pub(crate) fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        for old in self.children(parent).collect::<Vec<_>>() {
            self.node_mut(old).next = None;
        }
        for (&child, &next) in children.iter().zip(children.iter().cycle().skip(1)) {
            self.node_mut(child).next = Some(next);
        }
        self.node_mut(parent).last_child = children.last().copied();
        self.is_tidy = false;
    }

    /// Removes these nodes, given in order, with all that follows them. One of several children
    /// leaves an empty node behind, so that no variation moves up to be the main line.
    pub(crate) fn cut(&mut self, cuts: &[NodeId]) {
        // The nodes move down in their own vector: there may be no room for a second one.
        let nodes = Arc::make_mut(&mut self.nodes);
        nodes[0].last_child = None;
        // For each old node, this has its new id, or `None` if nothing can follow it.
        let mut new_ids = vec![Some(NodeId::ROOT)];
        let mut count = 1;
        for index in 1..nodes.len() {
            let old_id = NodeId::at(index);
            let new_id = NodeId::at(count);
            let node = std::mem::take(&mut nodes[index]);
            let is_cut = cuts.binary_search(&old_id).is_ok();
            let is_only_child = node.next == Some(old_id);
            match node.parent.and_then(|parent| new_ids[parent.index()]) {
                Some(parent) if !(is_cut && is_only_child) => {
                    new_ids.push((!is_cut).then_some(new_id));
                    nodes[count] = if is_cut { Node::default() } else { node };
                    link(nodes, parent, new_id);
                    count += 1;
                }
                _ => new_ids.push(None),
            }
        }
        nodes.truncate(count);
    }

    fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(self.node(id).last_child?).next
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut Arc::make_mut(&mut self.nodes)[id.index()]
    }
}

/// Makes a node a leaf, and the last child of another.
fn link(nodes: &mut [Node], parent: NodeId, id: NodeId) {
    let first = match nodes[parent.index()].last_child.replace(id) {
        Some(previous) => nodes[previous.index()].next.replace(id),
        None => Some(id),
    };
    let node = &mut nodes[id.index()];
    node.parent = Some(parent);
    node.last_child = None;
    node.next = first;
}
