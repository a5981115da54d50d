//! How much of its time a move deserves.

/// The share of the time that an even game gives a settled move, before the factors below.
const SETTLED_SHARE: f32 = 1.3;
const MAX_SHARE: f32 = 0.95;
/// The share grows by this for a change of move in the last iteration, and by less for earlier ones.
const SHARE_PER_CHANGE: f32 = 0.85;
/// And by this for each point that the score has fallen, up to the same.
const SHARE_PER_POINT: f32 = 0.006;
const FADING: f32 = 0.6;
/// It is halved by a lead of so many points for either side.
const HALVING_LEAD: f32 = 285.0;
/// A greater lead, or a win, counts as this.
const MAX_LEAD: i32 = 750;
/// It is halved by so many stones, as most long games are drawn.
const HALVING_STONES: f32 = 67.0;
/// More stones count as this many.
const MAX_STONES: usize = 100;
/// It shrinks by this times the part of the nodes beyond the usual that have gone on the best move.
const EFFORT_WEIGHT: f32 = 0.9;
const USUAL_EFFORT: f32 = 0.6;

#[derive(Default)]
pub(super) struct Pace {
    unrest: f32,
}

impl Pace {
    /// Takes in an iteration: whether it changed the move, and by how many points the score fell.
    pub fn note(&mut self, has_changed: bool, fall: i32) {
        let change = if has_changed { SHARE_PER_CHANGE } else { 0.0 };
        let fall = (fall.max(0) as f32 * SHARE_PER_POINT).min(SHARE_PER_CHANGE);
        self.unrest = self.unrest * FADING + change + fall;
    }

    /// The share of the time after which no iteration begins. `effort` is the part of the nodes that
    /// the best move has had: much, if the others are soon refuted.
    pub fn share(&self, score: i32, stones: usize, effort: f32) -> f32 {
        let lead = score.abs().min(MAX_LEAD) as f32 / HALVING_LEAD;
        let age = stones.min(MAX_STONES) as f32 / HALVING_STONES;
        let doubt = (SETTLED_SHARE + self.unrest) * (1.0 - EFFORT_WEIGHT * (effort - USUAL_EFFORT));
        (doubt / ((1.0 + lead * lead) * (1.0 + age))).min(MAX_SHARE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_and_open_choice_gets_the_most_time() {
        let (calm, mut restless) = (Pace::default(), Pace::default());
        restless.note(true, 40);
        let usual = calm.share(0, 40, 0.6);
        assert!(restless.share(0, 40, 0.6) > usual && calm.share(0, 40, 0.2) > usual);
        for (score, stones) in [(400, 40), (-400, 40), (0, 90), (-30_000, 9_000)] {
            assert!((0.03..usual).contains(&calm.share(score, stones, 0.6)));
        }
        assert_eq!(restless.share(0, 0, 0.0), MAX_SHARE);
    }
}
