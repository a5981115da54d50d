//! What a review found, as stored with each move.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Decision, Point};

/// A review's grade for a move, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveReview {
    pub label: Label,
    /// Black's chance of winning after the move, from 0 to 1.
    pub black_chance: f32,
    /// The move that the engine would have played.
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
    /// The time ran out before the move was judged, so its label and its chance say nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undecided: bool,
    /// If the move is an error, this says why `best` is not known to hold the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
    /// The steps of an opening rule that placed this stone, and the decisions that followed it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<StepReview>,
}

/// Why the move that a review offers in place of an error is not known to hold the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubt {
    /// The solver had no time to rule out a forced win after it.
    Unproved,
    /// Every move loses, and this one only holds out longer.
    Lost,
}

/// The review of one step of an opening rule. The record's opening says what the step was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepReview {
    pub label: Label,
    /// The chances that the step cost the player who took it, from 0 to 1.
    pub loss: f32,
    /// A better stone, a better offer to keep, or the worst of a set of offers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub point: Option<Point>,
    /// A better choice or count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub better: Option<Decision>,
    /// This is the step that lost the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub turning_point: bool,
    /// The step was not judged: the time ran out, or the record does not say what was done.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undecided: bool,
}

impl MoveReview {
    /// Makes a review with no lines and no flags.
    pub fn new(label: Label, black_chance: f32, best: Point) -> Self {
        Self {
            label,
            black_chance,
            best,
            missed_win: Vec::new(),
            refutation: Vec::new(),
            forced: false,
            turning_point: false,
            undecided: false,
            doubt: None,
            steps: Vec::new(),
        }
    }

    /// Returns whether the game was lost by this move, or by a step of the opening that is listed
    /// with it.
    pub fn has_turning_point(&self) -> bool {
        self.turning_point || self.steps.iter().any(|step| step.turning_point)
    }

    /// Returns whether the review has a field that came with version 3 of the `.wuzi` format.
    pub(crate) fn needs_version_3(&self) -> bool {
        self.undecided || self.doubt.is_some() || !self.steps.is_empty()
    }

    /// Returns whether the move is good only in that its player had nothing left to lose.
    pub fn was_already_lost(&self, mover: Color) -> bool {
        self.label == Label::Good
            && !self.undecided
            && self.steps.is_empty()
            && self.is_lost_for(mover)
    }

    /// Returns whether a side has no chance left after the move.
    pub fn is_lost_for(&self, color: Color) -> bool {
        self.chance_of(color) == 0.0
    }

    /// Returns a side's chance of winning after the move, from 0 to 1.
    pub fn chance_of(&self, color: Color) -> f32 {
        if color == Color::Black { self.black_chance } else { 1.0 - self.black_chance }
    }
}
