//! A match's score, and the Elo difference that it suggests.

use std::collections::BTreeMap;

/// The normal quantile for an interval of 95%.
const Z: f64 = 1.96;

/// Results from the first player's side.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Points and games for each pair of games that shared an opening.
    pairs: BTreeMap<usize, (f64, f64)>,
}

/// A value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    /// Counts a game. `won` is none for a draw.
    pub fn add(&mut self, pair: usize, won: Option<bool>) {
        let (count, points) = match won {
            Some(true) => (&mut self.wins, 1.0),
            None => (&mut self.draws, 0.5),
            Some(false) => (&mut self.losses, 0.0),
        };
        *count += 1;
        let entry = self.pairs.entry(pair).or_default();
        *entry = (entry.0 + points, entry.1 + 1.0);
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1, with Wilson's interval.
    ///
    /// The two games of a pair are not independent, so the variance is measured over pairs. One
    /// imagined pair won and one lost keep a short or one-sided match from looking certain.
    pub fn score(&self) -> Estimate {
        if self.games() == 0 {
            return Estimate { value: 0.5, low: 0.0, high: 1.0 };
        }
        let games = f64::from(self.games());
        let value = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let padded = (value * games + 2.0) / (games + 4.0);
        let pairs = self.pairs.values().chain(&[(2.0, 2.0), (0.0, 2.0)]);
        let squares: f64 = pairs.map(|(points, count)| (points - padded * count).powi(2)).sum();
        // As many independent games without draws would vary as much.
        let n = games * padded * (1.0 - padded) * (games + 4.0) / squares;
        let centre = value + Z * Z / (2.0 * n);
        let spread = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
        let bound = |x: f64| (x / (1.0 + Z * Z / n)).clamp(0.0, 1.0);
        let low = if value == 0.0 { 0.0 } else { bound(centre - spread) };
        let high = if value == 1.0 { 1.0 } else { bound(centre + spread) };
        Estimate { value, low, high }
    }

    /// A sequential test: whether the first player is stronger by `elo`, or not at all. None until
    /// the games tell, with a risk of 5% each way.
    pub fn is_stronger_by(&self, elo: f64) -> Option<bool> {
        let Estimate { value, low, high } = self.score();
        let variance = ((high - low) / (2.0 * Z)).powi(2);
        let hoped = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let log_odds = (hoped - 0.5) * (value - hoped.midpoint(0.5)) / variance;
        (log_odds.abs() > 19_f64.ln()).then_some(log_odds > 0.0)
    }

    /// Infinite where the score is all or nothing.
    pub fn elo(&self) -> Estimate {
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        let score = self.score();
        Estimate { value: elo(score.value), low: elo(score.low), high: elo(score.high) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pattern: &[Option<bool>], games: usize) -> Tally {
        let mut tally = Tally::default();
        (0..games).for_each(|game| tally.add(game / 2, pattern[game % pattern.len()]));
        tally
    }

    const W: Option<bool> = Some(true);
    const L: Option<bool> = Some(false);

    #[test]
    fn independent_games_give_the_textbook_interval() {
        let elo = tally(&[W, W, W, L, L, W, L, L], 400).elo();
        assert_eq!(elo.value, 0.0);
        assert!((elo.high - 34.0).abs() < 1.0 && (elo.low + 34.0).abs() < 1.0, "{elo:?}");
        assert_eq!(tally(&[W, W, W, L], 400).elo().value.round(), 191.0);
    }

    #[test]
    fn split_pairs_and_draws_narrow_the_interval() {
        for pattern in [[W, L], [None, None]] {
            let elo = tally(&pattern, 400).elo();
            assert!(elo.high > 0.0 && elo.high < 10.0, "{elo:?}");
        }
    }

    #[test]
    fn the_sequential_test_waits_for_enough_games() {
        let (even, better) = ([W, W, W, L, L, W, L, L], [W, W, W, L, L, W, L, W]);
        let verdicts =
            |pattern: &[_]| [16, 1000].map(|games| tally(pattern, games).is_stronger_by(40.0));
        assert_eq!([verdicts(&even), verdicts(&better)], [[None, Some(false)], [None, Some(true)]]);
    }

    #[test]
    fn a_clean_sweep_has_a_finite_lower_bound() {
        let elo = tally(&[W], 20).elo();
        assert!(elo.low > 100.0 && elo.low < 400.0, "{elo:?}");
        assert_eq!([elo.value, elo.high], [f64::INFINITY; 2]);
    }
}
