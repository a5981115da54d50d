//! What a search is asked, and what it answers.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use wuzi_rules::Point;

use crate::budget::Limits;
use crate::score::Score;

/// What to search for.
#[derive(Clone, Debug)]
pub struct Query {
    pub(super) limits: Limits,
    pub(super) lines: usize,
    /// The moves to choose among, or `None` for all that are worth searching.
    pub(super) moves: Option<Vec<Point>>,
    pub(super) blocked: HashSet<Point>,
    pub(super) ending: Ending,
    pub(super) blocks_when_lost: bool,
    pub(super) min_line_length: usize,
    /// The largest random bonus for a root move, in points.
    pub(super) noise: i32,
    /// The seed that draws those bonuses.
    pub(super) seed: u64,
}

/// Whether a search may end before it meets its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The search goes on until it meets a limit or knows the result.
    AtLimits,
    /// The search also ends once the move is forced or wins at once.
    WhenObvious,
    /// The search also ends once the time manager finds that the move has had its share of the time.
    Paced,
}

impl Query {
    /// Asks for the one best move, within these limits.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            lines: 1,
            moves: None,
            blocked: HashSet::new(),
            ending: Ending::AtLimits,
            blocks_when_lost: false,
            min_line_length: 0,
            noise: 0,
            seed: 0,
        }
    }

    /// Asks for a move as a player does, who answers early when the move is forced or has settled.
    ///
    /// Under a limit of nodes the time is not paced, so that a slow machine plays the same move.
    pub(crate) fn for_player(limits: Limits) -> Self {
        let ending = if limits.nodes.is_some() { Ending::WhenObvious } else { Ending::Paced };
        Self { ending, ..Self::new(limits) }
    }

    /// Asks for the best so many moves.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Chooses among these moves alone. Any that is illegal is left out.
    pub fn among(self, moves: impl IntoIterator<Item = Point>) -> Self {
        Self { moves: Some(moves.into_iter().collect()), ..self }
    }

    /// Chooses none of these points, unless no other is legal. Later moves may still go there.
    pub fn avoiding(self, blocked: &HashSet<Point>) -> Self {
        Self { blocked: blocked.clone(), ..self }
    }

    /// Where every move loses, chooses one that blocks a four or an open three, unless another move
    /// holds out longer.
    pub fn blocking_when_lost(self) -> Self {
        Self { blocks_when_lost: true, ..self }
    }

    /// Asks for variations of at least so many moves, or up to the end of the game.
    ///
    /// A shorter one is continued by further searches, each of which has the whole limits again.
    pub fn min_line_length(self, moves: usize) -> Self {
        Self { min_line_length: moves, ..self }
    }

    /// Favours each move by a random amount up to this many points.
    pub(crate) fn noise(self, points: i32, seed: u64) -> Self {
        Self { noise: points, seed, ..self }
    }
}

/// A move, and what the search expects to follow: its principal variation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// The score for the side to move at the root.
    pub score: Score,
    /// The move itself and those that follow, so the list is never empty. A winning line may end
    /// before the five.
    pub moves: Vec<Point>,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The number of iterations that were completed.
    pub depth: u32,
    /// The number of positions visited.
    pub nodes: u64,
    /// The variations, the best first. There are none only if the game is over or no move asked
    /// about is legal.
    pub lines: Vec<Variation>,
}
