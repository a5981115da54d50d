//! The file that a replay's games came from, and whether the moves added to them have been saved.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Origin;
use crate::record::Loss;

/// Every copy of a replay shares it, so that a save which ends later is known to them all.
#[derive(Debug)]
pub struct Source {
    pub id: u64,
    /// None for the clipboard and standard input.
    pub origin: Option<Origin>,
    /// How many of the added moves are in a file.
    saved: AtomicU64,
}

impl Source {
    pub fn new(origin: Option<Origin>) -> Arc<Self> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Arc::new(Self {
            id: NEXT.fetch_add(1, Ordering::Relaxed),
            origin,
            saved: AtomicU64::new(0),
        })
    }

    pub(super) fn saved(&self) -> u64 {
        self.saved.load(Ordering::Relaxed)
    }
}

/// Goes with the games that are being saved, and comes back once they are written.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub(super) source: Arc<Source>,
    pub(super) added: u64,
    /// Moves have been added to a game other than the one shown.
    pub(super) needs_every_game: bool,
}

impl Receipt {
    /// The added moves count as saved, unless the format has left them out.
    pub fn mark_saved(&self, losses: &[Loss]) {
        let lacks_game = self.needs_every_game && losses.contains(&Loss::Games);
        if !lacks_game && !losses.contains(&Loss::Variations) {
            self.source.saved.fetch_max(self.added, Ordering::Relaxed);
        }
    }
}
