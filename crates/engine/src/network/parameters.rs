//! The network's numbers, and their file, which `tools/train/quantise.py` writes.

use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};
use std::{array, fs};

use thiserror::Error;
use wuzi_rules::{Color, Rule, Rules};

use super::features::{LINES, PATTERNS, patterns, swapped_pattern};
use crate::threat::Threats;
use crate::weights::{COMBOS, SETS, at, set_index};

/// The numbers in a point's vector for each colour.
pub(super) const CHANNELS: usize = 32;
/// A whole vector: one colour's channels, and then the other's.
pub(super) const WIDTH: usize = 2 * CHANNELS;
/// The sizes of the head's two layers.
pub(super) const FIRST: usize = 64;
pub(super) const SECOND: usize = 32;

/// An activation of 1 is 2 to this power, and so is a bias or a table's entry.
pub(super) const ACTIVATION_BITS: u32 = 8;
/// In a point's vector, 1 is 2 to this power. The tables are rounded to it as they are read.
pub(super) const POINT_BITS: u32 = 5;
/// A weight of 1 is 2 to this power.
pub(super) const WEIGHT_BITS: u32 = 10;
/// No weight, entry or input of a layer is larger, so no sum overflows.
pub(super) const LIMIT: i16 = 4095;
/// The same for the two rows that add up to the first layer's bias.
const SITUATION_LIMIT: i16 = i16::MAX / 2;
/// Freestyle, standard, renju for each colour, and caro: the fitted evaluation's sets.
const ROLES: usize = SETS;

const OWN_THREATS: usize = 1 << Threats::OWN_BITS;
const OPPOSING_THREATS: usize = Threats::BALANCES / OWN_THREATS;
/// The sizes follow it, and then the parts.
const MAGIC: &[u8] = b"wuzi network 2\n\0";
/// Version 1 has no sizes, and no role for caro.
const OLD_MAGIC: &[u8] = b"wuzi network 1\n\0";
/// Those before the count of roles, which is the only one that may differ.
const SIZES: [(&str, usize); 5] = [
    ("channels", CHANNELS),
    ("outputs of the first layer", FIRST),
    ("outputs of the second layer", SECOND),
    ("patterns", LINES),
    ("combinations", COMBOS),
];
/// Far more than any network that Wuzi can use.
const LARGEST_FILE: u64 = 64 << 20;

/// Numbers that start on a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row<const N: usize>(pub [i16; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0; N]);
}

/// A point's vector, or a table's part of it: one colour's channels and then the other's. As bytes
/// they fill one cache line, and most of an evaluation's time goes on fetching them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct PointRow(pub [[i8; CHANNELS]; 2]);

impl PointRow {
    pub const ZERO: Self = Self([[0; CHANNELS]; 2]);

    fn rounded(halves: [Row<CHANNELS>; 2]) -> Self {
        const DROPPED: u32 = ACTIVATION_BITS - POINT_BITS;
        let round = |number: i16| (number + (1 << (DROPPED - 1))) >> DROPPED;
        Self(halves.map(|half| half.0.map(|number| round(number).clamp(-127, 127) as i8)))
    }
}

/// A layer's weights: for each pair of inputs, and for each output in turn, the pair's weights.
pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize>(pub Box<[[Row<OUTPUTS>; 2]]>);

/// The parts, in the order of the file.
pub struct Network {
    /// By pattern: Black's row, and White's, which is that of the pattern with the colours swapped.
    pub(super) lines: Box<[PointRow]>,
    /// By role and combination: a row for the colour that would make the shapes, and one for the other.
    pub(super) combos: Box<[PointRow]>,
    pub(super) first: Layer<WIDTH, FIRST>,
    /// By role: the first layer's bias for the mover's threats, and then for the opponent's.
    situations: Box<[Row<FIRST>]>,
    pub(super) second: Layer<FIRST, SECOND>,
    pub(super) second_bias: Row<SECOND>,
    pub(super) value: Row<SECOND>,
    pub(super) value_bias: i16,
    /// Makes the vector by which a point's own is multiplied to rate it as a move.
    pub(super) policy: Layer<FIRST, WIDTH>,
    pub(super) policy_bias: Row<WIDTH>,
    /// By whether the mover must answer a three, the age of a recent move, and the offset from it.
    pub(super) offsets: [[Row<{ at::OFFSETS }>; 2]; 2],
}

