//! The game tree. Nodes lie in one vector, so nothing recurses on a record's depth.

use std::iter::successors;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, Move, Opening, OpeningRule, Point, Rule, Rules, Swap2};

use super::node::Contents;
use super::sgf::Properties;
use super::{Encoding, Ending, EndingReason, Info, Node, NodeId, Notes};

const MOST_LINES_OF_GAME: usize = 4;

/// A step of [`Record::walk`].
#[derive(Clone, Copy)]
pub(super) enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

/// How a record came by its rule. Only a stated rule makes a move illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleSource {
    Stated,
    /// It goes with the kind of file, or the player chose it after the file was read.
    Assumed,
    /// It is shown as a guess, and is not written out as the rule.
    Guessed,
}

/// One game, with its variations. The main line is the first child at each branch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    rules: Rules,
    rule_source: RuleSource,
    pub info: Info,
    pub opening: Opening,
    /// The encoding that a library written from this record should have: that of its file.
    #[serde(skip)]
    pub(super) encoding: Option<Encoding>,
    /// Copies share them until one changes.
    nodes: Arc<Vec<Node>>,
    /// Every node is in the tree, and siblings lie in their order. Editing ends that.
    is_tidy: bool,
}

impl Record {
    pub fn new(rules: Rules) -> Self {
        Self::with_source(rules, RuleSource::Stated)
    }

    pub(super) fn with_source(rules: Rules, rule_source: RuleSource) -> Self {
        let (info, opening, nodes) = (Info::default(), Opening::default(), vec![Node::default()]);
        Self {
            rules,
            rule_source,
            info,
            opening,
            encoding: None,
            nodes: nodes.into(),
            is_tidy: true,
        }
    }

    /// The same tree, for a file that gives its rules after its nodes.
    pub(super) fn under(mut self, rules: Rules, rule_source: RuleSource) -> Self {
        for node in Arc::make_mut(&mut self.nodes) {
            node.outlasts_end = rule_source != RuleSource::Stated;
        }
        Self { rules, rule_source, ..self }
    }

    /// A record with the set-up stones and the moves of a game.
    pub fn from_game(game: &Game) -> Self {
        let goes_on = game.moves_to_end().len() < game.moves().len();
        let source = if goes_on { RuleSource::Assumed } else { RuleSource::Stated };
        let mut record = Self::with_source(game.rules(), source);
        let first = game.moves().first().map_or(game.to_move(), |played| played.color);
        if !game.setup().is_empty() || first != Color::Black {
            let notes = record.notes_mut(NodeId::ROOT);
            notes.setup = game.setup().iter().map(|&(point, color)| (point, Some(color))).collect();
            notes.to_move = Some(first);
        }
        game.moves().iter().fold(NodeId::ROOT, |at, &played| record.add(at, Some(played)));
        record
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rule_source(&self) -> RuleSource {
        self.rule_source
    }

    /// Puts another rule in place of one that was not stated, if it fits the board. No move is lost.
    pub fn set_rule(&mut self, rule: Rule, source: RuleSource) {
        let rules = Rules::new(self.rules.size(), self.rules.line(), rule);
        if let (Ok(rules), false) = (rules, self.rule_source == RuleSource::Stated) {
            (self.rules, self.rule_source) = (rules, source);
        }
    }

    /// For a game that is played on, which must have a rule.
    pub fn with_rule_stated(self) -> Self {
        let rules = self.rules;
        self.under(rules, RuleSource::Stated)
    }

    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.info.swap2.map(|_| OpeningRule::Swap2).or(self.opening.rule)
    }

    /// Swap2 is kept in `info`, where programs and version 1 files have it. This has any rule.
    pub fn whole_opening(&self) -> Opening {
        let own = || Opening { offers: self.offers(), ..self.opening.clone() };
        self.info.swap2.map_or_else(own, Swap2::opening)
    }

    pub fn set_opening(&mut self, opening: Opening) {
        if opening.offers != self.offers() {
            // The file's own list of them is carried along, and would be written in their place.
            let has_list = |&id: &NodeId| self.node(id).contents().properties.has_offers();
            for id in self.line_from(NodeId::ROOT).filter(has_list).collect::<Vec<_>>() {
                self.contents_mut(id).properties.remove_offers();
            }
        }
        self.info.swap2 = Swap2::of(&opening);
        self.opening = if self.info.swap2.is_some() { Opening::default() } else { opening };
    }

