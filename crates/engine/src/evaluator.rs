//! The choice between the two evaluations: the network and the fitted weights.

use crate::board::{Board, Cell};
use crate::network::Inference;

/// Gives a position's value and its moves' ratings. It belongs to one board, which every call must
/// be given.
#[derive(Clone)]
#[cfg_attr(
    target_pointer_width = "64",
    expect(clippy::large_enum_variant, reason = "a thread has one, and asks it at every node")
)]
pub(crate) enum Evaluator {
    Fitted,
    Network(Inference),
}

impl Evaluator {
    /// Returns the evaluation for the side to move, in points.
    #[inline]
    pub fn value(&mut self, board: &mut Board) -> i32 {
        match self {
            Self::Fitted => board.evaluate(),
            Self::Network(inference) => inference.value(board),
        }
    }

    /// Starts to fetch a position's value, if it is remembered.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        if let Self::Network(inference) = self {
            inference.cache.prefetch(hash);
        }
    }

    /// Rates each move for the side to move, on a scale of log probability.
    #[inline]
    pub fn rate(&mut self, board: &mut Board, moves: &[Cell], ratings: &mut [i32]) {
        match self {
            Self::Fitted => {
                let policy = board.policy();
                for (rating, &cell) in ratings.iter_mut().zip(moves) {
                    *rating = policy.rate(cell);
                }
            }
            Self::Network(inference) => inference.rate(board, moves, ratings),
        }
    }

    /// Returns [`Board::ranked_moves`] by this evaluator's ratings.
    pub fn ranked_moves(&mut self, board: &mut Board) -> Vec<Cell> {
        board.ranked_moves(|board, moves| self.ratings(board, moves))
    }

    /// Returns the ratings that [`Evaluator::rate`] gives, in a new list.
    pub fn ratings(&mut self, board: &mut Board, moves: &[Cell]) -> Vec<i32> {
        let mut ratings = vec![0; moves.len()];
        self.rate(board, moves, &mut ratings);
        ratings
    }
}
