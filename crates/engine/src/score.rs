//! How good a position is for the side to move.

use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// An estimate on a scale of log odds, or a win or loss that the search has found.
///
/// The search prunes, so a win here is all but certain and not proved: the solver proves.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Score(pub(crate) i32);

/// The score of a line completed at the root. Each ply until then takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Scores of at least this size are wins or losses.
pub(crate) const DECISIVE: i32 = 29_000;
/// This is beyond every score.
pub(crate) const INFINITE: i32 = WIN + 1;
/// No evaluation is larger than this.
pub(crate) const MAX_EVALUATION: i32 = 6000;
/// This many points are one unit of log odds, as the evaluation is fitted.
pub(crate) const SCALE: i32 = 200;

/// Returns the score of winning with the move that makes this many plies from the root.
pub(crate) fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

impl Score {
    /// The score of a position that favours neither side.
    pub const EVEN: Self = Self(0);
    /// This many points are one unit of log odds in the results of games, as `wuzi coach calibrate`
    /// finds.
    pub const CHANCE_SCALE: i32 = 285;

    /// Returns the score as a number: 200 points are about two to one, and a win is nearly 30,000.
    pub fn points(self) -> i32 {
        self.0
    }

    /// Returns the expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        self.logistic(Self::CHANCE_SCALE)
    }

    /// Returns the expected result for a score of so many points.
    pub fn chance_of(points: i32) -> f32 {
        Self(points).chance()
    }

    /// Returns the expected result, if `scale` points are one unit of log odds.
    pub fn logistic(self, scale: i32) -> f32 {
        match self.0 {
            DECISIVE.. => 1.0,
            points if points <= -DECISIVE => 0.0,
            points => 1.0 / (1.0 + (-points as f32 / scale as f32).exp()),
        }
    }

    /// Returns the plies to a win, the winning stone included: 1 if the next move wins.
    pub fn win_in(self) -> Option<u32> {
        (self.0 >= DECISIVE).then(|| WIN.abs_diff(self.0))
    }

    /// Returns the plies to a loss: 2 if the opponent's next move wins.
    pub fn loss_in(self) -> Option<u32> {
        (-self).win_in()
    }

    /// Returns whether the score is a win or a loss, and not an estimate.
    pub fn is_decisive(self) -> bool {
        self.0.abs() >= DECISIVE
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// A score is written as its points, or as `+M5` or `-M6` for a win or a loss in so many plies.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.win_in(), self.loss_in()) {
            (Some(plies), _) => write!(f, "+M{plies}"),
            (_, Some(plies)) => write!(f, "-M{plies}"),
            _ => write!(f, "{}", self.0),
        }
    }
}
