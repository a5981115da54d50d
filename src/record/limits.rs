//! How much one file may hold. The limits bound the time and the memory that reading takes.

use super::{Place, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The size of the file.
    Bytes,
    Games,
    /// Nodes, over all games and variations.
    Nodes,
    /// Nodes on one line of play, and variations within variations.
    Depth,
    /// Steps spent on labels, set-up positions and renju's recursive foul test.
    Work,
}

impl Limit {
    /// The most that is allowed.
    pub const fn max(self) -> usize {
        match self {
            Self::Bytes => 32 << 20,
            Self::Games => 100_000,
            Self::Nodes => 2_000_000,
            Self::Depth => 50_000,
            Self::Work => 10_000_000,
        }
    }

    pub(super) fn check(self, used: usize) -> Result<(), Self> {
        if used <= self.max() { Ok(()) } else { Err(self) }
    }

    pub(super) fn passed_at(self, place: Place) -> ReadError {
        ReadError::OverLimit { limit: self, place }
    }
}

/// What a file has used so far.
#[derive(Default)]
pub(super) struct Budget([usize; 5]);

impl Budget {
    pub fn spend(&mut self, limit: Limit, amount: usize) -> Result<(), Limit> {
        let used = &mut self.0[limit as usize];
        *used = used.saturating_add(amount);
        limit.check(*used)
    }
}
