//! The network's numbers, and their file, which `tools/train/quantise.py` writes.

use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};
use std::{array, fs};

use thiserror::Error;
use wuzi_rules::{Color, Rule, Rules};

use super::features::{LINES, SEGMENTS, segments, swapped_segment};
use crate::threat::Threats;
use crate::weights::{COMBOS, SETS, section, set_index};

/// The numbers in a point's vector for each colour.
pub(super) const CHANNELS: usize = 32;
/// The numbers in a whole vector: one colour's channels, and then the other's.
pub(super) const WIDTH: usize = 2 * CHANNELS;
/// The number of outputs of the first layer.
pub(super) const FIRST: usize = 64;
/// The number of outputs of the second layer.
pub(super) const SECOND: usize = 32;

/// An activation of 1 is 2 to this power, and so is a bias or a table's entry.
pub(super) const ACTIVATION_BITS: u32 = 8;
/// In a point's vector, 1 is 2 to this power. The tables are rounded to it as they are read.
pub(super) const POINT_BITS: u32 = 5;
/// A weight of 1 is 2 to this power.
pub(super) const WEIGHT_BITS: u32 = 10;
/// No weight, entry or input of a layer is larger, so no sum overflows.
pub(super) const LIMIT: i16 = 4095;
/// No number is larger in the two rows that add up to the first layer's bias.
const SITUATION_LIMIT: i16 = i16::MAX / 2;
/// The number of roles: freestyle, standard, renju for each colour, and caro, like the fitted sets.
const ROLES: usize = SETS;

const OWN_THREATS: usize = 1 << Threats::OWN_BITS;
const OPPOSING_THREATS: usize = Threats::BALANCES / OWN_THREATS;
/// A file starts with this line. The sizes follow it, and then the parts.
const MAGIC: &[u8] = b"wuzi network 2\n\0";
/// A file of version 1 starts with this line. It has no sizes, and no role for caro.
const OLD_MAGIC: &[u8] = b"wuzi network 1\n\0";
/// The sizes that a file must give. The count of roles follows them, and may differ.
const SIZES: [(&str, usize); 5] = [
    ("channels", CHANNELS),
    ("outputs of the first layer", FIRST),
    ("outputs of the second layer", SECOND),
    ("patterns", LINES),
    ("combinations", COMBOS),
];
/// No more of a file is read than this, which is far more than any network that Wuzi can use.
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

/// The trained numbers of a network. The fields are in the order of its file.
pub struct Network {
    /// For each segment, Black's row and White's, which is that of the segment with the colours
    /// swapped.
    pub(super) lines: Box<[PointRow]>,
    /// For each role and combination, a row for the colour that would make the patterns, and one
    /// for the other.
    pub(super) combos: Box<[PointRow]>,
    pub(super) first: Layer<WIDTH, FIRST>,
    /// For each role, the first layer's biases for the mover's threats, and then for the
    /// opponent's.
    situations: Box<[Row<FIRST>]>,
    pub(super) second: Layer<FIRST, SECOND>,
    pub(super) second_bias: Row<SECOND>,
    pub(super) value: Row<SECOND>,
    pub(super) value_bias: i16,
    /// The layer that makes the weights by which a point's vector is rated as a move.
    pub(super) policy: Layer<FIRST, WIDTH>,
    pub(super) policy_bias: Row<WIDTH>,
    /// What a move's offset from a recent move adds to its rating, by whether the mover must answer
    /// a three and by the recent move's age.
    pub(super) offsets: [[Row<{ section::OFFSETS }>; 2]; 2],
}

