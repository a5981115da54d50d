//! The fitted numbers behind the evaluation and the move ordering, and their file.

use std::sync::{Arc, LazyLock};

use thiserror::Error;
use wuzi_rules::{Color, Rule};

use super::shape::{Cross, Shape};
use super::threat::Threats;

/// Value weights to one unit of log odds.
pub(super) const VALUE_SCALE: i32 = 800;
/// Policy weights to one unit of log probability.
pub(super) const POLICY_SCALE: i32 = 64;

/// The ways to choose four shapes, in no order.
pub(super) const COMBOS: usize = 3876;
/// Offsets from a recent move have weights up to this far along each axis.
pub(super) const NEARBY: usize = 4;

/// Where each kind of weight starts in a set. "Own" is the side to move.
pub(super) mod at {
    use super::{COMBOS, NEARBY, Threats};

    /// The worth of an empty point, by the opponent's [`Threats::urgency`] and by the combination
    /// of shapes that a side would make there.
    pub const OWN_VALUE: usize = 0;
    pub const OPPOSING_VALUE: usize = OWN_VALUE + Threats::URGENCIES * COMBOS;
    /// By [`Threats::balance`].
    pub const BALANCE: usize = OPPOSING_VALUE + Threats::URGENCIES * COMBOS;
    /// The appeal of a move, by whether it must answer a three, and by the combination that it
    /// makes or prevents.
    pub const OWN_POLICY: usize = BALANCE + Threats::BALANCES;
    pub const OPPOSING_POLICY: usize = OWN_POLICY + 2 * COMBOS;
    /// By the opponent's [`Threats::urgency`], the threat made and the threat prevented.
    pub const EXCHANGE: usize = OPPOSING_POLICY + 2 * COMBOS;
    /// By the offset from the last move, and then from the one before.
    pub const RECENT: usize = EXCHANGE + Threats::URGENCIES * 256;
    pub const OFFSETS: usize = (NEARBY + 1) * (NEARBY + 1);
    pub const END: usize = RECENT + 2 * OFFSETS;
}

/// Freestyle, standard, renju with Black to move, renju with White to move, and caro.
pub(super) const SETS: usize = 5;

/// The set of weights that judges for this side to move.
pub(super) fn set_index(rule: Rule, mover: Color) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + mover as usize,
        Rule::Caro | Rule::CaroOverline => 4,
    }
}

/// For each cross, the number below [`COMBOS`] of its shapes whatever their directions.
pub(super) type ComboNumbers = [u16; 1 << 16];

pub(super) fn combo_numbers() -> &'static ComboNumbers {
    static NUMBERS: LazyLock<Box<ComboNumbers>> = LazyLock::new(|| {
        let number = |cross| {
            let mut shapes = Cross(cross).shapes().map(|shape| shape as u32);
            shapes.sort_unstable();
            // The combinatorial number system, with repeats allowed.
            let [a, b, c, d] = shapes;
            a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
        };
        let numbers: Box<[u16]> = (0..=u16::MAX).map(|cross| number(cross) as u16).collect();
        numbers.try_into().expect("there is a number for every cross")
    });
    &NUMBERS
}

pub(super) fn combo(cross: Cross) -> usize {
    combo_numbers()[usize::from(cross.0)].into()
}

/// For each combination in turn, the cross that has its shapes in rising order.
pub(super) fn combos() -> impl Iterator<Item = Cross> {
    let up_to = |highest: u16| 0..=highest;
    up_to(15).flat_map(move |d| {
        up_to(d).flat_map(move |c| {
            up_to(c).flat_map(move |b| up_to(b).map(move |a| Cross(a | b << 4 | c << 8 | d << 12)))
        })
    })
}

/// The number, below [`at::OFFSETS`], of an offset that is near enough to have a weight.
pub(super) fn offset_index(dx: usize, dy: usize) -> Option<usize> {
    (dx.max(dy) <= NEARBY).then(|| dx.max(dy) * (NEARBY + 1) + dx.min(dy))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(Arc<[i16]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("this is not a file of weights for this version of Wuzi")]
pub struct NotWeights;

const MAGIC: &[u8] = b"wuzi weights 1\n\0";

impl Weights {
    /// The weights that Wuzi plays with.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../assets/weights.bin"))
                .expect("the embedded weights have the present layout")
        });
        BUILT_IN.clone()
    }

    /// A rough guess for the first round of self-play: a shape is worth the square of its rank.
    pub fn untrained() -> Self {
        let mut set = vec![0; at::END];
        // Each table of combinations, and its weight for two points of worth.
        let tables = [
            (at::OWN_VALUE..at::OPPOSING_VALUE, 4),
            (at::OPPOSING_VALUE..at::BALANCE, -3),
            (at::OWN_POLICY..at::OPPOSING_POLICY, 6),
            (at::OPPOSING_POLICY..at::EXCHANGE, 4),
        ];
        let rank = |shape: Shape| (shape as i16 % Shape::Foul as i16 - 2).max(0);
        let worth = |cross: Cross| cross.shapes().into_iter().map(|s| rank(s).pow(2)).sum();
        let worths: Vec<i16> = combos().map(worth).collect();
        for (table, factor) in tables {
            for (weight, worth) in set[table].iter_mut().zip(worths.iter().cycle()) {
                *weight = factor * worth / 2;
            }
        }
        Self::new(set.repeat(SETS))
    }

    /// From every set in turn.
    pub(super) fn new(numbers: Vec<i16>) -> Self {
        assert_eq!(numbers.len(), SETS * at::END);
        Self(numbers.into())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NotWeights> {
        let body = bytes.strip_prefix(MAGIC).filter(|body| body.len() == 2 * SETS * at::END);
        let (pairs, _) = body.ok_or(NotWeights)?.as_chunks();
        Ok(Self(pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        MAGIC.iter().copied().chain(self.0.iter().flat_map(|n| n.to_le_bytes())).collect()
    }

    pub(super) fn set(&self, rule: Rule, mover: Color) -> &[i16] {
        &self.0[set_index(rule, mover) * at::END..][..at::END]
    }
}
