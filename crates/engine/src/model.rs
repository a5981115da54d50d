//! The shapes and weights of one rule, laid out so that a point is judged by a few look-ups.

use std::array;
use std::fmt::Debug;
use std::ops::{Add, Sub};
use std::sync::{Arc, Mutex, PoisonError};

use wuzi_rules::{Color, Rule, Rules};

use super::shape::{Cross, ShapeTable};
use super::threat::{Threat, Threats};
use super::weights::{COMBOS, ComboNumbers, Weights, at, combo_numbers, combos};

/// What the search needs to know of an empty point as a move.
///
/// Each colour has 32 bits: 14 for the appeal of playing there freely, 14 for that of playing
/// there against a three, and 4 for its threat. Appeals are biased to be positive, so the traits
/// of a point are the plain sum of those of its black and its white cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Traits(u64);

const POLICY_BITS: u32 = 14;
const POLICY_BIAS: i32 = 1 << (POLICY_BITS - 2);
const THREAT_SHIFT: u32 = 2 * POLICY_BITS;

impl Traits {
    fn half(self, color: Color) -> u32 {
        (self.0 >> (32 * color as u32)) as u32
    }

    pub fn threat(self, color: Color) -> Threat {
        Threat::BY_BITS[(self.half(color) >> THREAT_SHIFT) as usize]
    }

    /// The threat that a move here makes and the one that it prevents, as one byte.
    pub fn exchange(self, mover: Color) -> usize {
        (self.half(mover) >> THREAT_SHIFT << 4 | self.half(!mover) >> THREAT_SHIFT) as usize
    }

    pub fn policy(self, mover: Color, is_threatened: bool) -> i32 {
        let biased = self.0 >> policy_shift(mover, is_threatened) & ((1 << POLICY_BITS) - 1);
        biased as i32 - 2 * POLICY_BIAS
    }

    pub fn has_same_threats(self, other: Self) -> bool {
        (self.0 ^ other.0) & 0xf000_0000_f000_0000 == 0
    }
}

fn policy_shift(mover: Color, is_threatened: bool) -> u32 {
    32 * mover as u32 + POLICY_BITS * u32::from(is_threatened)
}

/// How many evaluations a board keeps at once: one for each side to move under each urgency.
pub(super) const LANES: usize = 2 * Threats::URGENCIES;

pub(super) fn lane(mover: Color, urgency: usize) -> usize {
    mover as usize * Threats::URGENCIES + urgency
}

/// What points add to each of those evaluations. It fits one vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Values(pub [i16; LANES]);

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

/// A power of two, so that a combination's number needs no check.
const SLOTS: usize = COMBOS.next_power_of_two();

pub(super) struct Model {
    rule: Rule,
    line: u8,
    pub shapes: ShapeTable,
    /// Traits by cross would save a look-up, but these two tables stay in the processor's cache.
    combos: &'static ComboNumbers,
    traits: [Box<[u64; SLOTS]>; 2],
    /// By cross: its threat for Black in the low four bits, and for White in the high four.
    threats: Box<[u8; 1 << 16]>,
    values: [Box<[Values; SLOTS]>; 2],
    weights: Weights,
}

