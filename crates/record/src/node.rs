//! A node of the game tree: its move, its notes, and its links. A library has millions.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, IllegalMove, Move, Point};

use super::MoveReview;
use super::sgf::Properties;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The starting position. It has no move, but may have set-up stones and a comment.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    pub fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// Its place among its record's nodes.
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
    pub(super) fn is_empty(&self) -> bool {
        *self == NOTHING.notes
    }

    /// Adds to the comment, on a new line.
    pub(super) fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }
}

/// A node's notes, and what its file said of it that Wuzi has no field for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Contents {
    pub notes: Notes,
    pub properties: Properties,
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        self.properties.is_empty() && self.notes.is_empty()
    }

    /// Most nodes have no contents, and take no room for them.
    pub fn shared(self) -> Option<Arc<Self>> {
        (!self.is_empty()).then(|| Arc::new(self))
    }

    /// About how many bytes of memory they take, once they are shared.
    pub fn weight(&self) -> usize {
        const ALLOCATION: usize = 32;
        let Notes { comment, setup, labels, review, .. } = &self.notes;
        let texts = labels.iter().map(|(_, text)| text.len() + 3 * ALLOCATION).sum::<usize>();
        let points =
            review.iter().map(|it| it.missed_win.len() + it.refutation.len()).sum::<usize>();
        let own = size_of::<Self>() + 3 * ALLOCATION;
        own + comment.len() + self.properties.as_str().len() + texts + 4 * (setup.len() + points)
    }
}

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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Node {
    played: Played,
    /// Set where the rule is not certain: the move is played even if that rule has ended the game.
    pub(super) outlasts_end: bool,
    /// Shared between copies, and between nodes that say the same.
    pub(super) contents: Option<Arc<Contents>>,
    pub(super) parent: Option<NodeId>,
    pub(super) last_child: Option<NodeId>,
    /// Siblings form a ring: after the last comes the first. None for a node that is not its
    /// parent's child, because it has been deleted or was only passed through.
    pub(super) next: Option<NodeId>,
}

impl Node {
    pub(super) fn new(played: Option<Move>) -> Self {
        let played = match played {
            None => Played::Nothing,
            Some(Move { color, point: None }) => Played::Pass(color),
            Some(Move { color, point: Some(point) }) => Played::Stone(color, point),
        };
        Self { played, ..Self::default() }
    }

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

    pub(super) fn contents(&self) -> &Contents {
        self.contents.as_deref().unwrap_or(&NOTHING)
    }

    /// Whether its file or a review calls its move bad.
    pub fn is_marked_bad(&self) -> bool {
        let Contents { notes, properties } = self.contents();
        let is_mistake = notes.review.as_ref().is_some_and(|it| it.label >= super::Label::Mistake);
        is_mistake || properties.text("BM").is_some()
    }

    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// Plays this node on the position before it. A foul is played, and loses.
    ///
    /// Set-up stones start the game afresh from the edited position, with no moves to undo.
    pub fn apply(&self, game: &mut Game) -> Result<(), IllegalMove> {
        self.set_up(game)?;
        let Some(played) = self.played() else { return Ok(()) };
        let to_move = game.to_move();
        game.set_to_move(played.color);
        let result = match played.point {
            point if self.outlasts_end => game.play_on(point),
            Some(point) => game.play_strictly(point),
            None => game.pass(),
        };
        result.inspect_err(|_| game.set_to_move(to_move))
    }

    /// All of [`Node::apply`] but the move.
    pub(super) fn set_up(&self, game: &mut Game) -> Result<(), IllegalMove> {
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
