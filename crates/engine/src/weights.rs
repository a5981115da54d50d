//! The fitted numbers behind the evaluation and the move ordering, and their file.

use std::sync::{Arc, LazyLock};

use thiserror::Error;
use wuzi_rules::{Color, Rule};

use crate::pattern::{Pattern, PointPatterns};
use crate::threat::Threats;

/// A value weight of this size is one unit of log odds.
pub(crate) const VALUE_SCALE: i32 = 800;
/// A policy weight of this size is one unit of log probability.
pub(crate) const POLICY_SCALE: i32 = 64;

/// The number of combinations: the ways to choose four patterns, in no order.
pub(crate) const COMBOS: usize = 3876;
/// Offsets from a recent move have weights up to this far along each axis.
pub(crate) const NEARBY: usize = 4;

/// Where each kind of weight starts in a set. "Own" is the side to move.
pub(crate) mod section {
    use super::{COMBOS, NEARBY, Threats};

    /// The worth of an empty point, by the opponent's [`Threats::urgency`] and by the combination
    /// of patterns that a side would make there.
    pub const OWN_VALUE: usize = 0;
    pub const OPPOSING_VALUE: usize = OWN_VALUE + Threats::URGENCIES * COMBOS;
    /// The worth of the threats that both sides hold, by [`Threats::balance`].
    pub const BALANCE: usize = OPPOSING_VALUE + Threats::URGENCIES * COMBOS;
    /// The rating of a move, by whether it must answer a three, and by the combination that it
    /// makes or prevents.
    pub const OWN_POLICY: usize = BALANCE + Threats::BALANCES;
    pub const OPPOSING_POLICY: usize = OWN_POLICY + 2 * COMBOS;
    /// The rating of a move, by the opponent's [`Threats::urgency`], the threat made and the threat
    /// prevented.
    pub const EXCHANGE: usize = OPPOSING_POLICY + 2 * COMBOS;
    /// The rating of a move, by its offset from the last move, and then from the one before.
    pub const RECENT: usize = EXCHANGE + Threats::URGENCIES * 256;
    /// How many weights each recent move has.
    pub const OFFSETS: usize = (NEARBY + 1) * (NEARBY + 1);
    /// The length of a set.
    pub const END: usize = RECENT + 2 * OFFSETS;
}

/// The number of sets of weights: freestyle, standard, renju with Black to move, renju with White
/// to move, and caro.
pub(crate) const SETS: usize = 5;

/// Returns the number of the set of weights that judges for this side to move.
pub(crate) fn set_index(rule: Rule, mover: Color) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + mover as usize,
        Rule::Caro | Rule::CaroOverline => 4,
    }
}

/// For each [`PointPatterns`], the number of its combination, which is below [`COMBOS`].
pub(crate) type ComboNumbers = [u16; 1 << 16];

pub(crate) fn combo_numbers() -> &'static ComboNumbers {
    static NUMBERS: LazyLock<Box<ComboNumbers>> = LazyLock::new(|| {
        let number = |bits| {
            let mut ranks = PointPatterns(bits).to_array().map(|pattern| pattern as u32);
            ranks.sort_unstable();
            // This is the combinatorial number system, with repeats allowed.
            let [a, b, c, d] = ranks;
            a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
        };
        let numbers: Box<[u16]> = (0..=u16::MAX).map(|bits| number(bits) as u16).collect();
        numbers.try_into().expect("any four patterns have a number")
    });
    &NUMBERS
}

/// Returns the number of the combination of a point's patterns.
pub(crate) fn combo(patterns: PointPatterns) -> usize {
    combo_numbers()[usize::from(patterns.0)].into()
}

/// Returns every combination in the order of its number, each with its patterns in rising order.
pub(crate) fn combos() -> impl Iterator<Item = PointPatterns> {
    let up_to = |highest: u16| 0..=highest;
    up_to(15).flat_map(move |d| {
        up_to(d).flat_map(move |c| {
            up_to(c).flat_map(move |b| {
                up_to(b).map(move |a| PointPatterns(a | b << 4 | c << 8 | d << 12))
            })
        })
    })
}

/// Returns the number of an offset's weight, or `None` if the offset is too far to have one.
pub(crate) fn offset_index(dx: usize, dy: usize) -> Option<usize> {
    (dx.max(dy) <= NEARBY).then(|| dx.max(dy) * (NEARBY + 1) + dx.min(dy))
}

/// The weights of the fitted evaluation, for every rule. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(Arc<[i16]>);

/// The bytes are not a file of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("this is not a file of weights for this version of Wuzi")]
pub struct WeightsError;

const MAGIC: &[u8] = b"wuzi weights 1\n\0";

impl Weights {
    /// Returns the weights that Wuzi plays with.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../assets/weights.bin"))
                .expect("the embedded weights have the present layout")
        });
        BUILT_IN.clone()
    }

    /// Returns a rough guess for the first round of self-play: a pattern is worth the square of its
    /// rank.
    pub fn untrained() -> Self {
        let mut set = vec![0; section::END];
        // Each table of combinations is listed with its weight for two points of worth.
        let tables = [
            (section::OWN_VALUE..section::OPPOSING_VALUE, 4),
            (section::OPPOSING_VALUE..section::BALANCE, -3),
            (section::OWN_POLICY..section::OPPOSING_POLICY, 6),
            (section::OPPOSING_POLICY..section::EXCHANGE, 4),
        ];
        let rank = |pattern: Pattern| (pattern as i16 % Pattern::Foul as i16 - 2).max(0);
        let worth = |patterns: PointPatterns| {
            patterns.to_array().into_iter().map(|pattern| rank(pattern).pow(2)).sum()
        };
        let worths: Vec<i16> = combos().map(worth).collect();
        for (table, factor) in tables {
            for (weight, worth) in set[table].iter_mut().zip(worths.iter().cycle()) {
                *weight = factor * worth / 2;
            }
        }
        Self::new(set.repeat(SETS))
    }

    /// Takes the numbers of every set, one set after another.
    pub(crate) fn new(numbers: Vec<i16>) -> Self {
        assert_eq!(numbers.len(), SETS * section::END);
        Self(numbers.into())
    }

    /// Reads a file that [`Weights::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(WeightsError)?;
        if body.len() != 2 * SETS * section::END {
            return Err(WeightsError);
        }
        let (pairs, _) = body.as_chunks();
        Ok(Self(pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect()))
    }

    /// Returns the contents of a file of these weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(self.0.iter().flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    /// Returns the set of weights that judges for this side to move.
    pub(crate) fn set(&self, rule: Rule, mover: Color) -> &[i16] {
        &self.0[set_index(rule, mover) * section::END..][..section::END]
    }
}
