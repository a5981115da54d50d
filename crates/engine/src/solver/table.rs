//! The transposition table of the proof-number search, and the wins that it has proved.

use crate::board::Cell;
use crate::budget::Limits;
use crate::network::Cache;

/// The number of entries in a bucket.
const WAYS: usize = 4;
const MIN_BUCKETS: u64 = 1 << 8;
const MAX_BUCKETS: u64 = 1 << 20;
const NODES_PER_BUCKET: u64 = 64;
const NODES_PER_MILLISECOND: u64 = 4_000;
/// With more steps than this, the next search starts afresh.
const KEPT_STEPS: usize = 1 << 22;
/// The number of slots for positions that have no win by fours.
const FAILURES: usize = 1 << 15;

/// A proved win: the longest defence, up to the four that cannot be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Win {
    /// The most moves that the attacker needs, the five included.
    pub moves: u8,
    /// The count of steps just after the win's first move was added, or 0 if it has no moves.
    end: u32,
}

impl Win {
    /// The win in which nothing is left but to make the five.
    pub const FIVE: Self = Self { moves: 1, end: 0 };
}

/// The proof and disproof numbers of a position, for the side to move. The attacker's aim is to
/// win, and the defender's is not to lose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ProofNumbers {
    /// The work that seems to be left to show that the side to move reaches its aim.
    pub proof: u32,
    /// The work that seems to be left to show that it does not.
    pub disproof: u32,
}

impl ProofNumbers {
    /// The number of something that cannot be shown.
    pub const INFINITE: u32 = u32::MAX;
    /// The numbers of a position in which the side to move reaches its aim.
    pub const PROVED: Self = Self { proof: 0, disproof: Self::INFINITE };
    /// The numbers of a position in which it does not.
    pub const DISPROVED: Self = Self::PROVED.for_opponent();
    /// The smallest numbers of a position that is not settled.
    pub const UNKNOWN: Self = Self { proof: 1, disproof: 1 };
    /// The thresholds that only a settled position reaches.
    pub const UNLIMITED: Self = Self { proof: Self::INFINITE, disproof: Self::INFINITE };

    pub const fn for_opponent(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }

    /// Returns whether the position is proved or disproved.
    pub fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }
}

/// What is known of one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: u64,
    /// The shortest win so far.
    pub win: Option<Win>,
    /// The number of moves that the attacker had for the numbers below. It is 0 in an empty entry.
    pub left: u8,
    pub numbers: ProofNumbers,
    /// Whether the unlikely moves have been listed.
    pub is_wide: bool,
    /// The nodes that the position has taken. The cheapest entries are replaced first.
    pub work: u32,
}

/// One move of a win. Wins share their tails.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    /// The `end` of the win that follows the move.
    rest: u32,
}

/// All that the proof-number search keeps from one call to the next.
#[derive(Default)]
pub(super) struct ProofTable {
    buckets: Vec<[Entry; WAYS]>,
    steps: Vec<Step>,
    /// The keys of positions with no win by fours. The low byte is the most moves that were
    /// allowed.
    failures: Vec<u64>,
    /// The network's values of recent positions.
    pub values: Option<Cache>,
}

impl ProofTable {
    /// Starts afresh if the table is much too small for these limits, or holds too many steps.
    pub fn make_room(&mut self, limits: Limits) {
        let nodes_in = |time: std::time::Duration| {
            let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
            millis.saturating_mul(NODES_PER_MILLISECOND)
        };
        let nodes = limits.nodes.or(limits.time.map(nodes_in));
        let wanted = nodes.map_or(MAX_BUCKETS / 16, |nodes| nodes / NODES_PER_BUCKET);
        let wanted = wanted.clamp(MIN_BUCKETS, MAX_BUCKETS) as usize;
        if wanted >= 2 * self.buckets.len() || self.steps.len() > KEPT_STEPS {
            self.buckets = vec![[Entry::default(); WAYS]; wanted];
            self.steps = Vec::new();
            self.failures = vec![0; FAILURES];
        }
    }

    fn bucket(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let bucket = &self.buckets[self.bucket(key)];
        bucket.iter().find(|entry| entry.key == key && entry.left > 0).copied()
    }

    /// Replaces the position's own entry, or else the one in its bucket that took the least work.
    pub fn put(&mut self, entry: Entry) {
        let index = self.bucket(entry.key);
        let worth = |old: &&mut Entry| (old.key != entry.key, old.work);
        if let Some(old) = self.buckets[index].iter_mut().min_by_key(worth) {
            *old = entry;
        }
    }

    /// Returns whether a position is known to have no win by fours in `left` moves.
    pub fn has_failed(&self, key: u64, left: u8) -> bool {
        let slot = self.failures[(key >> 32) as usize % FAILURES];
        slot >> 8 == key >> 8 && slot as u8 >= left
    }

    /// Remembers that a position has no win by fours in `left` moves.
    pub fn note_failure(&mut self, key: u64, left: u8) {
        self.failures[(key >> 32) as usize % FAILURES] = key >> 8 << 8 | u64::from(left);
    }

    /// Returns the win that is made of a move and what follows it.
    pub fn begin_with(&mut self, cell: Cell, is_attack: bool, rest: Win) -> Win {
        self.steps.push(Step { cell, rest: rest.end });
        Win { moves: rest.moves + u8::from(is_attack), end: self.steps.len() as u32 }
    }

    /// Returns the moves of a win.
    pub fn cells(&self, win: Win) -> impl Iterator<Item = Cell> {
        let step_at = |end: u32| self.steps.get((end as usize).checked_sub(1)?).copied();
        let steps = std::iter::successors(step_at(win.end), move |step| step_at(step.rest));
        steps.map(|step| step.cell)
    }

    /// Returns a mark for [`ProofTable::drop_wins_since`].
    pub fn mark(&self) -> usize {
        self.steps.len()
    }

    /// Drops the wins that were made since a mark.
    pub fn drop_wins_since(&mut self, mark: usize) {
        self.steps.truncate(mark);
    }
}
