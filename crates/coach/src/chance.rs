//! From the search's score to a chance that people can trust.

use wuzi_engine::Score;

/// An estimate stays this far from certainty, which is kept for wins and losses that were seen.
const LEAST_CHANCE: f32 = 0.002;

/// The expected result for the side to move: 1 is a win, and a draw counts half.
pub(super) fn chance(score: Score) -> f32 {
    if score.is_decisive() { score.chance() } else { estimate(score, Score::CHANCE_SCALE) }
}

pub(super) fn estimate(score: Score, scale: i32) -> f32 {
    score.logistic(scale).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

pub(super) fn is_decided(chance: f32) -> bool {
    chance == 0.0 || chance == 1.0
}
