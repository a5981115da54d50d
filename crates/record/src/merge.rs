//! Merging one record into another. What cannot be taken over is reported.

use std::collections::BTreeSet;

use wuzi_rules::{Color, Game, Move, Opening, Size, Turn};

use super::labels::texts_and_marks;
use super::loss::{carried, carried_by_root};
use super::node::Contents;
use super::sgf::{self, Properties};
use super::{Loss, Node, NodeId, Notes, Patch, Record, RuleSource, turned_comment};

/// SGF's judgements of a move. A move has one at most.
const MOVE_JUDGEMENTS: [&str; 4] = ["BM", "DO", "IT", "TE"];
/// SGF's judgements of a position. They name no point, and neither do those of a move.
const POSITION_JUDGEMENTS: [&str; 6] = ["DM", "GB", "GW", "HO", "UC", "V"];
/// SGF's arrows, lines and other drawings, whose values are points.
const DRAWINGS: [&str; 4] = ["AR", "LN", "DD", "SL"];

/// What a merged record has, and the record that it was merged into has not gained.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeftOut {
    /// How many lines were cut short, at a move that this record's rule does not allow.
    pub illegal_lines: usize,
    /// What belongs to the other game alone, such as its players and its result.
    pub losses: Vec<Loss>,
    /// The names of SGF properties that contradict this record's, or cannot be turned to fit it.
    pub properties: BTreeSet<String>,
}

impl LeftOut {
    fn add(&mut self, loss: Loss, is_lost: bool) {
        if is_lost && !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }
}

/// Adds the lines, comments, labels and judgements of `other` that `record` lacks. The other is
/// turned to fit if that makes their first moves agree.
pub fn merge(record: &mut Record, other: &Record, patch: &mut Patch, left_out: &mut LeftOut) {
    note_other_heading(record, other, left_out);
    let turn = best_turn(record, other);
    Merge { record, other, turn, patch, left_out }.run();
}

struct Merge<'a> {
    record: &'a mut Record,
    other: &'a Record,
    /// What turns the other record to fit.
    turn: Turn,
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
                self.patch.write(self.record, own, |notes| *notes = contents.notes);
                self.patch.set_properties(self.record, own, contents.properties);
            }
            let mut children: Vec<NodeId> = self.record.children(own).collect();
            let count_before = children.len();
            for child in self.other.children(theirs) {
                let wanted = turned_step(self.other, child, self.turn);
                match children.iter().find(|&&it| is_same_step(self.record.node(it), &wanted)) {
                    Some(&known) => pairs.push((known, child, game.clone())),
                    None => children.extend(self.copy_line(own, child, &game)),
                }
            }
            if children.len() > count_before {
                self.patch.set_children(self.record, own, children);
            }
        }
    }

    /// Copies one of the other's nodes and all that follows it, as far as it is legal here. The copy
    /// is loose.
    fn copy_line(&mut self, parent: NodeId, first: NodeId, game: &Game) -> Option<NodeId> {
        let mut copy = None;
        let mut waiting = vec![(parent, first, game.clone())];
        while let Some((parent, id, mut game)) = waiting.pop() {
            let mut node = turned_step(self.other, id, self.turn);
            node.outlasts_end = self.record.rule_source() != RuleSource::Stated;
            if node.apply(&mut game).is_err() {
                self.left_out.illegal_lines += 1;
                continue;
            }
            let new = match copy {
                None => *copy.insert(self.record.add_loose(parent, node.played())),
                Some(_) => self.record.add(parent, node.played()),
            };
            if self.turn != Turn::default() && self.other.node(id).contents.is_some() {
                let mut contents = node.contents().clone();
                self.add_contents(&mut contents, id, &game);
                node.contents = contents.shared();
            }
            self.record.fill(new, node.contents);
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
        add_comment_and_labels(&mut own.notes, notes, self.turn, game);
        self.left_out.add(Loss::Times, differs(&own.notes.spent, &notes.spent));
        self.left_out.add(Loss::Times, differs(&own.notes.time_left, &notes.time_left));
        self.left_out.add(Loss::Review, differs(&own.notes.review, &notes.review));
        // The rest of a root's properties describe its game.
        let is_wanted = |name: &str| theirs != NodeId::ROOT || is_annotation(name);
        let before = own.properties.clone();
        for (name, value) in carried(node).filter(|(name, _)| is_wanted(name)) {
            match turned_value(name, value, self.turn, game.size()) {
                Some(value) if own.properties.iter().any(|it| it == (name, &value)) => {}
                Some(value) if !contradicts(name, &before) => own.properties.add_raw(name, &value),
                _ => {
                    self.left_out.properties.insert(name.to_owned());
                }
            }
        }
    }
}

