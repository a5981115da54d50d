//! The values of recent positions. A deepening search comes back to most of them.

const SLOTS: usize = 1 << 16;
const VALUE_BITS: u32 = 14;
const CHECK_BITS: u32 = u32::BITS - VALUE_BITS;

/// A slot holds part of a position's hash above its value.
#[derive(Clone)]
pub(super) struct Cache(Box<[u32; SLOTS]>);

impl Cache {
    pub fn new() -> Self {
        Self(vec![0; SLOTS].try_into().expect("it has every slot"))
    }

    /// One position in 130,000 that is not here gets another's value.
    #[inline]
    pub fn get(&self, hash: u64) -> Option<i32> {
        let slot = self.0[hash as usize % SLOTS];
        (slot >> VALUE_BITS == check(hash)).then_some((slot << CHECK_BITS) as i32 >> CHECK_BITS)
    }

    /// The value must fit in its bits, as every evaluation does.
    #[inline]
    pub fn put(&mut self, hash: u64, value: i32) {
        self.0[hash as usize % SLOTS] =
            check(hash) << VALUE_BITS | (value as u32 % (1 << VALUE_BITS));
    }
}

/// Never 0, so that an empty slot matches no position.
fn check(hash: u64) -> u32 {
    (hash >> (u64::BITS - CHECK_BITS)) as u32 | 1
}
