//! The transposition table. Threads share it without locks, as an entry is one atomic word.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::board::Cell;
use crate::prefetch::prefetch;
use crate::score::DECISIVE;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

/// What a search found out about one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    /// The move that raised alpha, or [`Cell::NONE`].
    pub best: Cell,
    pub score: i32,
    pub depth: f32,
    pub bound: Bound,
}

impl Entry {
    /// Returns whether the entry shows on which side of `beta` the true score lies.
    pub fn settles(self, beta: i32) -> bool {
        if self.score >= beta { self.bound != Bound::Upper } else { self.bound != Bound::Lower }
    }
}

// A word holds, from its low end: the score, the move, the bound, the depth, the age, and the part
// of the hash that identifies the position. These are the bits at which they start.
const MOVE: u32 = 16;
const BOUND: u32 = 30;
const DEPTH: u32 = 32;
const AGE: u32 = 40;
const CHECK: u32 = 43;
/// The age counts searches, and wraps at this.
const AGES: u64 = 1 << (CHECK - AGE);
/// Depth is stored in these parts of a ply.
const DEPTH_STEPS: f32 = 4.0;
/// Each search that has begun since an entry was stored counts as this much less stored depth.
const AGE_PENALTY: i64 = 16;

/// A new table grows by this many buckets between two looks at the clock.
const BUCKETS_AT_A_TIME: usize = 1 << 13;

/// The entries among which a position may be stored.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// Remembers the scores and best moves of positions, by their hashes.
#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// The number of the present search, below [`AGES`].
    age: u64,
}

impl TranspositionTable {
    /// Allocates a table. That is slow, so it stops short of `bytes` once `is_late` says so.
    pub fn new(bytes: usize, is_late: impl Fn() -> bool) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::with_capacity(count);
        while buckets.is_empty() || (buckets.len() < count && !is_late()) {
            buckets.resize_with(count.min(buckets.len() + BUCKETS_AT_A_TIME), Bucket::default);
        }
        Self { buckets, age: 0 }
    }

    /// Returns this unused table at a smaller size, or `None` if it is too small or would be mostly
    /// wasted.
    pub fn cut_to(mut self, bytes: usize) -> Option<Self> {
        let suits = (self.bytes() / 8..=self.bytes()).contains(&bytes);
        self.buckets.truncate(bytes / size_of::<Bucket>());
        suits.then_some(self)
    }

    pub fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }

    /// Ages every entry by one search.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch a position's entries, so that they arrive while the move is made.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    /// Returns the entry of a position that is `ply` moves from the root.
    pub fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(hash).0.iter().map(|slot| slot.load(Ordering::Relaxed));
        let word = words.find(|&word| is_for(word, hash))?;
        let bound = match word >> BOUND & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        Some(Entry {
            best: best_of(word),
            score: shift_wins((word as i16).into(), -(ply as i32)),
            depth: depth_of(word) as f32 / DEPTH_STEPS,
            bound,
        })
    }

    /// Replaces the position's own entry, or else the shallowest and oldest in its bucket.
    pub fn store(&self, hash: u64, ply: usize, entry: Entry) {
        let slots = &self.bucket(hash).0;
        let words = slots.each_ref().map(|slot| slot.load(Ordering::Relaxed));
        let worth = |word: u64| {
            let age = self.age.wrapping_sub(word >> AGE) % AGES;
            depth_of(word) - AGE_PENALTY * age as i64
        };
        let depth = (entry.depth * DEPTH_STEPS).ceil() as u8;
        let mut best = entry.best;
        let index = match words.iter().position(|&word| is_for(word, hash)) {
            Some(index) => {
                let is_shallower = i64::from(depth) + AGE_PENALTY < worth(words[index]);
                if is_shallower && entry.bound != Bound::Exact && entry.score.abs() < DECISIVE {
                    return;
                }
                if best == Cell::NONE {
                    best = best_of(words[index]);
                }
                index
            }
            None => (0..words.len()).min_by_key(|&index| worth(words[index])).unwrap_or(0),
        };
        let word = u64::from(shift_wins(entry.score, ply as i32) as u16)
            | u64::from(best.0) << MOVE
            | (entry.bound as u64) << BOUND
            | u64::from(depth) << DEPTH
            | self.age << AGE
            | hash << CHECK;
        slots[index].store(word, Ordering::Relaxed);
    }
}

/// Returns whether a word belongs to the position with this hash.
fn is_for(word: u64, hash: u64) -> bool {
    (word ^ hash << CHECK) >> CHECK == 0
}

fn best_of(word: u64) -> Cell {
    Cell((word >> MOVE) as u16 % (1 << (BOUND - MOVE)))
}

fn depth_of(word: u64) -> i64 {
    ((word >> DEPTH) as u8).into()
}

/// Moves a win or a loss nearer by so many plies. The table counts them from its own position, and
/// the search from the root.
fn shift_wins(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}