impl Model {
    fn new(rules: Rules, weights: &Weights) -> Self {
        let by_combo =
            |owner| combos().enumerate().map(move |(number, cross)| (owner, number, cross));
        let set = |mover| weights.set(rules.rule(), mover);
        let traits = |(owner, number, cross): (Color, usize, Cross)| {
            let mut traits = (Threat::of(cross, rules.has_fouls(owner)) as u64)
                << (THREAT_SHIFT + 32 * owner as u32);
            for (mover, is_threatened) in
                Color::BOTH.into_iter().flat_map(|c| [(c, false), (c, true)])
            {
                let table = if mover == owner { at::OWN_POLICY } else { at::OPPOSING_POLICY };
                let weight = set(mover)[table + usize::from(is_threatened) * COMBOS + number];
                let biased = i32::from(weight).clamp(-POLICY_BIAS, POLICY_BIAS - 1) + POLICY_BIAS;
                traits |= (biased as u64) << policy_shift(mover, is_threatened);
            }
            traits
        };
        let values = |(owner, number, _): (Color, usize, Cross)| {
            Values(array::from_fn(|lane| {
                let mover = Color::BOTH[lane / Threats::URGENCIES];
                let table = if mover == owner { at::OWN_VALUE } else { at::OPPOSING_VALUE };
                set(mover)[table + lane % Threats::URGENCIES * COMBOS + number]
            }))
        };
        let threat = |cross, owner| Threat::of(cross, rules.has_fouls(owner)) as u8;
        let threats: Vec<u8> = combos()
            .map(|cross| threat(cross, Color::Black) | threat(cross, Color::White) << 4)
            .collect();
        let threats: Box<[u8]> = combo_numbers().iter().map(|&n| threats[usize::from(n)]).collect();
        Self {
            threats: threats.try_into().expect("every cross has a number"),
            rule: rules.rule(),
            line: rules.line(),
            shapes: ShapeTable::new(rules),
            combos: combo_numbers(),
            traits: Color::BOTH.map(|owner| fill_slots(by_combo(owner).map(traits))),
            values: Color::BOTH.map(|owner| fill_slots(by_combo(owner).map(values))),
            weights: weights.clone(),
        }
    }

    /// The model with the built-in weights, which is made once for each rule and line length.
    pub fn shared(rules: Rules) -> Arc<Self> {
        static MODELS: Mutex<Vec<Arc<Model>>> = Mutex::new(Vec::new());
        let mut models = MODELS.lock().unwrap_or_else(PoisonError::into_inner);
        Self::cached(&mut models, rules, &Weights::built_in())
    }

    /// The model for these rules in a list of those with these weights, added if it is missing.
    pub fn cached(models: &mut Vec<Arc<Self>>, rules: Rules, weights: &Weights) -> Arc<Self> {
        let suits = |model: &Arc<Self>| (model.rule, model.line) == (rules.rule(), rules.line());
        let index = models.iter().position(suits).unwrap_or_else(|| {
            models.push(Arc::new(Self::new(rules, weights)));
            models.len() - 1
        });
        Arc::clone(&models[index])
    }

    /// From Black's cross in the low half and White's in the high half.
    #[inline(always)]
    pub fn traits(&self, crosses: u32) -> Traits {
        let [black, white] = self.slots(crosses);
        Traits(self.traits[0][black] + self.traits[1][white])
    }

    /// The same without the appeals, which is quicker.
    #[inline(always)]
    pub fn threats(&self, crosses: u32) -> Traits {
        let both = |cross: u32| u64::from(self.threats[cross as usize]);
        let (black, white) = (both(crosses & 0xffff) & 15, both(crosses >> 16) >> 4);
        Traits((black | white << 32) << THREAT_SHIFT)
    }

    #[inline(always)]
    pub fn values(&self, crosses: u32) -> Values {
        let [black, white] = self.slots(crosses);
        self.values[0][black] + self.values[1][white]
    }

    #[inline(always)]
    fn slots(&self, crosses: u32) -> [usize; 2] {
        let slot = |cross: u32| usize::from(self.combos[cross as usize]) % SLOTS;
        [slot(crosses & 0xffff), slot(crosses >> 16)]
    }

    pub fn weights(&self, mover: Color) -> &[i16] {
        self.weights.set(self.rule, mover)
    }

    pub fn balance(&self, mover: Color, own: Threats, opposing: Threats) -> i32 {
        self.weights(mover)[at::BALANCE + own.balance(opposing)].into()
    }
}

fn fill_slots<T: Copy + Debug + Default>(entries: impl Iterator<Item = T>) -> Box<[T; SLOTS]> {
    let slots: Box<[T]> = entries.chain(std::iter::repeat(T::default())).take(SLOTS).collect();
    slots.try_into().expect("every slot is filled")
}
