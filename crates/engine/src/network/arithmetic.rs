//! The network's integer arithmetic, one number at a time and with vector instructions.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i16x32, i32x16};

use super::parameters::{CHANNELS, LIMIT, Layer, POINT_BITS, PointRow, Row, WEIGHT_BITS};

/// The largest number in a point's vector.
pub(super) const ONE: i8 = 1 << POINT_BITS;
/// This is added before a layer's sum is shifted, to round it.
const HALF: i32 = 1 << (WEIGHT_BITS - 1);
/// The vector code works on this many numbers at a time.
const LANES: usize = 32;
/// A layer keeps this many running sums, as an addition must wait for the one before it.
const SUMS: usize = 2;

/// One colour's half of a point's vector.
type Channels = [i8; CHANNELS];

/// The network's operations. Every implementation gives the same numbers. The length of every row
/// is a multiple of 32.
pub(super) trait Arithmetic: Copy {
    /// Returns the sum of the rows, clipped to between 0 and [`ONE`]. They are added in pairs, and
    /// each sum stops at the ends of a byte, so the order within a pair does not count.
    fn activate(self, rows: [&Channels; 6]) -> Channels;

    /// Takes the old row from a total, and adds the new.
    fn replace(self, total: &mut Row<CHANNELS>, old: &Channels, new: &Channels);

    /// Returns the dot product of a point's vector with these weights.
    fn point_dot(self, vector: &PointRow, weights: &[Row<CHANNELS>; 2]) -> i32;

    /// Returns a layer's outputs, clipped to between `least` and [`LIMIT`].
    fn layer<const I: usize, const O: usize>(
        self,
        inputs: &Row<I>,
        layer: &Layer<I, O>,
        bias: &Row<O>,
        least: i16,
    ) -> Row<O>;

    /// Returns the dot product of two rows.
    fn dot<const N: usize>(self, a: &Row<N>, b: &Row<N>) -> i32;
}

/// The plain definition, which the vector code is tested against.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Arithmetic for Scalar {
    fn activate(self, [a, b, c, d, e, f]: [&Channels; 6]) -> Channels {
        std::array::from_fn(|n| {
            let straight = a[n].saturating_add(b[n]);
            let diagonal = c[n].saturating_add(d[n]);
            let combos = e[n].saturating_add(f[n]);
            straight.saturating_add(diagonal).saturating_add(combos).clamp(0, ONE)
        })
    }

    fn replace(self, total: &mut Row<CHANNELS>, old: &Channels, new: &Channels) {
        for n in 0..CHANNELS {
            total.0[n] += i16::from(new[n] - old[n]);
        }
    }

    fn point_dot(self, vector: &PointRow, weights: &[Row<CHANNELS>; 2]) -> i32 {
        vector.0.iter().zip(weights).map(|(half, row)| products(&half.map(i16::from), &row.0)).sum()
    }

    fn layer<const I: usize, const O: usize>(
        self,
        inputs: &Row<I>,
        layer: &Layer<I, O>,
        bias: &Row<O>,
        least: i16,
    ) -> Row<O> {
        let mut sums = bias.0.map(|bias| (i32::from(bias) << WEIGHT_BITS) + HALF);
        for (pair, rows) in inputs.0.as_chunks().0.iter().zip(&layer.0) {
            for (sums, row) in sums.chunks_exact_mut(O / 2).zip(rows) {
                for (sum, weights) in sums.iter_mut().zip(row.0.as_chunks().0) {
                    *sum += products::<2>(pair, weights);
                }
            }
        }
        Row(sums.map(|sum| (sum >> WEIGHT_BITS).clamp(least.into(), LIMIT.into()) as i16))
    }

    fn dot<const N: usize>(self, a: &Row<N>, b: &Row<N>) -> i32 {
        products(&a.0, &b.0)
    }
}

fn products<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}

#[inline(always)]
fn widened<S: Simd>(bytes: i8x32<S>) -> i16x32<S> {
    let (low, high) = bytes.widen();
    low.combine(high)
}

