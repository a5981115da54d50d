//! The patterns and weights of one rule, laid out so that a point is judged by a few look-ups.

use std::array;
use std::fmt::Debug;
use std::ops::{Add, Sub};
use std::sync::{Arc, Mutex, PoisonError};

use wuzi_rules::{Color, Rule, Rules};

use crate::pattern::PatternTable;
use crate::threat::{Threat, Threats};
use crate::weights::{COMBOS, ComboNumbers, Weights, combo_numbers, combos, section};

/// What the search needs to know of an empty point as a move.
///
/// Each colour has 32 bits: 14 for the rating of playing there freely, 14 for that of playing there
/// against a three, and 4 for its threat. Ratings are biased to be positive, so a point's
/// `MoveInfo` is the plain sum of those of Black's patterns and of White's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveInfo(u64);

const POLICY_BITS: u32 = 14;
const POLICY_BIAS: i32 = 1 << (POLICY_BITS - 2);
const THREAT_SHIFT: u32 = 2 * POLICY_BITS;
/// The bits of a [`MoveInfo`] that hold the two threats.
const THREAT_BITS: u64 = 0xf000_0000_f000_0000;

impl MoveInfo {
    fn half(self, color: Color) -> u32 {
        (self.0 >> (32 * color as u32)) as u32
    }

    pub fn threat(self, color: Color) -> Threat {
        Threat::BY_BITS[(self.half(color) >> THREAT_SHIFT) as usize]
    }

    /// Returns the threat that a move here makes and the one that it prevents, as one byte.
    pub fn exchange(self, mover: Color) -> usize {
        let made = self.half(mover) >> THREAT_SHIFT;
        let prevented = self.half(!mover) >> THREAT_SHIFT;
        (made << 4 | prevented) as usize
    }

    /// Returns the part of the move's rating that comes from the patterns at its point.
    pub fn policy(self, mover: Color, is_threatened: bool) -> i32 {
        let biased = self.0 >> policy_shift(mover, is_threatened) & ((1 << POLICY_BITS) - 1);
        biased as i32 - 2 * POLICY_BIAS
    }

    pub fn has_same_threats(self, other: Self) -> bool {
        (self.0 ^ other.0) & THREAT_BITS == 0
    }
}

/// Returns where a rating starts in a [`MoveInfo`].
fn policy_shift(mover: Color, is_threatened: bool) -> u32 {
    32 * mover as u32 + POLICY_BITS * u32::from(is_threatened)
}

/// How many evaluations a board keeps at once: one for each side to move under each urgency.
pub(crate) const LANES: usize = 2 * Threats::URGENCIES;

/// Returns which of the [`LANES`] holds the evaluation for a side to move and its opponent's
/// urgency.
pub(crate) fn lane(mover: Color, urgency: usize) -> usize {
    mover as usize * Threats::URGENCIES + urgency
}

/// What points add to each of a board's evaluations. It fits one vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Values(pub [i16; LANES]);

impl Add for Values {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }
}

impl Sub for Values {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }
}

/// The length of a table of combinations. It is a power of two, so that an index needs no check.
const SLOTS: usize = COMBOS.next_power_of_two();

/// The tables that turn a point's windows into its threats, ratings and values, under one rule.
///
/// `packed` is always Black's `PointPatterns` in the low half of a word, and White's in the high
/// half.
pub(crate) struct LookupTables {
    rule: Rule,
    line: u8,
    pub pattern_table: PatternTable,
    /// Indexing `move_info` by patterns would save this look-up, but the two smaller tables stay in
    /// the processor's cache.
    combos: &'static ComboNumbers,
    /// The bits of a [`MoveInfo`], by colour and combination.
    move_info: [Box<[u64; SLOTS]>; 2],
    /// The threat of any four patterns: Black's in the low four bits, and White's in the high four.
    threats: Box<[u8; 1 << 16]>,
    /// The worth of a point, by colour and combination.
    values: [Box<[Values; SLOTS]>; 2],
    weights: Weights,
}

impl LookupTables {
    fn new(rules: Rules, weights: &Weights) -> Self {
        Self {
            rule: rules.rule(),
            line: rules.line(),
            pattern_table: PatternTable::new(rules),
            combos: combo_numbers(),
            move_info: Color::BOTH.map(|owner| move_info_table(rules, weights, owner)),
            threats: threat_table(rules),
            values: Color::BOTH.map(|owner| value_table(rules.rule(), weights, owner)),
            weights: weights.clone(),
        }
    }

    /// Returns the tables with the built-in weights, which are made once for each rule and line
    /// length.
    pub fn shared(rules: Rules) -> Arc<Self> {
        static CACHE: Mutex<Vec<Arc<LookupTables>>> = Mutex::new(Vec::new());
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        Self::cached(&mut cache, rules, &Weights::built_in())
    }

