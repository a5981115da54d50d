//! A cache of the network's values. A deepening search comes back to most positions, as does the
//! next move's.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::prefetch::prefetch;

const SLOTS: usize = 1 << 17;
const VALUE_BITS: u32 = 14;
const CHECK_BITS: u32 = u32::BITS - VALUE_BITS;

/// The values of recent positions. A slot holds part of a position's hash above its value.
///
/// Clones share their slots, which are good for one network under one set of rules.
#[derive(Clone)]
pub(crate) struct Cache(Arc<[AtomicU32]>);

impl Cache {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU32::new(0)).collect())
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.0[hash as usize % SLOTS]);
    }

    /// Returns a position's value, if it is here. One in 130,000 that are not gets another's value.
    #[inline]
    pub fn get(&self, hash: u64) -> Option<i32> {
        let slot = self.0[hash as usize % SLOTS].load(Ordering::Relaxed);
        // The two shifts drop the check and extend the value's sign.
        let value = (slot << CHECK_BITS) as i32 >> CHECK_BITS;
        (slot >> VALUE_BITS == check(hash)).then_some(value)
    }

    /// Stores a position's value, which must fit in its bits, as every evaluation does.
    #[inline]
    pub fn put(&self, hash: u64, value: i32) {
        let slot = check(hash) << VALUE_BITS | (value as u32 % (1 << VALUE_BITS));
        self.0[hash as usize % SLOTS].store(slot, Ordering::Relaxed);
    }
}

/// Returns the part of a hash that a slot holds. It is never 0, so that an empty slot matches no
/// position.
fn check(hash: u64) -> u32 {
    (hash >> (u64::BITS - CHECK_BITS)) as u32 | 1
}