/// The arithmetic with vector instructions. Its methods must be inlined into a `dispatch!`, or they
/// are compiled without the instructions.
#[derive(Clone, Copy)]
pub(super) struct Vector<S>(pub S);

impl<S: Simd> Vector<S> {
    #[inline(always)]
    fn load<const N: usize>(self, row: &Row<N>, start: usize) -> i16x32<S> {
        i16x32::from_slice(self.0, &row.0[start..start + LANES])
    }

    #[inline(always)]
    fn bytes(self, channels: &Channels) -> i8x32<S> {
        i8x32::from_slice(self.0, channels)
    }
}

impl<S: Simd> Arithmetic for Vector<S> {
    #[inline(always)]
    fn activate(self, [a, b, c, d, e, f]: [&Channels; 6]) -> Channels {
        let straight = self.bytes(a).saturating_add(self.bytes(b));
        let diagonal = self.bytes(c).saturating_add(self.bytes(d));
        let combos = self.bytes(e).saturating_add(self.bytes(f));
        straight.saturating_add(diagonal).saturating_add(combos).max(0).min(ONE).into()
    }

    #[inline(always)]
    fn replace(self, total: &mut Row<CHANNELS>, old: &Channels, new: &Channels) {
        let sum = self.load(total, 0) + widened(self.bytes(new) - self.bytes(old));
        sum.store_slice(&mut total.0);
    }

    #[inline(always)]
    fn point_dot(self, vector: &PointRow, weights: &[Row<CHANNELS>; 2]) -> i32 {
        let black =
            widened(self.bytes(&vector.0[0])).pairwise_dot_product(self.load(&weights[0], 0));
        let white =
            widened(self.bytes(&vector.0[1])).pairwise_dot_product(self.load(&weights[1], 0));
        (black + white).reduce_sum()
    }

    #[inline(always)]
    fn layer<const I: usize, const O: usize>(
        self,
        inputs: &Row<I>,
        layer: &Layer<I, O>,
        bias: &Row<O>,
        least: i16,
    ) -> Row<O> {
        let mut outputs = Row::ZERO;
        let (pairs, _) = inputs.0.as_chunks::<2>();
        for block in 0..O / LANES {
            let start = block * LANES;
            let (low, high) = self.load(bias, start).widen();
            // Each output has two weights, so a block's weights fill two vectors.
            let low_at = 2 * start;
            let high_at = 2 * start + LANES;
            let mut lows = [i32x16::splat(self.0, 0); SUMS];
            let mut highs = lows;
            let weights = layer.0[..I / 2].as_chunks::<SUMS>().0;
            for (pairs, weights) in pairs.as_chunks::<SUMS>().0.iter().zip(weights) {
                for sum in 0..SUMS {
                    let [a, b] = pairs[sum];
                    let rows = &weights[sum];
                    let both = i32::from(a as u16) | i32::from(b) << 16;
                    let both: i16x32<S> = i32x16::splat(self.0, both).bitcast();
                    lows[sum] +=
                        both.pairwise_dot_product(self.load(&rows[low_at / O], low_at % O));
                    highs[sum] +=
                        both.pairwise_dot_product(self.load(&rows[high_at / O], high_at % O));
                }
            }
            let low = (low << WEIGHT_BITS) + HALF + lows[0] + lows[1];
            let high = (high << WEIGHT_BITS) + HALF + highs[0] + highs[1];
            let narrow = (low >> WEIGHT_BITS).saturating_narrow(high >> WEIGHT_BITS);
            narrow.max(least).min(LIMIT).store_slice(&mut outputs.0[start..start + LANES]);
        }
        outputs
    }

    #[inline(always)]
    fn dot<const N: usize>(self, a: &Row<N>, b: &Row<N>) -> i32 {
        let mut sum = i32x16::splat(self.0, 0);
        for block in 0..N / LANES {
            sum += self.load(a, block * LANES).pairwise_dot_product(self.load(b, block * LANES));
        }
        sum.reduce_sum()
    }
}
