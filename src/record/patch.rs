//! Changes to a record that can be taken back. No node loses its id through them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::node::Contents;
use super::{Details, Info, Node, NodeId, Notes, Record, RuleSource, turned_comment};
use crate::rules::{Game, Move, Point, Turn};

/// A part of a record as it was, or as it will be again.
#[derive(Clone, Debug)]
enum Part {
    Children(NodeId, Vec<NodeId>),
    Notes(NodeId, String, Vec<(Point, String)>),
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
pub(crate) struct Patch(Vec<Part>);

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

    /// Adds the lines, comments and labels of another record that this one lacks. The other is
    /// turned to fit if that makes their first moves agree.
    pub fn merge(&mut self, record: &mut Record, other: &Record) {
        let turn = best_turn(record, other);
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT, Game::new(record.rules()))];
        while let Some((own, theirs, mut game)) = pairs.pop() {
            let notes = other.node(theirs).notes();
            if record.node(own).apply(&mut game).is_err() {
                continue;
            }
            if !notes.comment.is_empty() || !notes.labels.is_empty() {
                self.write(record, own, |own| add_notes(own, notes, turn, &game));
            }
            let (mut children, mut is_new) = (Vec::from_iter(record.children(own)), false);
            for child in other.children(theirs) {
                let wanted = turned_node(other, child, turn);
                match children.iter().find(|&&it| is_same_step(record.node(it), &wanted)) {
                    Some(&known) => pairs.push((known, child, game.clone())),
                    None => {
                        let copy = copy_line(record, own, &game, (other, child, turn));
                        is_new |= copy.is_some();
                        children.extend(copy);
                    }
                }
            }
            if is_new {
                self.put(record, Part::Children(own, children));
            }
        }
    }
}

/// Whether another record can be merged into this one: they start from the same position.
pub(crate) fn can_merge(record: &Record, other: &Record) -> bool {
    let [own, theirs] = [record, other].map(|it| it.game_at(NodeId::ROOT));
    own.rules().line() == theirs.rules().line() && !Turn::between(&theirs, &own).is_empty()
}

/// The turn under which the other's main line stays longest in this record. Ties leave it as it is.
fn best_turn(record: &Record, other: &Record) -> Turn {
    let shared = |&turn: &Turn| {
        let mut at = NodeId::ROOT;
        let follows = |id: &NodeId| {
            let wanted = turned_node(other, *id, turn);
            let next = record.children(at).find(|&it| is_same_step(record.node(it), &wanted));
            next.map(|next| at = next).is_some()
        };
        other.line_from(NodeId::ROOT).skip(1).take_while(follows).count()
    };
    let turns = Turn::between(&other.game_at(NodeId::ROOT), &record.game_at(NodeId::ROOT));
    turns.into_iter().rev().max_by_key(shared).unwrap_or_default()
}

fn is_same_step(one: &Node, other: &Node) -> bool {
    let step = |node: &Node| (node.played(), node.notes().setup.clone(), node.notes().to_move);
    step(one) == step(other)
}

/// A copy of a node with no links. If it is turned, it has only its stones: what Wuzi only carries
/// along cannot be turned, and the notes need the position.
fn turned_node(record: &Record, id: NodeId, turn: Turn) -> Node {
    let (old, size) = (record.node(id), record.rules().size());
    let point = |point| turn.point(size, point);
    let mut node = Node::new(old.played().map(|it| Move { point: it.point.map(point), ..it }));
    node.contents = old.contents.clone();
    if turn != Turn::default() && node.contents.is_some() {
        let Notes { setup, to_move, .. } = old.notes();
        let setup = setup.iter().map(|&(at, stone)| (point(at), stone)).collect();
        let notes = Notes { setup, to_move: *to_move, ..Notes::default() };
        node.contents = Contents { notes, ..Contents::default() }.shared();
    }
    node
}

fn add_notes(own: &mut Notes, theirs: &Notes, turn: Turn, game: &Game) {
    let comment = turned_comment(&theirs.comment, turn, game);
    let is_known = |line: &str| own.comment.lines().any(|it| it.trim() == line.trim());
    if !comment.trim().lines().all(is_known) {
        own.add_comment(&comment);
    }
    let taken: BTreeSet<Point> = own.labels.iter().map(|label| label.0).collect();
    let labels =
        theirs.labels.iter().map(|(point, text)| (turn.point(game.size(), *point), text.clone()));
    own.labels.extend(labels.filter(|label| !taken.contains(&label.0)));
}

/// Copies a node and all that follows it, as far as it is legal here. The copy is loose.
fn copy_line(
    record: &mut Record,
    parent: NodeId,
    game: &Game,
    (other, first, turn): (&Record, NodeId, Turn),
) -> Option<NodeId> {
    let (mut copy, mut waiting) = (None, vec![(parent, first, game.clone())]);
    while let Some((parent, id, mut game)) = waiting.pop() {
        let mut node = turned_node(other, id, turn);
        node.outlasts_end = record.rule_source() != RuleSource::Stated;
        if node.apply(&mut game).is_err() {
            continue;
        }
        let new = match copy {
            None => *copy.insert(record.add_loose(parent, node.played())),
            Some(_) => record.add(parent, node.played()),
        };
        record.fill(new, node.contents);
        let notes = other.node(id).notes();
        if turn != Turn::default() && (!notes.comment.is_empty() || !notes.labels.is_empty()) {
            add_notes(record.notes_mut(new), notes, turn, &game);
        }
        let start = waiting.len();
        waiting.extend(other.children(id).map(|child| (new, child, game.clone())));
        waiting[start..].reverse();
    }
    copy
}