#[derive(Debug, Error)]
pub enum NotNetwork {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a network for this version of Wuzi")]
    Foreign,
    #[error("this network has {1} {0}, and this Wuzi needs {2}")]
    OtherSize(&'static str, usize, usize),
    #[error("this network is damaged: its length, or one of its numbers, does not fit")]
    Damaged,
}

/// Gives the bytes of the built-in network, in a program that has called [`supply_network`].
static SUPPLIER: OnceLock<fn() -> Vec<u8>> = OnceLock::new();

/// Gives the engine the bytes of its network. `supplier` is called when they are first needed.
///
/// A build for a browser must call this. It embeds no network, so that the game can appear before
/// the network has been fetched.
pub fn supply_network(supplier: fn() -> Vec<u8>) {
    SUPPLIER.get_or_init(|| supplier);
}

impl Network {
    /// The network that Wuzi plays with.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = match SUPPLIER.get() {
                Some(supplier) => Network::from_bytes(&supplier()),
                None => Network::from_bytes(Network::EMBEDDED),
            };
            Arc::new(network.expect("the built-in network has the present layout"))
        });
        Arc::clone(&BUILT_IN)
    }

    /// The file of the built-in network. It is empty in a browser: see [`supply_network`].
    pub const EMBEDDED: &[u8] =
        if cfg!(target_family = "wasm") { &[] } else { include_bytes!("../../assets/network.bin") };

    /// Whether networks are trained for these rules.
    pub fn serves(rules: Rules) -> bool {
        rules.line() == 5
    }

    /// Under a rule that it has no role for, it plays as in freestyle.
    pub(super) fn role(&self, rule: Rule, mover: Color) -> usize {
        Some(set_index(rule, mover)).filter(|&role| role < self.combos.len() / COMBOS).unwrap_or(0)
    }

    pub fn open(path: &Path) -> Result<Self, NotNetwork> {
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NotNetwork> {
        let (mut file, roles) = File::after_header(bytes)?;
        let network = Self {
            lines: for_both_colors(&file.list(LINES, File::row)?),
            combos: file.list(roles * COMBOS, |file| file.pair().map(PointRow::rounded))?,
            first: file.layer()?,
            situations: file.list(roles * (OWN_THREATS + OPPOSING_THREATS), |file| {
                file.row_within(SITUATION_LIMIT)
            })?,
            second: file.layer()?,
            second_bias: file.row()?,
            value: file.row()?,
            value_bias: file.row::<1>()?.0[0],
            policy: file.layer()?,
            policy_bias: file.row()?,
            offsets: [file.pair()?, file.pair()?],
        };
        if file.0.is_empty() { Ok(network) } else { Err(NotNetwork::Damaged) }
    }

    /// The first layer's bias for a role and a [`Threats::balance`].
    #[inline(always)]
    pub(super) fn first_bias(&self, role: usize, balance: usize) -> Row<FIRST> {
        let rows = &self.situations[role * (OWN_THREATS + OPPOSING_THREATS)..];
        let own = &rows[balance % OWN_THREATS];
        let mut bias = rows[OWN_THREATS + balance / OWN_THREATS];
        for (bias, own) in bias.0.iter_mut().zip(&own.0) {
            *bias += own;
        }
        bias
    }
}

/// Gives each pattern White's row beside Black's.
fn for_both_colors(lines: &[Row<CHANNELS>]) -> Box<[PointRow]> {
    let swapped: Vec<usize> =
        patterns().map(|(_, window)| swapped_pattern(window).into()).collect();
    let pairs = lines.chunks(PATTERNS).flat_map(|rows| {
        rows.iter().zip(&swapped).map(|(&row, &swapped)| PointRow::rounded([row, rows[swapped]]))
    });
    pairs.collect()
}

/// What is left to read: numbers of 16 bits, the low byte first.
struct File<'a>(&'a [u8]);

impl<'a> File<'a> {
    /// With the count of roles.
    fn after_header(bytes: &'a [u8]) -> Result<(Self, usize), NotNetwork> {
        if let Some(parts) = bytes.strip_prefix(OLD_MAGIC) {
            return Ok((Self(parts), ROLES - 1));
        }
        let mut file = Self(bytes.strip_prefix(MAGIC).ok_or(NotNetwork::Foreign)?);
        let [sizes @ .., roles] =
            file.row_within::<6>(i16::MAX)?.0.map(|size| size as u16 as usize);
        match SIZES.into_iter().zip(sizes).find(|((_, wanted), size)| size != wanted) {
            Some(((name, wanted), size)) => Err(NotNetwork::OtherSize(name, size, wanted)),
            None if !(1..=ROLES).contains(&roles) => {
                Err(NotNetwork::OtherSize("roles", roles, ROLES))
            }
            None => Ok((file, roles)),
        }
    }

    fn row<const N: usize>(&mut self) -> Result<Row<N>, NotNetwork> {
        self.row_within(LIMIT)
    }

    fn row_within<const N: usize>(&mut self, limit: i16) -> Result<Row<N>, NotNetwork> {
        let (pairs, _) = self.0.split_off(..2 * N).ok_or(NotNetwork::Damaged)?.as_chunks();
        let numbers = array::from_fn(|index| i16::from_le_bytes(pairs[index]));
        let is_sound = numbers.iter().all(|number| (-limit..=limit).contains(number));
        if is_sound { Ok(Row(numbers)) } else { Err(NotNetwork::Damaged) }
    }

    fn pair<const N: usize>(&mut self) -> Result<[Row<N>; 2], NotNetwork> {
        Ok([self.row()?, self.row()?])
    }

    fn list<T>(
        &mut self,
        count: usize,
        read: impl Fn(&mut Self) -> Result<T, NotNetwork>,
    ) -> Result<Box<[T]>, NotNetwork> {
        (0..count).map(|_| read(self)).collect()
    }

    fn layer<const I: usize, const O: usize>(&mut self) -> Result<Layer<I, O>, NotNetwork> {
        self.list(I / 2, Self::pair).map(Layer)
    }
}
