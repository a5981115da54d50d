//! The game tree. Nodes lie in one vector, so nothing recurses on a record's depth.

use std::iter::successors;
use std::sync::Arc;
use std::time::Duration;

use super::{Ending, EndingReason, Info, MoveReview};
use crate::rules::{Color, Game, IllegalMove, Move, Point, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The starting position. It has no move, but may have set-up stones and a comment.
    pub const ROOT: Self = Self(0);

    /// Its place in [`Record::nodes`].
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A step of [`Record::walk`].
#[derive(Clone, Copy)]
pub(super) enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

/// Everything on a node but its move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    pub comment: String,
    /// Stones put down or, with no colour, taken off, before the node's move.
    pub setup: Vec<(Point, Option<Color>)>,
    /// The side to move after the set-up.
    pub to_move: Option<Color>,
    /// Short texts drawn on the board.
    pub labels: Vec<(Point, String)>,
    /// The time that the move took.
    pub spent: Option<Duration>,
    /// The mover's clock after the move.
    pub time_left: Option<Duration>,
    pub review: Option<MoveReview>,
}

impl Notes {
    pub(super) fn is_empty(&self) -> bool {
        *self == NO_NOTES
    }

    /// Adds to the comment, on a new line.
    pub(super) fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }

    /// Most nodes have no notes, and take no room for them.
    pub(super) fn shared(self) -> Option<Arc<Self>> {
        (!self.is_empty()).then(|| Arc::new(self))
    }
}

static NO_NOTES: Notes = Notes {
    comment: String::new(),
    setup: Vec::new(),
    to_move: None,
    labels: Vec::new(),
    spent: None,
    time_left: None,
    review: None,
};

#[derive(Clone, Debug, Default)]
pub struct Node {
    played: Option<Move>,
    /// Shared between copies, so that a copy of a long game is one allocation.
    notes: Option<Arc<Notes>>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl Node {
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    pub fn notes(&self) -> &Notes {
        self.notes.as_deref().unwrap_or(&NO_NOTES)
    }

    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// Plays this node on the position before it. A foul is played, and loses.
    ///
    /// Set-up stones start the game afresh from the edited position, with no moves to undo.
    pub fn apply(&self, game: &mut Game) -> Result<(), IllegalMove> {
        let notes = self.notes();
        if !notes.setup.is_empty() {
            let mut stones: std::collections::BTreeMap<Point, Option<Color>> =
                game.stones().map(|(point, color)| (point, Some(color))).collect();
            stones.extend(notes.setup.iter().copied());
            let stones = stones.into_iter().filter_map(|(point, color)| Some((point, color?)));
            *game = Game::with_setup(game.rules(), stones, game.to_move())?;
        }
        if let Some(color) = notes.to_move {
            game.set_to_move(color);
        }
        let Some(played) = self.played else { return Ok(()) };
        let to_move = game.to_move();
        game.set_to_move(played.color);
        let result = match played.point {
            Some(point) => game.play_strictly(point),
            None => game.pass(),
        };
        result.inspect_err(|_| game.set_to_move(to_move))
    }
}

/// One game, with its variations. The main line is the first child at each branch.
#[derive(Clone, Debug)]
pub struct Record {
    rules: Rules,
    pub info: Info,
    nodes: Vec<Node>,
}

impl Record {
    pub fn new(rules: Rules) -> Self {
        Self { rules, info: Info::default(), nodes: vec![Node::default()] }
    }

    /// A record with the set-up stones and the moves of a game.
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self::new(game.rules());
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

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        Arc::make_mut(self.node_mut(id).notes.get_or_insert_default())
    }

    /// Adds a last child. Its legality is the caller's to check.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { played, parent: Some(parent), ..Node::default() });
        match self.node_mut(parent).last_child.replace(id) {
            Some(previous) => self.node_mut(previous).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        id
    }

    /// Removes the node that was added last, which is always a leaf. The root stays.
    pub fn pop(&mut self) -> Option<Node> {
        let parent = self.nodes.last()?.parent?;
        let id = NodeId(self.nodes.len() as u32 - 1);
        let previous = self.children(parent).take_while(|&child| child != id).last();
        self.node_mut(parent).last_child = previous;
        match previous {
            Some(previous) => self.node_mut(previous).next_sibling = None,
            None => self.node_mut(parent).first_child = None,
        }
        self.nodes.pop()
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(id).first_child, |&child| self.node(child).next_sibling)
    }

    /// This node, its first child, and so on to a leaf.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&at| self.node(at).first_child)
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
        self.nodes.iter().filter(|node| node.first_child.is_none()).count()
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
            let winner = self.final_position().outcome()?.winner();
            Some(Ending { winner, reason: EndingReason::Unstated })
        })
    }

    /// The moves of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.line_from(NodeId::ROOT).filter_map(|id| self.node(id).played)
    }

    /// Every node, in the order in which they were added: a parent before its children.
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Adds a last child with its notes.
    pub(super) fn add_noted(
        &mut self,
        parent: NodeId,
        played: Option<Move>,
        notes: Notes,
    ) -> NodeId {
        let id = self.add(parent, played);
        self.node_mut(id).notes = notes.shared();
        id
    }

    /// Whether a node is one of several children.
    pub(super) fn has_siblings(&self, id: NodeId) -> bool {
        let parent = self.node(id).parent.map(|parent| self.node(parent));
        parent.is_some_and(|parent| parent.first_child != parent.last_child)
    }

    /// The whole tree, depth first: the main line is entered before anything is left.
    pub(super) fn walk(&self) -> impl Iterator<Item = Visit> {
        successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(id) => {
                Some(self.node(id).first_child.map_or(Visit::Leave(id), Visit::Enter))
            }
            Visit::Leave(id) => {
                let node = self.node(id);
                node.next_sibling.map(Visit::Enter).or(node.parent.map(Visit::Leave))
            }
        })
    }

    /// Removes these nodes, given in order, with all that follows them. One of several children
    /// leaves an empty node behind, so that no variation moves up to be the main line.
    pub(super) fn cut(&mut self, cuts: &[NodeId]) {
        let mut kept = Self::new(self.rules);
        kept.nodes[0].notes = self.nodes[0].notes.take();
        let mut new_ids = vec![Some(NodeId::ROOT)];
        for id in (1..self.nodes.len() as u32).map(NodeId) {
            let parent = self.node(id).parent.and_then(|parent| new_ids[parent.index()]);
            new_ids.push(parent.and_then(|parent| {
                if cuts.binary_search(&id).is_ok() {
                    if self.has_siblings(id) {
                        kept.add(parent, None);
                    }
                    return None;
                }
                let new = kept.add(parent, self.node(id).played);
                kept.node_mut(new).notes = self.node_mut(id).notes.take();
                Some(new)
            }));
        }
        self.nodes = kept.nodes;
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }
}

/// Records are equal if they say the same, in whatever order their nodes were added.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn contents(record: &Record) -> impl Iterator<Item = Option<(Option<Move>, &Notes)>> {
            record.walk().map(|visit| match visit {
                Visit::Enter(id) => Some((record.node(id).played, record.node(id).notes())),
                Visit::Leave(_) => None,
            })
        }
        self.rules == other.rules && self.info == other.info && contents(self).eq(contents(other))
    }
}
