//! Merging one record into another. What cannot be taken over is reported.

use std::collections::BTreeSet;

use wuzi_rules::{Color, Game, Move, Opening, Size, Symmetry};

use crate::formats::sgf::{self, Properties};
use crate::labels::texts_and_marks;
use crate::loss::{carried, carried_by_root};
use crate::node::Contents;
use crate::{Loss, Node, NodeId, Notes, Patch, Record, RuleSource, transformed_comment};

/// SGF's judgements of a move. A move has one at most.
const MOVE_JUDGEMENTS: [&str; 4] = ["BM", "DO", "IT", "TE"];
/// SGF's judgements of a position. They name no point, and neither do those of a move.
const POSITION_JUDGEMENTS: [&str; 6] = ["DM", "GB", "GW", "HO", "UC", "V"];
/// SGF's arrows, lines and other drawings, whose values are points.
const DRAWINGS: [&str; 4] = ["AR", "LN", "DD", "SL"];

/// What a merge could not take over from the other record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeftOut {
    /// How many lines were cut short, at a move that this record's rule does not allow.
    pub illegal_lines: usize,
    /// What belongs to the other game alone, such as its players and its result.
    pub losses: Vec<Loss>,
    /// The names of SGF properties that contradict this record's, or cannot be transformed to fit
    /// it.
    pub properties: BTreeSet<String>,
}

impl LeftOut {
    /// Notes a loss once, if `is_lost` is true.
    fn add_if(&mut self, loss: Loss, is_lost: bool) {
        if is_lost && !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }
}

/// Adds the lines, comments, labels and judgements of `other` that `record` lacks. The other is
/// rotated or mirrored if that makes their first moves agree.
pub fn merge(record: &mut Record, other: &Record, patch: &mut Patch, left_out: &mut LeftOut) {
    note_other_details(record, other, left_out);
    let symmetry = best_symmetry(record, other);
    Merge { record, other, symmetry, patch, left_out }.run();
}

/// A merge in progress.
struct Merge<'a> {
    record: &'a mut Record,
    other: &'a Record,
    /// The symmetry that makes the other record fit.
    symmetry: Symmetry,
    patch: &'a mut Patch,
    left_out: &'a mut LeftOut,
}