    /// Every fifth move that was offered, with the one that was played.
    pub fn offers(&self) -> Vec<Point> {
        let mut offers = self.opening.offers.clone();
        let played = self.main_moves().nth(4).and_then(|fifth| fifth.point);
        offers.extend(played.filter(|point| !offers.is_empty() && !offers.contains(point)));
        offers
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn has_node(&self, id: NodeId) -> bool {
        id.index() < self.nodes.len()
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.contents_mut(id).notes
    }

    /// Adds a last child. Its legality is the caller's to check.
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

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// This node, its first child, and so on to a leaf.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&at| self.first_child(at))
    }

    /// The last node of the main line.
    pub fn main_end(&self) -> NodeId {
        self.line_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The nodes from the root to this one, both included.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&at| self.node(at).parent).collect();
        path.reverse();
        path
    }

    /// The number of lines: one for a game with no variations.
    pub fn leaf_count(&self) -> usize {
        let is_leaf = |node: &&Node| node.last_child.is_none();
        match self.is_tidy {
            true => self.nodes.iter().filter(is_leaf).count(),
            false => self.entered().map(|id| self.node(id)).filter(is_leaf).count(),
        }
    }

    /// Whether it is a tree of openings, and not a game with notes: it has many lines, and names
    /// no player and no result.
    pub fn is_library(&self) -> bool {
        let is_named = |color| !self.info.players[color].export_name().is_empty();
        let is_game = Color::BOTH.into_iter().any(is_named) || self.info.ending.is_some();
        !is_game && self.leaf_count() > MOST_LINES_OF_GAME
    }

    /// The position after a node, or after the last legal node on the way to it.
    pub fn game_at(&self, id: NodeId) -> Game {
        let mut game = Game::new(self.rules);
        for at in self.path_to(id) {
            if self.node(at).apply(&mut game).is_err() {
                break;
            }
        }
        game
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Game {
        self.game_at(self.main_end())
    }

    /// How the game ended, as the record states or else as the board shows. None if it goes on.
    pub fn result(&self) -> Option<Ending> {
        self.info.ending.or_else(|| {
            let winner = self.final_position().verdict()?.winner();
            Some(Ending { winner, reason: EndingReason::Unstated })
        })
    }

    /// The moves of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.line_from(NodeId::ROOT).filter_map(|id| self.node(id).played())
    }

    /// Every node of a [tidy](Record::tidy) record: a parent before its children.
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// What the file said of the whole game that Wuzi has no field for.
    pub(super) fn details(&self) -> &Properties {
        &self.node(NodeId::ROOT).contents().properties
    }

    /// Keeps a detail of the game under its name in SGF, unless it is empty.
    pub(super) fn add_detail(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.contents_mut(NodeId::ROOT).properties.add_text(name, text);
        }
    }

    /// Keeps a field that SGF has no property for as `TAG[key:value]`, unless it is empty.
    pub(super) fn add_tag(&mut self, key: &str, value: &str) {
        if !value.is_empty() {
            self.add_detail("TAG", &format!("{key}:{value}"));
        }
    }

    pub(super) fn contents_mut(&mut self, id: NodeId) -> &mut Contents {
        Arc::make_mut(self.node_mut(id).contents.get_or_insert_default())
    }

    pub(super) fn fill(&mut self, id: NodeId, contents: Option<Arc<Contents>>) {
        self.node_mut(id).contents = contents;
    }

    /// Adds a last child with its contents.
    pub(super) fn add_filled(
        &mut self,
        parent: NodeId,
        played: Option<Move>,
        contents: Option<Arc<Contents>>,
    ) -> NodeId {
        let nodes = Arc::make_mut(&mut self.nodes);
        let (id, mut node) = (NodeId::at(nodes.len()), Node::new(played));
        (node.contents, node.outlasts_end) = (contents, self.rule_source != RuleSource::Stated);
        nodes.push(node);
        link(nodes, parent, id);
        id
    }

    /// Gives back the room that was kept for more nodes.
    pub(super) fn shrink(&mut self) {
        Arc::make_mut(&mut self.nodes).shrink_to_fit();
    }

    /// Whether a node is one of several children.
    pub(super) fn has_siblings(&self, id: NodeId) -> bool {
        self.node(id).next.is_some_and(|next| next != id)
    }

    pub(super) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        let Node { parent, next, .. } = *self.node(id);
        next.filter(|_| parent.is_some_and(|parent| self.node(parent).last_child != Some(id)))
    }

    /// The whole tree, depth first: the main line is entered before anything is left.
    pub(super) fn walk(&self) -> impl Iterator<Item = Visit> {
        successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(id) => Some(self.first_child(id).map_or(Visit::Leave(id), Visit::Enter)),
            Visit::Leave(id) => {
                self.next_sibling(id).map(Visit::Enter).or(self.node(id).parent.map(Visit::Leave))
            }
        })
    }

    /// Lists the nodes that are in the tree.
    pub fn entered(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|visit| if let Visit::Enter(id) = visit { Some(id) } else { None })
    }

    /// The same record with only the nodes that are in its tree, as a file has them.
    pub(super) fn tidy(&self) -> Self {
        if self.is_tidy {
            return self.clone();
        }
        let (mut nodes, mut parents) = (Vec::new(), Vec::new());
        for visit in self.walk() {
            let Visit::Enter(old) = visit else {
                parents.pop();
                continue;
            };
            let (id, mut node) = (NodeId::at(nodes.len()), self.node(old).clone());
            node.last_child = None;
            nodes.push(node);
            parents.last().into_iter().for_each(|&parent| link(&mut nodes, parent, id));
            parents.push(id);
        }
        Self { nodes: nodes.into(), is_tidy: true, ..self.clone() }
    }

    /// Adds a node that follows from another without being its child, so that it is in no file.
    pub fn add_loose(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let mut node = Node::new(played);
        (node.parent, node.outlasts_end) = (Some(parent), self.rule_source != RuleSource::Stated);
        Arc::make_mut(&mut self.nodes).push(node);
        self.is_tidy = false;
        NodeId::at(self.nodes.len() - 1)
    }

    /// Whether a node is its parent's child, or the root.
    pub fn is_linked(&self, id: NodeId) -> bool {
        self.node(id).next.is_some() || id == NodeId::ROOT
    }

    /// Whether the children lead from the root to this node.
    pub fn is_in_tree(&self, id: NodeId) -> bool {
        successors(Some(id), |&at| self.node(at).parent).all(|at| self.is_linked(at))
    }

    /// Gives a node these of the nodes that follow from it as its children. The others keep their ids.
    pub(super) fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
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
    pub(super) fn cut(&mut self, cuts: &[NodeId]) {
        // The nodes move down in their own vector: there may be no room for a second one.
        let nodes = Arc::make_mut(&mut self.nodes);
        nodes[0].last_child = None;
        let (mut new_ids, mut count) = (vec![Some(NodeId::ROOT)], 1);
        for index in 1..nodes.len() {
            let (id, mut node) = (NodeId::at(index), std::mem::take(&mut nodes[index]));
            let parent = node.parent.and_then(|parent| new_ids[parent.index()]);
            let (is_cut, new) = (cuts.binary_search(&id).is_ok(), NodeId::at(count));
            new_ids.push(parent.filter(|_| !is_cut).map(|_| new));
            let Some(parent) = parent.filter(|_| !is_cut || node.next != Some(id)) else {
                continue;
            };
            if is_cut {
                node = Node::default();
            }
            nodes[count] = node;
            link(nodes, parent, new);
            count += 1;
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
    (node.parent, node.last_child, node.next) = (Some(parent), None, first);
}

/// Records are equal if their rules, `info`, moves and notes are, in whatever order their nodes
/// were added.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn contents(record: &Record) -> impl Iterator<Item = Option<(Option<Move>, &Notes)>> {
            record.walk().map(|visit| match visit {
                Visit::Enter(id) => Some((record.node(id).played(), record.node(id).notes())),
                Visit::Leave(_) => None,
            })
        }
        self.rules == other.rules && self.info == other.info && contents(self).eq(contents(other))
    }
}