/// Why a network could not be read.
#[derive(Debug, Error)]
pub enum NetworkError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a network for this version of Wuzi")]
    Foreign,
    #[error("this network has {found} {name}, and this Wuzi needs {needed}")]
    OtherSize { name: &'static str, found: usize, needed: usize },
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
    /// Returns the network that Wuzi plays with.
    pub(crate) fn built_in() -> Arc<Self> {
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
    pub(super) const EMBEDDED: &[u8] =
        if cfg!(target_family = "wasm") { &[] } else { include_bytes!("../../assets/network.bin") };

    /// Returns whether networks are trained for these rules.
    pub(crate) fn serves(rules: Rules) -> bool {
        rules.line() == 5
    }

    /// Returns the role of a side under a rule. A network that lacks that role plays as in
    /// freestyle.
    pub(super) fn role(&self, rule: Rule, mover: Color) -> usize {
        let role = set_index(rule, mover);
        let role_count = self.combos.len() / COMBOS;
        if role < role_count { role } else { 0 }
    }

    /// Reads a network from a file.
    pub fn open(path: &Path) -> Result<Self, NetworkError> {
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// Reads a network from the contents of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let (mut file, roles) = Parser::after_header(bytes)?;
        let network = Self {
            lines: for_both_colors(&file.list(LINES, Parser::row)?),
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
        if file.rest.is_empty() { Ok(network) } else { Err(NetworkError::Damaged) }
    }

    /// Returns the first layer's bias for a role and a [`Threats::balance`].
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

/// Gives each segment White's row beside Black's.
fn for_both_colors(lines: &[Row<CHANNELS>]) -> Box<[PointRow]> {
    let swapped: Vec<usize> =
        segments().map(|(_, window)| swapped_segment(window).into()).collect();
    let pairs = lines.chunks(SEGMENTS).flat_map(|rows| {
        rows.iter().zip(&swapped).map(|(&row, &swapped)| PointRow::rounded([row, rows[swapped]]))
    });
    pairs.collect()
}

/// Reads a network's file, which holds numbers of 16 bits with the low byte first.
struct Parser<'a> {
    rest: &'a [u8],
}

impl<'a> Parser<'a> {
    /// Checks the header, and returns a parser for the parts with the count of roles.
    fn after_header(bytes: &'a [u8]) -> Result<(Self, usize), NetworkError> {
        if let Some(rest) = bytes.strip_prefix(OLD_MAGIC) {
            return Ok((Self { rest }, ROLES - 1));
        }
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
        let mut parser = Self { rest };
        let Row(header) = parser.row_within::<6>(i16::MAX)?;
        let [sizes @ .., roles] = header.map(|size| usize::from(size as u16));
        for ((name, needed), found) in SIZES.into_iter().zip(sizes) {
            if found != needed {
                return Err(NetworkError::OtherSize { name, found, needed });
            }
        }
        if !(1..=ROLES).contains(&roles) {
            return Err(NetworkError::OtherSize { name: "roles", found: roles, needed: ROLES });
        }
        Ok((parser, roles))
    }

    fn row<const N: usize>(&mut self) -> Result<Row<N>, NetworkError> {
        self.row_within(LIMIT)
    }

    /// Reads a row, in which no number may be larger than `limit`.
    fn row_within<const N: usize>(&mut self, limit: i16) -> Result<Row<N>, NetworkError> {
        let bytes = self.rest.split_off(..2 * N).ok_or(NetworkError::Damaged)?;
        let (pairs, _) = bytes.as_chunks();
        let numbers = array::from_fn(|index| i16::from_le_bytes(pairs[index]));
        let is_valid = numbers.iter().all(|number| (-limit..=limit).contains(number));
        if is_valid { Ok(Row(numbers)) } else { Err(NetworkError::Damaged) }
    }

    fn pair<const N: usize>(&mut self) -> Result<[Row<N>; 2], NetworkError> {
        Ok([self.row()?, self.row()?])
    }

    fn list<T>(
        &mut self,
        count: usize,
        read: impl Fn(&mut Self) -> Result<T, NetworkError>,
    ) -> Result<Box<[T]>, NetworkError> {
        (0..count).map(|_| read(self)).collect()
    }

    fn layer<const I: usize, const O: usize>(&mut self) -> Result<Layer<I, O>, NetworkError> {
        self.list(I / 2, Self::pair).map(Layer)
    }
}