/// Whether another record can be merged into this one: they start from the same position.
pub fn can_merge(record: &Record, other: &Record) -> bool {
    let [own, theirs] = [record, other].map(|it| it.game_at(NodeId::ROOT));
    own.rules().line() == theirs.rules().line() && !Turn::between(&theirs, &own).is_empty()
}

/// The turn under which the other's main line stays longest in this record. Ties leave it as it is.
fn best_turn(record: &Record, other: &Record) -> Turn {
    let shared = |&turn: &Turn| {
        let mut at = NodeId::ROOT;
        let follows = |id: &NodeId| {
            let wanted = turned_step(other, *id, turn);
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

/// A copy of a node with no links. If it is turned, it has only its move and its set-up stones.
fn turned_step(record: &Record, id: NodeId, turn: Turn) -> Node {
    let old = record.node(id);
    let point = |point| turn.point(record.rules().size(), point);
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

/// Two texts on one point become one label, as they do in a file.
fn add_comment_and_labels(own: &mut Notes, theirs: &Notes, turn: Turn, game: &Game) {
    let comment = turned_comment(&theirs.comment, turn, game);
    let is_known = |line: &str| own.comment.lines().any(|it| it.trim() == line.trim());
    if !comment.trim().lines().all(is_known) {
        own.add_comment(&comment);
    }
    let count_before = own.labels.len();
    for (point, text) in &theirs.labels {
        let point = turn.point(game.size(), *point);
        let has_text = |label: &str| format!(" {label} ").contains(&format!(" {text} "));
        if !own.labels.iter().any(|label| label.0 == point && has_text(&label.1)) {
            own.labels.push((point, text.clone()));
        }
    }
    if own.labels.len() > count_before {
        let (texts, marks) = texts_and_marks(&own.labels);
        own.labels = [texts, marks].concat();
    }
}

/// Whether the other record has a value, and this one has another or none.
fn differs<T: PartialEq>(own: &Option<T>, theirs: &Option<T>) -> bool {
    theirs.is_some() && own != theirs
}

fn is_annotation(name: &str) -> bool {
    MOVE_JUDGEMENTS.contains(&name)
        || POSITION_JUDGEMENTS.contains(&name)
        || DRAWINGS.contains(&name)
}

/// Whether a node already says something in this property's place. It may have any number of
/// drawings.
fn contradicts(name: &str, own: &Properties) -> bool {
    let judges_move = |name: &str| MOVE_JUDGEMENTS.contains(&name);
    let is_rival = |other: &str| other == name || (judges_move(other) && judges_move(name));
    !DRAWINGS.contains(&name) && own.iter().any(|(other, _)| is_rival(other))
}

/// A property's value for the turned board. None if Wuzi cannot tell whether it names points.
fn turned_value(name: &str, value: &str, turn: Turn, size: Size) -> Option<String> {
    if turn == Turn::default() {
        return Some(value.to_owned());
    }
    if !DRAWINGS.contains(&name) {
        return is_annotation(name).then(|| value.to_owned());
    }
    let mut ends = Vec::new();
    for end in value.split(':') {
        let point = sgf::point(end, size).filter(|&point| size.contains(point))?;
        ends.push(sgf::point_letters(turn.point(size, point)));
    }
    Some(ends.join(":"))
}

/// Notes what the other record says of its game as a whole, where this one says otherwise.
fn note_other_heading(record: &Record, other: &Record, left_out: &mut LeftOut) {
    let text_differs = |own: &str, theirs: &str| !theirs.is_empty() && own != theirs;
    let (own, theirs) = (&record.info, &other.info);
    for color in Color::BOTH {
        let name = theirs.players[color].export_name();
        left_out.add(Loss::Names, text_differs(&own.players[color].export_name(), &name));
    }
    left_out.add(Loss::Heading, text_differs(&own.title, &theirs.title));
    left_out.add(Loss::Heading, text_differs(&own.date, &theirs.date));
    left_out.add(Loss::Result, differs(&own.ending, &theirs.ending));
    let opening = other.whole_opening();
    left_out.add(Loss::Opening, opening != Opening::default() && opening != record.whole_opening());
    let is_lacking = |detail: (&str, &str)| record.details().iter().all(|own| own != detail);
    let mut details = carried_by_root(other).filter(|(name, _)| !is_annotation(name));
    left_out.add(Loss::Details, details.any(is_lacking));
}
