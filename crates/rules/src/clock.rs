//! Time controls, and the two clocks that keep them. The caller says how much time has passed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{ByColor, Color};

/// How much time the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimeControl {
    /// Every move has the same time, and what is left over is not kept.
    PerMove { seconds: u32 },
    /// A side has one time for the whole game, and gains `increment` seconds after each move.
    Total { seconds: u32, increment: u32 },
}

impl TimeControl {
    /// Returns what a clock shows at the start.
    pub fn initial(self) -> Duration {
        let (Self::PerMove { seconds } | Self::Total { seconds, .. }) = self;
        Duration::from_secs(seconds.into())
    }
}

/// Both sides' clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// The time that each side has left.
    pub left: ByColor<Duration>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: ByColor::from_fn(|_| control.initial()) }
    }

    /// Charges a side for time that it has used.
    pub fn spend(&mut self, color: Color, time: Duration) {
        self.left[color] = self.left[color].saturating_sub(time);
    }

    /// Returns whether a side's time has run out.
    pub fn has_flagged(&self, color: Color) -> bool {
        self.left[color].is_zero()
    }

    /// Ends a side's turn, which adds its increment or resets its time for a move.
    pub fn press(&mut self, color: Color) {
        self.left[color] = match self.control {
            TimeControl::PerMove { .. } => self.control.initial(),
            TimeControl::Total { increment, .. } => {
                self.left[color].saturating_add(Duration::from_secs(increment.into()))
            }
        };
    }
}
