//! A node of the game tree: its move, its notes, and its links. A library has millions.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, IllegalMoveError, Move, Point};

use crate::formats::sgf::Properties;
use crate::{Label, MoveReview};

/// Identifies a node within its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The starting position. It has no move, but may have set-up stones and a comment.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// Returns the id of the node with this index.
    pub fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// Returns the node's index among its record's nodes.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Everything on a node but its move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    pub(crate) fn is_empty(&self) -> bool {
        *self == NOTHING.notes
    }

    /// Adds to the comment, on a new line.
    pub(crate) fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }
}

/// A node's notes, and what its file said of it that Wuzi has no field for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contents {
    pub notes: Notes,
    pub properties: Properties,
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        self.properties.is_empty() && self.notes.is_empty()
    }

    /// Wraps the contents for a node to hold, or returns `None` if they are empty, so that most
    /// nodes take no room for them.
    pub fn shared(self) -> Option<Arc<Self>> {
        (!self.is_empty()).then(|| Arc::new(self))
    }

    /// Estimates the bytes of memory that the contents take, once they are shared.
    pub fn weight(&self) -> usize {
        const ALLOCATION: usize = 32;
        let Notes { comment, setup, labels, review, .. } = &self.notes;
        let texts = labels.iter().map(|(_, text)| text.len() + 3 * ALLOCATION).sum::<usize>();
        let points =
            review.as_ref().map_or(0, |review| review.missed_win.len() + review.refutation.len());
        let own = size_of::<Self>() + 3 * ALLOCATION;
        own + comment.len() + self.properties.as_str().len() + texts + 4 * (setup.len() + points)
    }
}

/// The contents of a node that has none.
static NOTHING: Contents = Contents {
    notes: Notes {
        comment: String::new(),
        setup: Vec::new(),
        to_move: None,
        labels: Vec::new(),
        spent: None,
        time_left: None,
        review: None,
    },
    properties: Properties::NONE,
};

/// An optional [`Move`], in three bytes.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Played {
    #[default]
    Nothing,
    Pass(Color),
    Stone(Color, Point),
}

/// A node of the game tree. It has at most one move, and may have notes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Node {
    played: Played,
    /// The move is played even if the game is over. This is set where the rule is not certain.
    pub(crate) outlasts_end: bool,
    /// The notes and properties, which are shared between copies and between nodes that say the
    /// same.
    pub(crate) contents: Option<Arc<Contents>>,
    pub(crate) parent: Option<NodeId>,
    pub(crate) last_child: Option<NodeId>,
    /// The next sibling. Siblings form a ring: after the last comes the first. It is `None` for a
    /// loose node, which is not among its parent's children because it was deleted or only tried
    /// out.
    pub(crate) next: Option<NodeId>,
}

impl Node {
    pub(crate) fn new(played: Option<Move>) -> Self {
        let played = match played {
            None => Played::Nothing,
            Some(Move { color, point: None }) => Played::Pass(color),
            Some(Move { color, point: Some(point) }) => Played::Stone(color, point),
        };
        Self { played, ..Self::default() }
    }

    /// Returns the node's move, if it has one.
    pub fn played(&self) -> Option<Move> {
        match self.played {
            Played::Nothing => None,
            Played::Pass(color) => Some(Move { color, point: None }),
            Played::Stone(color, point) => Some(Move { color, point: Some(point) }),
        }
    }

    pub fn notes(&self) -> &Notes {
        &self.contents().notes
    }

    pub(crate) fn contents(&self) -> &Contents {
        self.contents.as_deref().unwrap_or(&NOTHING)
    }

    /// Returns whether the node's file or a review calls its move bad.
    pub fn is_marked_bad(&self) -> bool {
        let Contents { notes, properties } = self.contents();
        let is_mistake = notes.review.as_ref().is_some_and(|review| review.label >= Label::Mistake);
        is_mistake || properties.text("BM").is_some()
    }

    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// Plays this node on the position before it. A foul is played, and loses.
    ///
    /// Set-up stones start the game afresh from the edited position, with no moves to undo.
    pub fn apply(&self, game: &mut Game) -> Result<(), IllegalMoveError> {
        self.set_up(game)?;
        let Some(played) = self.played() else { return Ok(()) };
        let to_move = game.to_move();
        game.set_to_move(played.color);
        let result = match played.point {
            point if self.outlasts_end => game.play_past_end(point),
            Some(point) => game.play_strictly(point),
            None => game.pass(),
        };
        result.inspect_err(|_| game.set_to_move(to_move))
    }

    /// Applies the node's set-up stones and side to move, but not its move.
    pub(crate) fn set_up(&self, game: &mut Game) -> Result<(), IllegalMoveError> {
        let notes = self.notes();
        if !notes.setup.is_empty() {
            let mut stones: BTreeMap<Point, Option<Color>> =
                game.stones().map(|(point, color)| (point, Some(color))).collect();
            stones.extend(notes.setup.iter().copied());
            let stones = stones.into_iter().filter_map(|(point, color)| Some((point, color?)));
            *game = Game::with_setup(game.rules(), stones, game.to_move())?;
        }
        if let Some(color) = notes.to_move {
            game.set_to_move(color);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_node_takes_no_more_than_24_bytes() {
        assert!(size_of::<super::Node>() <= 24);
    }
}
