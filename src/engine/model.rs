//! The shapes and weights of one rule, laid out so that a point is judged by a few look-ups.

use std::sync::{Arc, Mutex, PoisonError};

use super::shape::ShapeTable;
use super::threat::{Threat, Threats};
use super::weights::{COMBOS, ComboNumbers, Weights, at, combo_numbers, combos};
use crate::rules::{Color, Rule, Rules};

/// All that the search needs to know of an empty point.
///
/// Each colour has 32 bits: 16 for the point's value when that colour is to move, 12 for the
/// appeal of playing there, and 4 for its threat. The numbers are biased to be positive, so the
/// traits of a point are the plain sum of those of its black and its white cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Traits(u64);

const VALUE_BIAS: i32 = 1 << 14;
const POLICY_BIAS: i32 = 1 << 10;

impl Traits {
    fn half(self, color: Color) -> u32 {
        (self.0 >> (32 * color as u32)) as u32
    }

    pub fn threat(self, color: Color) -> Threat {
        Threat::BY_BITS[(self.half(color) >> 28) as usize]
    }

    /// The threat that a move here makes and the one that it prevents, as one byte.
    pub fn exchange(self, mover: Color) -> usize {
        (self.half(mover) >> 28 << 4 | self.half(!mover) >> 28) as usize
    }

    pub fn policy(self, mover: Color) -> i32 {
        (self.half(mover) >> 16 & 0xfff) as i32 - 2 * POLICY_BIAS
    }

    pub fn has_same_threats(self, other: Self) -> bool {
        (self.0 ^ other.0) & 0xf000_0000_f000_0000 == 0
    }

    /// Both biased values, placed so that a whole board's can be added up in one word.
    pub fn values(self) -> u64 {
        self.0 & 0x0000_ffff_0000_ffff
    }

    /// One side's value from the sum of the [`Traits::values`] of so many points.
    pub fn total(sum: u64, points: usize, mover: Color) -> i32 {
        Self(sum).half(mover) as i32 - 2 * VALUE_BIAS * points as i32
    }
}

/// A power of two, so that a combination's number needs no check.
const SLOTS: usize = COMBOS.next_power_of_two();

pub(super) struct Model {
    rule: Rule,
    line: u8,
    pub shapes: ShapeTable,
    /// One table by cross would save a look-up, but these two stay in the processor's cache.
    combos: &'static ComboNumbers,
    traits: [[u64; SLOTS]; 2],
    weights: Weights,
}

impl Model {
    fn new(rules: Rules, weights: &Weights) -> Self {
        let mut traits = [[0; SLOTS]; 2];
        for owner in Color::BOTH {
            for (number, cross) in combos().enumerate() {
                let threat = Threat::of(cross, rules.has_fouls(owner)) as u64;
                let half = |mover| pack(weights.set(rules.rule(), mover), number, mover, owner);
                traits[owner as usize][number] =
                    half(Color::Black) | half(Color::White) | threat << (28 + 32 * owner as u32);
            }
        }
        let (rule, line, shapes) = (rules.rule(), rules.line(), ShapeTable::new(rules));
        Self { rule, line, shapes, combos: combo_numbers(), traits, weights: weights.clone() }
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
    #[inline]
    pub fn traits(&self, crosses: u32) -> Traits {
        let slot = |cross: u32| usize::from(self.combos[cross as usize]) % SLOTS;
        Traits(self.traits[0][slot(crosses & 0xffff)] + self.traits[1][slot(crosses >> 16)])
    }

    pub fn weights(&self, mover: Color) -> &[i16] {
        self.weights.set(self.rule, mover)
    }

    pub fn balance(&self, mover: Color, own: Threats, opposing: Threats) -> i32 {
        self.weights(mover)[at::BALANCE + own.balance(opposing)].into()
    }
}

/// What `owner`'s combination adds to a point's value and appeal when `mover` is to move.
fn pack(set: &[i16], combo: usize, mover: Color, owner: Color) -> u64 {
    let (value, policy) = match mover == owner {
        true => (at::OWN_VALUE, at::OWN_POLICY),
        false => (at::OPPOSING_VALUE, at::OPPOSING_POLICY),
    };
    let biased = |at: usize, bias: i32| i32::from(set[at + combo]).clamp(-bias, bias - 1) + bias;
    ((biased(value, VALUE_BIAS) | biased(policy, POLICY_BIAS) << 16) as u64) << (32 * mover as u32)
}