impl Merge<'_> {
    /// Walks the nodes that both records have, and copies the lines that branch off them.
    fn run(&mut self) {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT, Game::new(self.record.rules()))];
        while let Some((own, theirs, mut game)) = pairs.pop() {
            if self.record.node(own).apply(&mut game).is_err() {
                continue;
            }
            if self.other.node(theirs).contents.is_some() {
                let mut contents = self.record.node(own).contents().clone();
                self.add_contents(&mut contents, theirs, &game);
                self.patch.edit_notes(self.record, own, |notes| *notes = contents.notes);
                self.patch.set_properties(self.record, own, contents.properties);
            }
            let mut children: Vec<NodeId> = self.record.children(own).collect();
            let count_before = children.len();
            for child in self.other.children(theirs) {
                let wanted = transformed_node(self.other, child, self.symmetry);
                let known =
                    children.iter().find(|&&id| is_same_step(self.record.node(id), &wanted));
                if let Some(&known) = known {
                    pairs.push((known, child, game.clone()));
                } else if let Some(copy) = self.copy_line(own, child, &game) {
                    children.push(copy);
                }
            }
            if children.len() > count_before {
                self.patch.set_children(self.record, own, children);
            }
        }
    }

    /// Copies one of the other's nodes and all that follows it, as far as it is legal here. Returns
    /// the copy, which the caller must make a child of `parent`.
    fn copy_line(&mut self, parent: NodeId, first: NodeId, game: &Game) -> Option<NodeId> {
        let mut copy = None;
        let mut waiting = vec![(parent, first, game.clone())];
        while let Some((parent, id, mut game)) = waiting.pop() {
            let mut node = transformed_node(self.other, id, self.symmetry);
            node.outlasts_end = self.record.rule_source() != RuleSource::Stated;
            if node.apply(&mut game).is_err() {
                self.left_out.illegal_lines += 1;
                continue;
            }
            let new = match copy {
                None => *copy.insert(self.record.add_loose(parent, node.played())),
                Some(_) => self.record.add(parent, node.played()),
            };
            if self.symmetry != Symmetry::default() && self.other.node(id).contents.is_some() {
                let mut contents = node.contents().clone();
                self.add_contents(&mut contents, id, &game);
                node.contents = contents.shared();
            }
            self.record.fill(new, node.contents);
            // The stack is popped from its end, and the children must be added in their order.
            let start = waiting.len();
            waiting.extend(self.other.children(id).map(|child| (new, child, game.clone())));
            waiting[start..].reverse();
        }
        copy
    }

    /// Adds what one of the other's nodes says of the position `game`.
    fn add_contents(&mut self, own: &mut Contents, theirs: NodeId, game: &Game) {
        let node = self.other.node(theirs);
        let notes = node.notes();
        add_comment_and_labels(&mut own.notes, notes, self.symmetry, game);
        self.left_out.add_if(Loss::Times, differs(&own.notes.spent, &notes.spent));
        self.left_out.add_if(Loss::Times, differs(&own.notes.time_left, &notes.time_left));
        self.left_out.add_if(Loss::Review, differs(&own.notes.review, &notes.review));
        // The rest of a root's properties describe its game.
        let is_wanted = |name: &str| theirs != NodeId::ROOT || is_annotation(name);
        let before = own.properties.clone();
        for (name, value) in carried(node).filter(|(name, _)| is_wanted(name)) {
            match transformed_value(name, value, self.symmetry, game.size()) {
                Some(value) if own.properties.iter().any(|known| known == (name, &value)) => {}
                Some(value) if !contradicts(name, &before) => own.properties.add_raw(name, &value),
                _ => {
                    self.left_out.properties.insert(name.to_owned());
                }
            }
        }
    }
}

/// Returns whether another record can be merged into this one. They must have the same winning
/// line, and start from the same position up to a symmetry.
pub fn can_merge(record: &Record, other: &Record) -> bool {
    let own = record.game_at(NodeId::ROOT);
    let theirs = other.game_at(NodeId::ROOT);
    own.rules().line() == theirs.rules().line() && !Symmetry::between(&theirs, &own).is_empty()
}

/// Returns the symmetry under which the other's main line stays longest in this record. The
/// identity wins a tie.
fn best_symmetry(record: &Record, other: &Record) -> Symmetry {
    let symmetries = Symmetry::between(&other.game_at(NodeId::ROOT), &record.game_at(NodeId::ROOT));
    let best =
        symmetries.into_iter().rev().max_by_key(|&symmetry| shared_length(record, other, symmetry));
    best.unwrap_or_default()
}

/// Counts the nodes of the other's main line that this record has too, under a symmetry.
fn shared_length(record: &Record, other: &Record, symmetry: Symmetry) -> usize {
    let mut at = NodeId::ROOT;
    let mut length = 0;
    for id in other.line_from(NodeId::ROOT).skip(1) {
        let wanted = transformed_node(other, id, symmetry);
        let next = record.children(at).find(|&child| is_same_step(record.node(child), &wanted));
        let Some(next) = next else { break };
        at = next;
        length += 1;
    }
    length
}

/// Returns whether two nodes change a position in the same way.
fn is_same_step(one: &Node, other: &Node) -> bool {
    one.played() == other.played()
        && one.notes().setup == other.notes().setup
        && one.notes().to_move == other.notes().to_move
}

/// Returns a copy of a node, with no links. Under any symmetry but the identity, the copy has only
/// the move and the set-up.
fn transformed_node(record: &Record, id: NodeId, symmetry: Symmetry) -> Node {
    let old = record.node(id);
    let transform = |point| symmetry.apply(record.rules().size(), point);
    let played = old.played().map(|played| Move { point: played.point.map(transform), ..played });
    let mut node = Node::new(played);
    node.contents = old.contents.clone();
    if symmetry != Symmetry::default() && node.contents.is_some() {
        let Notes { setup, to_move, .. } = old.notes();
        let setup = setup.iter().map(|&(point, stone)| (transform(point), stone)).collect();
        let notes = Notes { setup, to_move: *to_move, ..Notes::default() };
        node.contents = Contents { notes, ..Contents::default() }.shared();
    }
    node
}

