//! A move, the reasons to refuse one, and the outcome that one can bring.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Color, Foul, Line, Point};

/// A stone placed or, with no point, a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub color: Color,
    pub point: Option<Point>,
}

/// How a game ended on the board, as opposed to by resignation, agreement or time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won {
        winner: Color,
        line: Line,
    },
    /// Black played a foul, and White wins.
    Fouled {
        point: Point,
        foul: Foul,
    },
    /// The board is full, or both sides of a renju game have passed.
    Drawn,
}

impl Outcome {
    /// Returns the winner, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Fouled { .. } => Some(Color::White),
            Self::Drawn => None,
        }
    }
}

/// The reason why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum IllegalMoveError {
    GameOver,
    OffBoard,
    Occupied,
    Forbidden(Foul),
}