    /// Returns the tables for `rules` from `cache`, and adds them if they are missing. Everything
    /// in the cache must have been made from `weights`.
    pub fn cached(cache: &mut Vec<Arc<Self>>, rules: Rules, weights: &Weights) -> Arc<Self> {
        let known =
            cache.iter().find(|tables| tables.rule == rules.rule() && tables.line == rules.line());
        if let Some(tables) = known {
            return Arc::clone(tables);
        }
        let tables = Arc::new(Self::new(rules, weights));
        cache.push(Arc::clone(&tables));
        tables
    }

    /// Returns the threats and ratings of a point.
    #[inline(always)]
    pub fn move_info(&self, packed: u32) -> MoveInfo {
        let [black, white] = self.slots(packed);
        MoveInfo(self.move_info[0][black] + self.move_info[1][white])
    }

    /// Returns the threats of a point without its ratings, which is quicker.
    #[inline(always)]
    pub fn threats(&self, packed: u32) -> MoveInfo {
        let both = |patterns: u32| u64::from(self.threats[patterns as usize]);
        let black = both(packed & 0xffff) & 15;
        let white = both(packed >> 16) >> 4;
        MoveInfo((black | white << 32) << THREAT_SHIFT)
    }

    /// Returns what a point adds to the fitted evaluation.
    #[inline(always)]
    pub fn values(&self, packed: u32) -> Values {
        let [black, white] = self.slots(packed);
        self.values[0][black] + self.values[1][white]
    }

    /// Returns the number of each colour's combination.
    #[inline(always)]
    fn slots(&self, packed: u32) -> [usize; 2] {
        let slot = |patterns: u32| usize::from(self.combos[patterns as usize]) % SLOTS;
        [slot(packed & 0xffff), slot(packed >> 16)]
    }

    /// Returns the set of weights for a side to move.
    pub fn weights(&self, mover: Color) -> &[i16] {
        self.weights.set(self.rule, mover)
    }

    /// Returns the weight for the threats that the two sides hold.
    pub fn balance(&self, mover: Color, own: Threats, opposing: Threats) -> i32 {
        self.weights(mover)[section::BALANCE + own.balance(opposing)].into()
    }
}

/// Returns the bits that each combination of `owner`'s patterns adds to a [`MoveInfo`].
fn move_info_table(rules: Rules, weights: &Weights, owner: Color) -> Box<[u64; SLOTS]> {
    fill_slots(combos().enumerate().map(|(number, patterns)| {
        let threat = Threat::of(patterns, rules.has_fouls(owner));
        let mut bits = (threat as u64) << (THREAT_SHIFT + 32 * owner as u32);
        for mover in Color::BOTH {
            let set = weights.set(rules.rule(), mover);
            let start = if mover == owner { section::OWN_POLICY } else { section::OPPOSING_POLICY };
            for is_threatened in [false, true] {
                let weight = set[start + usize::from(is_threatened) * COMBOS + number];
                let biased = i32::from(weight).clamp(-POLICY_BIAS, POLICY_BIAS - 1) + POLICY_BIAS;
                bits |= (biased as u64) << policy_shift(mover, is_threatened);
            }
        }
        bits
    }))
}

/// Returns what each combination of `owner`'s patterns adds to the evaluations.
fn value_table(rule: Rule, weights: &Weights, owner: Color) -> Box<[Values; SLOTS]> {
    fill_slots((0..COMBOS).map(|number| {
        Values(array::from_fn(|lane| {
            let mover = Color::BOTH[lane / Threats::URGENCIES];
            let urgency = lane % Threats::URGENCIES;
            let start = if mover == owner { section::OWN_VALUE } else { section::OPPOSING_VALUE };
            weights.set(rule, mover)[start + urgency * COMBOS + number]
        }))
    }))
}

/// Returns both colours' threats for every `PointPatterns`.
fn threat_table(rules: Rules) -> Box<[u8; 1 << 16]> {
    let both_threats = |patterns| {
        let black = Threat::of(patterns, rules.has_fouls(Color::Black)) as u8;
        let white = Threat::of(patterns, rules.has_fouls(Color::White)) as u8;
        black | white << 4
    };
    let by_combo: Vec<u8> = combos().map(both_threats).collect();
    let threats: Box<[u8]> =
        combo_numbers().iter().map(|&number| by_combo[usize::from(number)]).collect();
    threats.try_into().expect("any four patterns have a number")
}

/// Pads a table of combinations to [`SLOTS`] entries.
fn fill_slots<T: Copy + Debug + Default>(entries: impl Iterator<Item = T>) -> Box<[T; SLOTS]> {
    let slots: Box<[T]> = entries.chain(std::iter::repeat(T::default())).take(SLOTS).collect();
    slots.try_into().expect("every slot is filled")
}