/// Adds the comment and the labels that `own` lacks. Two texts on one point become one label, as
/// they do in a file.
fn add_comment_and_labels(own: &mut Notes, theirs: &Notes, symmetry: Symmetry, game: &Game) {
    let comment = transformed_comment(&theirs.comment, symmetry, game);
    let is_known = |line: &str| own.comment.lines().any(|known| known.trim() == line.trim());
    if !comment.trim().lines().all(is_known) {
        own.add_comment(&comment);
    }
    let count_before = own.labels.len();
    for (point, text) in &theirs.labels {
        let point = symmetry.apply(game.size(), *point);
        let has_text = |label: &str| format!(" {label} ").contains(&format!(" {text} "));
        if !own.labels.iter().any(|(at, label)| *at == point && has_text(label)) {
            own.labels.push((point, text.clone()));
        }
    }
    if own.labels.len() > count_before {
        let (texts, marks) = texts_and_marks(&own.labels);
        own.labels = [texts, marks].concat();
    }
}

/// Returns whether the other record has a value, and this one has another or none.
fn differs<T: PartialEq>(own: &Option<T>, theirs: &Option<T>) -> bool {
    theirs.is_some() && own != theirs
}

/// Returns whether a property is a judgement or a drawing.
fn is_annotation(name: &str) -> bool {
    MOVE_JUDGEMENTS.contains(&name)
        || POSITION_JUDGEMENTS.contains(&name)
        || DRAWINGS.contains(&name)
}

/// Returns whether a node already says something in this property's place. It may have any number
/// of drawings.
fn contradicts(name: &str, own: &Properties) -> bool {
    let judges_move = |name: &str| MOVE_JUDGEMENTS.contains(&name);
    let is_rival = |other: &str| other == name || (judges_move(other) && judges_move(name));
    !DRAWINGS.contains(&name) && own.iter().any(|(other, _)| is_rival(other))
}

/// Returns a property's value under a symmetry, or `None` if Wuzi cannot tell whether it names
/// points.
fn transformed_value(name: &str, value: &str, symmetry: Symmetry, size: Size) -> Option<String> {
    if symmetry == Symmetry::default() {
        return Some(value.to_owned());
    }
    if !DRAWINGS.contains(&name) {
        return is_annotation(name).then(|| value.to_owned());
    }
    let mut ends = Vec::new();
    for end in value.split(':') {
        let point = sgf::point(end, size).filter(|&point| size.contains(point))?;
        ends.push(sgf::point_letters(symmetry.apply(size, point)));
    }
    Some(ends.join(":"))
}

/// Notes what the other record says of its game as a whole, where this one says otherwise.
fn note_other_details(record: &Record, other: &Record, left_out: &mut LeftOut) {
    let text_differs = |own: &str, theirs: &str| !theirs.is_empty() && own != theirs;
    let own = &record.info;
    let theirs = &other.info;
    for color in Color::BOTH {
        let name = theirs.players[color].export_name();
        left_out.add_if(Loss::Names, text_differs(&own.players[color].export_name(), &name));
    }
    left_out.add_if(Loss::Heading, text_differs(&own.title, &theirs.title));
    left_out.add_if(Loss::Heading, text_differs(&own.date, &theirs.date));
    left_out.add_if(Loss::Result, differs(&own.ending, &theirs.ending));
    let opening = other.whole_opening();
    let has_other_opening = opening != Opening::default() && opening != record.whole_opening();
    left_out.add_if(Loss::Opening, has_other_opening);
    let is_lacking =
        |detail: (&str, &str)| record.root_properties().iter().all(|own| own != detail);
    let mut details = carried_by_root(other).filter(|(name, _)| !is_annotation(name));
    left_out.add_if(Loss::Details, details.any(is_lacking));
}
