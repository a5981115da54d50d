//! How much one file may hold. The limits bound the time and the memory that reading takes.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::node::Contents;
use super::{Info, Node, Place, ReadError, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The size of the file.
    Bytes,
    Games,
    /// Nodes, over all games and variations.
    Nodes,
    /// Nodes on one line of play, variations within variations, and remarks on one node.
    Depth,
    /// Steps spent on set-up positions and renju's recursive foul test, beyond the few that each
    /// node and game is allowed.
    Work,
    /// Bytes of memory for the nodes, their notes and the details of the games.
    Memory,
}

impl Limit {
    /// The most that is allowed.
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

    pub(super) fn check(self, used: usize) -> Result<(), Self> {
        if used <= self.max() { Ok(()) } else { Err(self) }
    }

    pub(super) fn passed_at(self, place: Place) -> ReadError {
        ReadError::OverLimit { limit: self, place }
    }
}

/// What a file has used so far.
#[derive(Default)]
pub(super) struct Budget {
    used: [usize; 6],
    /// Contents that have been counted, by a hash of their texts.
    known: HashMap<u64, Arc<Contents>>,
}

impl Budget {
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

    pub fn game(&mut self, record: &Record) -> Result<(), Limit> {
        let Info { players, title, date, .. } = &record.info;
        let texts = [&players.black.name, &players.white.name, title, date].map(String::len);
        self.allow_work(100);
        self.spend(Limit::Games, 1)?;
        self.spend(Limit::Memory, 2 * size_of::<Record>() + texts.iter().sum::<usize>())
    }

    /// Counts what a node holds. A library says the same of many nodes, which then share it.
    pub fn share(&mut self, contents: Contents) -> Result<Option<Arc<Contents>>, Limit> {
        const ENTRY: usize = 48;
        if contents.is_empty() {
            return Ok(None);
        }
        let (mut hasher, notes) = (DefaultHasher::new(), &contents.notes);
        (&notes.comment, &notes.labels, contents.properties.as_str()).hash(&mut hasher);
        let key = hasher.finish();
        if let Some(known) = self.known.get(&key).filter(|known| ***known == contents) {
            return Ok(Some(known.clone()));
        }
        self.spend(Limit::Memory, contents.weight() + ENTRY)?;
        Ok(Some(self.known.entry(key).insert_entry(contents.into()).get().clone()))
    }

    /// Counts a comment that is added to a node of the tree.
    pub fn comment(&mut self, text: &str) -> Result<(), Limit> {
        self.spend(Limit::Memory, 2 * (size_of::<Contents>() + text.len()))
    }

    /// The games so far are no longer held. The work that they took still counts.
    pub fn forget_games(&mut self) {
        let work = self.used[Limit::Work as usize];
        *self = Self::default();
        self.used[Limit::Work as usize] = work;
    }

    fn allow_work(&mut self, amount: usize) {
        let used = &mut self.used[Limit::Work as usize];
        *used = used.saturating_sub(amount);
    }
}
