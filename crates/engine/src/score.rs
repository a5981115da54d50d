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
pub struct Score(pub(super) i32);

/// The score of a line completed at the root. Each ply until then takes one off.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are wins or losses.
pub(super) const DECISIVE: i32 = 29_000;
pub(super) const INFINITE: i32 = WIN + 1;
/// No evaluation is larger than this.
pub(super) const MAX_EVALUATION: i32 = 6000;
/// Points to one unit of log odds, as the evaluation is fitted.
pub(super) const SCALE: i32 = 200;

/// The score of winning with the move that makes this many plies from the root.
pub(super) fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

impl Score {
    pub const EVEN: Self = Self(0);
    /// Points to one unit of log odds, as `wuzi coach calibrate` finds it from the results of games.
    pub const CHANCE_SCALE: i32 = 285;

    /// The score as a number: 200 points are about two to one, and a win is nearly 30,000.
    pub fn points(self) -> i32 {
        self.0
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        self.logistic(Self::CHANCE_SCALE)
    }

    pub fn chance_of(points: i32) -> f32 {
        Self(points).chance()
    }

    /// The expected result, if so many points are one unit of log odds.
    pub fn logistic(self, scale: i32) -> f32 {
        match self.0 {
            DECISIVE.. => 1.0,
            points if points <= -DECISIVE => 0.0,
            points => 1.0 / (1.0 + (-points as f32 / scale as f32).exp()),
        }
    }

    /// The plies to a win, the winning stone included: 1 if the next move wins.
    pub fn win_in(self) -> Option<u32> {
        (self.0 >= DECISIVE).then(|| WIN.abs_diff(self.0))
    }

    /// The plies to a loss: 2 if the opponent's next move wins.
    pub fn loss_in(self) -> Option<u32> {
        (-self).win_in()
    }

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

/// Points, or `+M5` and `-M6` for a win and a loss in so many plies.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.win_in(), self.loss_in()) {
            (Some(plies), _) => write!(f, "+M{plies}"),
            (_, Some(plies)) => write!(f, "-M{plies}"),
            _ => write!(f, "{}", self.0),
        }
    }
}
