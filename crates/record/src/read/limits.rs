//! How much one file may hold. The limits bound the time and the memory that reading takes.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::node::Contents;
use crate::{Info, Location, Node, ReadError, Record};

/// A bound on what one file may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The size of the file.
    Bytes,
    /// The number of games.
    Games,
    /// The number of nodes, over all games and variations.
    Nodes,
    /// The number of nodes on one line of play, of variations within variations, or of remarks on
    /// one node.
    Depth,
    /// The steps spent on set-up positions and renju's recursive foul test, beyond the few that
    /// each node and game is allowed.
    Work,
    /// The bytes of memory for the nodes, their notes and the details of the games.
    Memory,
}

impl Limit {
    /// Returns the most that is allowed.
    pub const fn max(self) -> usize {
        match self {
            Self::Bytes => 256 << 20,
            Self::Games => 500_000,
            Self::Nodes => 24_000_000,
            Self::Depth => 50_000,
            Self::Work => 10_000_000,
            Self::Memory => 900 << 20,
        }
    }

    /// Returns this limit as an error if `used` is over it.
    pub(crate) fn check(self, used: usize) -> Result<(), Self> {
        if used <= self.max() { Ok(()) } else { Err(self) }
    }

    /// Returns the error for a file that passes this limit at a place.
    pub(crate) fn passed_at(self, place: Location) -> ReadError {
        ReadError::OverLimit { limit: self, place }
    }
}

/// How much of each [`Limit`] a file has used so far.
#[derive(Default)]
pub(crate) struct Budget {
    used: [usize; 6],
    /// Contents that have been counted, by a hash of their texts.
    known: HashMap<u64, Arc<Contents>>,
}

impl Budget {
    /// Counts an amount against a limit, and fails if the limit is then passed.
    pub fn spend(&mut self, limit: Limit, amount: usize) -> Result<(), Limit> {
        let used = &mut self.used[limit as usize];
        *used = used.saturating_add(amount);
        limit.check(*used)
    }

    /// Counts a node of the tree.
    pub fn node(&mut self) -> Result<(), Limit> {
        self.allow_work(2);
        self.spend(Limit::Nodes, 1)?;
        self.spend(Limit::Memory, size_of::<Node>())
    }

    /// Counts a game and its details, without its nodes.
    pub fn game(&mut self, record: &Record) -> Result<(), Limit> {
        let Info { players, title, date, .. } = &record.info;
        let texts = [&players.black.name, &players.white.name, title, date].map(String::len);
        self.allow_work(100);
        self.spend(Limit::Games, 1)?;
        self.spend(Limit::Memory, 2 * size_of::<Record>() + texts.iter().sum::<usize>())
    }

    /// Counts a node's contents, and returns them for the node to hold. A library says the same of
    /// many nodes, which then share one copy.
    pub fn share(&mut self, contents: Contents) -> Result<Option<Arc<Contents>>, Limit> {
        const ENTRY: usize = 48;
        if contents.is_empty() {
            return Ok(None);
        }
        let notes = &contents.notes;
        let mut hasher = DefaultHasher::new();
        (&notes.comment, &notes.labels, contents.properties.as_str()).hash(&mut hasher);
        let key = hasher.finish();
        if let Some(known) = self.known.get(&key).filter(|known| ***known == contents) {
            return Ok(Some(known.clone()));
        }
        self.spend(Limit::Memory, contents.weight() + ENTRY)?;
        let shared = Arc::new(contents);
        self.known.insert(key, shared.clone());
        Ok(Some(shared))
    }

    /// Counts a comment that is added to a node of the tree.
    pub fn comment(&mut self, text: &str) -> Result<(), Limit> {
        self.spend(Limit::Memory, 2 * (size_of::<Contents>() + text.len()))
    }

    /// Stops counting the games so far, which are no longer held. The work that they took still
    /// counts.
    pub fn forget_games(&mut self) {
        let work = self.used[Limit::Work as usize];
        *self = Self::default();
        self.used[Limit::Work as usize] = work;
    }

    /// Allows more work, so that the limit on work grows with the file.
    fn allow_work(&mut self, amount: usize) {
        let used = &mut self.used[Limit::Work as usize];
        *used = used.saturating_sub(amount);
    }
}
