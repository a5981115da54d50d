//! What the hunt for a win by threats remembers: positions, and the lines that it has proved.

use crate::board::Cell;
use crate::budget::Limits;
use crate::network::Cache;

const WAYS: usize = 4;
const BUCKETS: [u64; 2] = [1 << 8, 1 << 20];
const NODES_PER_BUCKET: u64 = 64;
const NODES_PER_MILLISECOND: u64 = 4_000;
/// With more steps than this, the next hunt starts afresh.
const KEPT_STEPS: usize = 1 << 22;
const FAILURES: usize = 1 << 15;

/// A proved win: the longest defence, up to the four that cannot be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    /// The most moves that the attacker needs, the five included.
    pub moves: u8,
    /// The count of steps when its first was added, or 0 if it has none.
    end: u32,
}

impl Line {
    /// Nothing is left but to make the five.
    pub const FIVE: Self = Self { moves: 1, end: 0 };
}

/// The work that seems to be left to show that the side to move gets its way, and that it does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cost {
    pub success: u32,
    pub failure: u32,
}

impl Cost {
    pub const NEVER: u32 = u32::MAX;
    pub const SUCCESS: Self = Self { success: 0, failure: Self::NEVER };
    pub const FAILURE: Self = Self::SUCCESS.for_opponent();
    /// Only a settled position reaches it.
    pub const UNLIMITED: Self = Self { success: Self::NEVER, failure: Self::NEVER };

    pub const fn for_opponent(self) -> Self {
        Self { success: self.failure, failure: self.success }
    }

    pub fn is_settled(self) -> bool {
        self.success == 0 || self.failure == 0
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: u64,
    /// The shortest win so far.
    pub line: Option<Line>,
    /// The rest is about a win in so many moves. 0 in an empty entry.
    pub left: u8,
    pub cost: Cost,
    /// The unlikely moves have been called for.
    pub is_wide: bool,
    /// The nodes that it has taken. The cheapest entries give way.
    pub work: u32,
}

#[derive(Default)]
pub(super) struct Memory {
    buckets: Vec<[Entry; WAYS]>,
    /// A move, and the end of the line that follows it. Lines share their tails.
    steps: Vec<(Cell, u32)>,
    /// Keys of positions with no win by fours. The low byte is the most moves that were allowed.
    failures: Vec<u64>,
    pub values: Option<Cache>,
}

impl Memory {
    pub fn make_room(&mut self, limits: Limits) {
        let millis = limits.time.map(|time| u64::try_from(time.as_millis()).unwrap_or(u64::MAX));
        let nodes = limits.nodes.or(millis.map(|it| it.saturating_mul(NODES_PER_MILLISECOND)));
        let wanted = nodes.map_or(BUCKETS[1] / 16, |nodes| nodes / NODES_PER_BUCKET);
        let wanted = wanted.clamp(BUCKETS[0], BUCKETS[1]) as usize;
        if wanted >= 2 * self.buckets.len() || self.steps.len() > KEPT_STEPS {
            self.buckets = vec![[Entry::default(); WAYS]; wanted];
            (self.steps, self.failures) = (Vec::new(), vec![0; FAILURES]);
        }
    }

    fn bucket(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.bucket(key)].iter().find(|it| it.key == key && it.left > 0).copied()
    }

    pub fn put(&mut self, entry: Entry) {
        let index = self.bucket(entry.key);
        let worth = |old: &&mut Entry| (old.key != entry.key, old.work);
        self.buckets[index].iter_mut().min_by_key(worth).into_iter().for_each(|old| *old = entry);
    }

    pub fn has_failed(&self, key: u64, left: u8) -> bool {
        let slot = self.failures[(key >> 32) as usize % FAILURES];
        slot >> 8 == key >> 8 && slot as u8 >= left
    }

    pub fn note_failure(&mut self, key: u64, left: u8) {
        self.failures[(key >> 32) as usize % FAILURES] = key >> 8 << 8 | u64::from(left);
    }

    /// The line of a move and what follows it.
    pub fn begin_with(&mut self, cell: Cell, is_attack: bool, rest: Line) -> Line {
        self.steps.push((cell, rest.end));
        Line { moves: rest.moves + u8::from(is_attack), end: self.steps.len() as u32 }
    }

    pub fn cells(&self, line: Line) -> impl Iterator<Item = Cell> {
        let step = |end: u32| self.steps.get((end as usize).checked_sub(1)?).copied();
        std::iter::successors(step(line.end), move |&(_, end)| step(end)).map(|(cell, _)| cell)
    }

    pub fn mark(&self) -> usize {
        self.steps.len()
    }

    /// Drops the lines that were made since a mark.
    pub fn drop_lines_since(&mut self, mark: usize) {
        self.steps.truncate(mark);
    }
}
