//! The learned evaluation: a small network that gives a position's value and its moves' appeal.

mod accumulator;
mod arithmetic;
mod cache;
pub(super) mod features;
mod parameters;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use accumulator::Accumulator;
use arithmetic::{Scalar, Vector};
pub(super) use cache::Cache;
use fearless_simd::{Level, dispatch};
pub use parameters::Network;
pub use parameters::supply_network;

use super::board::{Board, Cell};

/// The instructions that do the arithmetic. All give the same numbers.
#[derive(Clone, Copy, Debug)]
pub struct Path(Option<Level>);

impl Path {
    /// The widest that this processor has.
    pub fn best() -> Self {
        Self(Some(Level::new()))
    }

    /// Every one that this processor has, by name: the scalar one first, and the best last.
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
        let vectors = levels.into_iter().filter(|(_, level)| level.is_some());
        [("scalar", None)].into_iter().chain(vectors).map(|(name, l)| (name, Self(l))).collect()
    }
}

/// Evaluates an expression with a path's [`arithmetic::Arithmetic`].
macro_rules! on_path {
    ($path:expr, $math:ident => $work:expr) => {
        match $path.0 {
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
pub(super) struct Inference {
    accumulator: Accumulator,
    path: Path,
    pub cache: Cache,
}

impl Inference {
    /// The board must be at its root, under rules that [`Network::serves`].
    pub fn new(network: Arc<Network>, board: &Board, path: Path) -> Self {
        Self::with_cache(network, board, path, Cache::new())
    }

    pub fn with_cache(network: Arc<Network>, board: &Board, path: Path, cache: Cache) -> Self {
        let accumulator = on_path!(path, math => Accumulator::new(math, network, board));
        Self { accumulator, path, cache }
    }

    /// The estimate for the side to move, in points.
    #[inline]
    pub fn value(&mut self, board: &mut Board) -> i32 {
        let hash = board.hash();
        self.cache.get(hash).unwrap_or_else(|| {
            let value = self.work_out(board);
            self.cache.put(hash, value);
            value
        })
    }

    /// The same, without the cache.
    pub fn work_out(&mut self, board: &mut Board) -> i32 {
        on_path!(self.path, math => self.accumulator.value(math, board))
    }

    /// Rates each move, on the fitted policy's scale of log probability.
    pub fn rate(&mut self, board: &mut Board, moves: &[Cell], ratings: &mut [i32]) {
        on_path!(self.path, math => self.accumulator.rate(math, board, moves, ratings));
    }
}
