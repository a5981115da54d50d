//! Time management: how much of its time a move deserves.

/// The share of the time that an even game gives a settled move, before the factors below.
const SETTLED_SHARE: f32 = 1.3;
/// No iteration begins after this share of the time.
const MAX_SHARE: f32 = 0.95;
/// The share grows by this for a change of move in the last iteration, and by less for earlier
/// ones.
const SHARE_PER_CHANGE: f32 = 0.85;
/// The share grows by this for each point that the score has fallen, up to [`SHARE_PER_CHANGE`].
const SHARE_PER_POINT: f32 = 0.006;
/// Each iteration keeps this much of the instability of those before it.
const FADING: f32 = 0.6;
/// The share is halved by a lead of this many points for either side.
const HALVING_LEAD: f32 = 285.0;
/// A greater lead, or a win, counts as this many points.
const MAX_LEAD: i32 = 750;
/// The share is halved by this many stones, as most long games are drawn.
const HALVING_STONES: f32 = 67.0;
/// A board with more stones than this counts as having this many.
const MAX_STONES: usize = 100;
/// The share shrinks by this times the best move's effort beyond the usual.
const EFFORT_WEIGHT: f32 = 0.9;
/// The best move usually takes this part of the nodes.
const USUAL_EFFORT: f32 = 0.6;

/// Follows the iterations of one search, to say when it should end.
#[derive(Default)]
pub(super) struct TimeManager {
    /// How much the best move and its score have changed lately.
    instability: f32,
}

impl TimeManager {
    /// Takes in an iteration: whether it changed the move, and by how many points the score fell.
    pub fn note_iteration(&mut self, has_changed: bool, fall: i32) {
        let change = if has_changed { SHARE_PER_CHANGE } else { 0.0 };
        let fall = (fall.max(0) as f32 * SHARE_PER_POINT).min(SHARE_PER_CHANGE);
        self.instability = self.instability * FADING + change + fall;
    }

    /// Returns the share of the time after which no iteration begins. `effort` is the part of the
    /// nodes that the best move has had, which is large if the others are soon refuted.
    pub fn share(&self, score: i32, stones: usize, effort: f32) -> f32 {
        let lead = score.abs().min(MAX_LEAD) as f32 / HALVING_LEAD;
        let age = stones.min(MAX_STONES) as f32 / HALVING_STONES;
        let effort_factor = 1.0 - EFFORT_WEIGHT * (effort - USUAL_EFFORT);
        let doubt = (SETTLED_SHARE + self.instability) * effort_factor;
        let share = doubt / ((1.0 + lead * lead) * (1.0 + age));
        share.min(MAX_SHARE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_and_open_choice_gets_the_most_time() {
        let calm = TimeManager::default();
        let mut restless = TimeManager::default();
        restless.note_iteration(true, 40);
        let usual = calm.share(0, 40, 0.6);
        assert!(restless.share(0, 40, 0.6) > usual && calm.share(0, 40, 0.2) > usual);
        for (score, stones) in [(400, 40), (-400, 40), (0, 90), (-30_000, 9_000)] {
            assert!((0.03..usual).contains(&calm.share(score, stones, 0.6)));
        }
        assert_eq!(restless.share(0, 0, 0.0), MAX_SHARE);
    }
}
