//! Play without looking ahead: a move that looks right, by someone who may miss a threat.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::board::{Board, Cell};
use super::evaluator::Evaluator;
use super::threat::Threat;
use super::weights::POLICY_SCALE;

#[derive(Clone, Copy, Debug)]
pub(super) struct Intuition {
    /// At 1, moves are as likely as the policy says. Higher is more careless.
    temperature: f64,
    /// The chance of noticing that the opponent has an open three.
    sees_three: f64,
    /// The chance of noticing a point where either side would make two threats at once.
    sees_fork: f64,
}

/// Only this many of the most appealing moves are considered, which rules out nonsense.
const CHOICES: usize = 10;

impl Intuition {
    pub const NOVICE: Self = Self { temperature: 2.0, sees_three: 0.55, sees_fork: 0.15 };
    pub const CASUAL: Self = Self { temperature: 1.3, sees_three: 0.95, sees_fork: 0.55 };
    /// Varied, but misses no threat that is on the board.
    pub const ALERT: Self = Self { temperature: 1.5, sees_three: 1.0, sees_fork: 1.0 };

    /// Always takes a five, and always blocks one. None if no point is legal.
    pub fn choose(self, board: &mut Board, rng: &mut impl Rng) -> Option<Cell> {
        let mut moves = Evaluator::Fitted.ranked_moves(board);
        let mover = board.to_move();
        let (own, opposing) = (board.threats(mover), board.threats(!mover));
        if own.has(Threat::Five) || opposing.has(Threat::Five) {
            return moves.first().copied();
        }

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
