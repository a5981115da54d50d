//! The learned evaluation: a small network that gives a position's value and its moves' ratings.

mod accumulator;
mod arithmetic;
mod cache;
pub(crate) mod features;
mod parameters;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use accumulator::Accumulator;
use arithmetic::{Scalar, Vector};
pub(crate) use cache::Cache;
use fearless_simd::{Level, dispatch};
pub use parameters::{Network, NetworkError, supply_network};

use crate::board::{Board, Cell};

/// The instructions that do the arithmetic, or `None` for scalar ones. All give the same numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstructionSet(Option<Level>);

impl InstructionSet {
    /// Returns the widest set that this processor has.
    pub fn best() -> Self {
        Self(Some(Level::new()))
    }

    /// Returns every set that this processor has, by name: the scalar one first, and the best last.
    pub fn available() -> Vec<(&'static str, Self)> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("SSE2", best.as_sse2().map(Level::Sse2)),
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
        ];
        #[cfg(target_arch = "aarch64")]
        let levels = [("NEON", best.as_neon().map(Level::Neon))];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        let levels = [("portable", Some(best))];
        let mut available = vec![("scalar", Self(None))];
        for (name, level) in levels {
            if level.is_some() {
                available.push((name, Self(level)));
            }
        }
        available
    }
}

/// Evaluates an expression with the [`arithmetic::Arithmetic`] of an instruction set.
macro_rules! with_arithmetic {
    ($instructions:expr, $math:ident => $work:expr) => {
        match $instructions.0 {
            Some(level) => dispatch!(level, simd => {
                let $math = Vector(simd);
                $work
            }),
            None => {
                let $math = Scalar;
                $work
            }
        }
    };
}

/// A network at work on one board, which every call must be given.
#[derive(Clone)]
pub(crate) struct Inference {
    accumulator: Accumulator,
    instructions: InstructionSet,
    pub cache: Cache,
}

impl Inference {
    /// Sets a network to work on a board at its root, under rules that [`Network::serves`].
    pub fn new(network: Arc<Network>, board: &Board, instructions: InstructionSet) -> Self {
        Self::with_cache(network, board, instructions, Cache::new())
    }

    pub fn with_cache(
        network: Arc<Network>,
        board: &Board,
        instructions: InstructionSet,
        cache: Cache,
    ) -> Self {
        let accumulator =
            with_arithmetic!(instructions, math => Accumulator::new(math, network, board));
        Self { accumulator, instructions, cache }
    }

    /// Returns the evaluation for the side to move, in points.
    #[inline]
    pub fn value(&mut self, board: &mut Board) -> i32 {
        let hash = board.hash();
        if let Some(value) = self.cache.get(hash) {
            return value;
        }
        let value = self.uncached_value(board);
        self.cache.put(hash, value);
        value
    }

    /// Returns [`Inference::value`] without using the cache.
    pub fn uncached_value(&mut self, board: &mut Board) -> i32 {
        with_arithmetic!(self.instructions, math => self.accumulator.value(math, board))
    }

    /// Rates each move, on the fitted policy's scale of log probability.
    pub fn rate(&mut self, board: &mut Board, moves: &[Cell], ratings: &mut [i32]) {
        let accumulator = &mut self.accumulator;
        with_arithmetic!(self.instructions, math => accumulator.rate(math, board, moves, ratings));
    }
}
