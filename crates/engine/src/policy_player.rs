//! Play without search: a move is drawn from the fitted policy, by a player who may miss a threat.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::board::{Board, Cell};
use crate::evaluator::Evaluator;
use crate::threat::Threat;
use crate::weights::POLICY_SCALE;

/// A player that does not look ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PolicyPlayer {
    /// At a temperature of 1, moves are as likely as the policy says. A higher one is more
    /// careless.
    temperature: f64,
    /// The chance of noticing that the opponent has an open three.
    sees_three: f64,
    /// The chance of noticing a point where either side would make two threats at once.
    sees_fork: f64,
}

/// Only this many of the best-rated moves are considered, which rules out nonsense.
const CHOICES: usize = 10;

impl PolicyPlayer {
    pub const NOVICE: Self = Self { temperature: 2.0, sees_three: 0.55, sees_fork: 0.15 };
    pub const CASUAL: Self = Self { temperature: 1.3, sees_three: 0.95, sees_fork: 0.55 };
    /// A player that varies its moves, but misses no threat that is on the board.
    pub const ALERT: Self = Self { temperature: 1.5, sees_three: 1.0, sees_fork: 1.0 };

    /// Returns a move, or `None` if no point is legal. It always takes a five, and always blocks
    /// one.
    pub fn choose(self, board: &mut Board, rng: &mut impl Rng) -> Option<Cell> {
        let mut moves = Evaluator::Fitted.ranked_moves(board);
        let mover = board.to_move();
        let own = board.threats(mover);
        let opposing = board.threats(!mover);
        if own.has(Threat::Five) || opposing.has(Threat::Five) {
            return moves.first().copied();
        }

        // This keeps the moves that pass a test, unless none does.
        let mut narrow = |keep: &dyn Fn(Cell) -> bool| {
            if moves.iter().any(|&cell| keep(cell)) {
                moves.retain(|&cell| keep(cell));
            }
        };
        let sees_three = rng.random_bool(self.sees_three);
        if own.has(Threat::Win) && sees_three {
            narrow(&|cell| board.threat(cell, mover) == Threat::Win);
        } else if opposing.has(Threat::Win) {
            let mut answers = Vec::new();
            board.push_answers(Threat::Win, &mut answers);
            narrow(&|cell| answers.contains(&cell) == sees_three);
        } else if !rng.random_bool(self.sees_fork) {
            let is_fork = |threat| matches!(threat, Threat::DoubleThree | Threat::FourThree);
            narrow(&|cell| {
                !is_fork(board.threat(cell, mover)) && !is_fork(board.threat(cell, !mover))
            });
        }

        moves.truncate(CHOICES);
        let policy = board.policy();
        let top = policy.rate(*moves.first()?);
        let scale = self.temperature * f64::from(POLICY_SCALE);
        let odds = |&cell: &Cell| (f64::from(policy.rate(cell) - top) / scale).exp();
        moves.choose_weighted(rng, odds).ok().copied()
    }
}
