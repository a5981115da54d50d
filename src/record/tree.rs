//! The game tree. Nodes lie in one vector, so nothing recurses on a record's depth.

use std::iter::successors;
use std::time::Duration;

use super::{Info, MoveReview};
use crate::rules::{Color, Game, IllegalMove, Move, Point, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The starting position. It has no move, but may have set-up stones and a comment.
    pub const ROOT: Self = Self(0);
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
    notes: Option<Box<Notes>>,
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
        &self.nodes[id.0 as usize]
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.node_mut(id).notes.get_or_insert_default()
    }

    /// Adds a last child. Its legality is the caller's to check.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { played, parent: Some(parent), ..Node::default() });
        match self.node_mut(parent).last_child.replace(id) {
            Some(elder) => self.node_mut(elder).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        id
    }

    /// Removes the node that was added last, which is always a leaf. The root stays.
    pub fn pop(&mut self) -> Option<Node> {
        let parent = self.nodes.last()?.parent?;
        let id = NodeId(self.nodes.len() as u32 - 1);
        let elder = self.children(parent).take_while(|&child| child != id).last();
        self.node_mut(parent).last_child = elder;
        match elder {
            Some(elder) => self.node_mut(elder).next_sibling = None,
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

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
