//! Play without search: a move is drawn from the fitted policy.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::board::{Board, Cell};
use crate::evaluator::Evaluator;
use crate::threat::Threat;
use crate::weights::POLICY_SCALE;

/// Only this many of the best-rated moves are considered, which rules out nonsense.
pub(crate) const CHOICES: usize = 10;
/// The temperature of [`varied_move`].
const TEMPERATURE: f64 = 1.5;

/// Returns a move that adds variety to a training game, but misses no four or open three. It is
/// `None` if no point is legal.
pub(crate) fn varied_move(board: &mut Board, rng: &mut impl Rng) -> Option<Cell> {
    let mut moves = Evaluator::Fitted.ranked_moves(board);
    let mover = board.to_move();
    let own = board.threats(mover);
    let opposing = board.threats(!mover);
    if own.has(Threat::Five) || opposing.has(Threat::Five) {
        return moves.first().copied();
    }
    if own.has(Threat::Win) {
        narrow(&mut moves, |cell| board.threat(cell, mover) == Threat::Win);
    } else if opposing.has(Threat::Win) {
        let mut answers = Vec::new();
        board.push_answers(Threat::Win, &mut answers);
        narrow(&mut moves, |cell| answers.contains(&cell));
    }
    moves.truncate(CHOICES);
    let policy = board.policy();
    draw(&moves, |cell| policy.rate(cell), TEMPERATURE, rng)
}

/// Keeps the moves that pass a test, unless none does.
pub(crate) fn narrow(moves: &mut Vec<Cell>, mut passes: impl FnMut(Cell) -> bool) {
    let passed: Vec<Cell> = moves.iter().copied().filter(|&cell| passes(cell)).collect();
    if !passed.is_empty() {
        *moves = passed;
    }
}

/// Draws one of the moves, which come best first.
///
/// At a temperature of 1, moves are as likely as their ratings say. A higher one is more careless.
pub(crate) fn draw(
    moves: &[Cell],
    rate: impl Fn(Cell) -> i32,
    temperature: f64,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let top = rate(*moves.first()?);
    let scale = temperature * f64::from(POLICY_SCALE);
    let odds = |&cell: &Cell| (f64::from(rate(cell) - top) / scale).exp();
    moves.choose_weighted(rng, odds).ok().copied()
}
