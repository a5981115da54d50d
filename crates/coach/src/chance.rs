//! The search's score, in terms that a player can use: a chance, or a number of moves.

use wuzi_engine::Score;

/// An estimate stays this far from certainty, which is kept for wins and losses that were seen.
const LEAST_CHANCE: f32 = 0.002;

/// Returns the expected result for the side to move, where 1 is a win and a draw counts half.
pub fn chance(score: Score) -> f32 {
    if score.is_decisive() { score.chance() } else { estimated_chance(score, Score::CHANCE_SCALE) }
}

/// Returns how many moves the side to move needs to win, if the score is that of a win.
pub fn moves_to_win(score: Score) -> Option<u32> {
    Some(score.win_in()?.div_ceil(2))
}

/// Returns how many moves the opponent needs to win, if the score is that of a loss.
pub fn moves_to_loss(score: Score) -> Option<u32> {
    Some(score.loss_in()?.div_ceil(2))
}

/// Returns the chance for a score, with `scale` points to one unit of log odds.
pub(crate) fn estimated_chance(score: Score, scale: i32) -> f32 {
    score.logistic(scale).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

/// Returns whether a chance is that of a win or a loss that was seen to its end.
pub(crate) fn is_decided(chance: f32) -> bool {
    chance == 0.0 || chance == 1.0
}
