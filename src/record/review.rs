//! What a review found, as stored with each move.

use serde::{Deserialize, Serialize};

use crate::rules::{Color, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveReview {
    pub label: Label,
    /// From 0 to 1, after the move.
    pub black_chance: f32,
    pub best: Point,
    /// A proved win that the mover had and let go, starting with the mover's stone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed_win: Vec<Point>,
    /// How a bad move is punished, starting with the opponent's stone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refutation: Vec<Point>,
    /// The solver proved that the refutation wins against every defence.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forced: bool,
    /// This is the move that lost the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub turning_point: bool,
}

impl MoveReview {
    /// Whether the move is good only in that its player had nothing left to lose.
    pub(crate) fn was_already_lost(&self, mover: Color) -> bool {
        self.label == Label::Good && self.is_lost_for(mover)
    }

    pub(crate) fn is_lost_for(&self, color: Color) -> bool {
        self.chance_of(color) == 0.0
    }

    /// After the move.
    pub(crate) fn chance_of(&self, color: Color) -> f32 {
        if color == Color::Black { self.black_chance } else { 1.0 - self.black_chance }
    }
}
