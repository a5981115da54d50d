//! The network's integer arithmetic, one number at a time and with vector instructions.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::parameters::{ACTIVATION_BITS, CHANNELS, LIMIT, Layer, Row, WEIGHT_BITS};

/// The largest number in a point's vector.
pub(super) const ONE: i16 = 1 << ACTIVATION_BITS;
/// Added before a layer's sum is shifted, to round it.
const HALF: i32 = 1 << (WEIGHT_BITS - 1);
const LANES: usize = 32;
const SUMS: usize = 2;

/// Every way of doing these gives the same numbers. All rows hold a multiple of 32.
pub(super) trait Arithmetic: Copy {
    /// The sum of the rows, clipped to between 0 and [`ONE`].
    fn activate(self, rows: [&Row<CHANNELS>; 6]) -> Row<CHANNELS>;

    /// Takes the old row from a total, and adds the new.
    fn replace(self, total: &mut Row<CHANNELS>, old: &Row<CHANNELS>, new: &Row<CHANNELS>);

    /// A layer's outputs, clipped to between `least` and [`LIMIT`].
    fn layer<const I: usize, const O: usize>(
        self,
        inputs: &Row<I>,
        layer: &Layer<I, O>,
        bias: &Row<O>,
        least: i16,
    ) -> Row<O>;

    /// The sum of the products of each pair of rows.
    fn dot<const N: usize, const P: usize>(self, pairs: [(&Row<N>, &Row<N>); P]) -> i32;
}

/// The plain definition, which the vector code is tested against.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Arithmetic for Scalar {
    fn activate(self, rows: [&Row<CHANNELS>; 6]) -> Row<CHANNELS> {
        Row(std::array::from_fn(|n| rows.iter().map(|row| row.0[n]).sum::<i16>().clamp(0, ONE)))
    }

    fn replace(self, total: &mut Row<CHANNELS>, old: &Row<CHANNELS>, new: &Row<CHANNELS>) {
        for n in 0..CHANNELS {
            total.0[n] += new.0[n] - old.0[n];
        }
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

    fn dot<const N: usize, const P: usize>(self, pairs: [(&Row<N>, &Row<N>); P]) -> i32 {
        pairs.into_iter().map(|(a, b)| products(&a.0, &b.0)).sum()
    }
}

fn products<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}

/// Its methods must be inlined into a `dispatch!`, or they are compiled without the instructions.
#[derive(Clone, Copy)]
pub(super) struct Vector<S>(pub S);

impl<S: Simd> Vector<S> {
    #[inline(always)]
    fn load<const N: usize>(self, row: &Row<N>, start: usize) -> i16x32<S> {
        i16x32::from_slice(self.0, &row.0[start..start + LANES])
    }
}

impl<S: Simd> Arithmetic for Vector<S> {
    #[inline(always)]
    fn activate(self, [a, b, c, d, e, f]: [&Row<CHANNELS>; 6]) -> Row<CHANNELS> {
        let mut clipped = Row::ZERO;
        for block in 0..CHANNELS / LANES {
            let n = block * LANES;
            let lines = self.load(a, n) + self.load(b, n) + (self.load(c, n) + self.load(d, n));
            let sum = lines + (self.load(e, n) + self.load(f, n));
            sum.max(0).min(ONE).store_slice(&mut clipped.0[n..n + LANES]);
        }
        clipped
    }

    #[inline(always)]
    fn replace(self, total: &mut Row<CHANNELS>, old: &Row<CHANNELS>, new: &Row<CHANNELS>) {
        for block in 0..CHANNELS / LANES {
            let n = block * LANES;
            let sum = self.load(total, n) + (self.load(new, n) - self.load(old, n));
            sum.store_slice(&mut total.0[n..n + LANES]);
        }
    }

    #[inline(always)]
    fn layer<const I: usize, const O: usize>(
        self,
        inputs: &Row<I>,
        layer: &Layer<I, O>,
        bias: &Row<O>,
        least: i16,
    ) -> Row<O> {
        let (mut outputs, pairs) = (Row::ZERO, inputs.0.as_chunks::<2>().0);
        for block in 0..O / LANES {
            let n = block * LANES;
            let (low, high) = self.load(bias, n).widen();
            let [low_at, high_at] = [2 * n, 2 * n + LANES];
            // Several running sums, as an addition must wait for the one before it.
            let mut lows = [i32x16::splat(self.0, 0); SUMS];
            let mut highs = lows;
            let weights = layer.0[..I / 2].as_chunks::<SUMS>().0;
            for (pairs, weights) in pairs.as_chunks::<SUMS>().0.iter().zip(weights) {
                for sum in 0..SUMS {
                    let ([a, b], rows) = (pairs[sum], &weights[sum]);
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
            narrow.max(least).min(LIMIT).store_slice(&mut outputs.0[n..n + LANES]);
        }
        outputs
    }

    #[inline(always)]
    fn dot<const N: usize, const P: usize>(self, pairs: [(&Row<N>, &Row<N>); P]) -> i32 {
        let mut sum = i32x16::splat(self.0, 0);
        for (a, b) in pairs {
            for block in 0..N / LANES {
                sum +=
                    self.load(a, block * LANES).pairwise_dot_product(self.load(b, block * LANES));
            }
        }
        sum.reduce_sum()
    }
}
