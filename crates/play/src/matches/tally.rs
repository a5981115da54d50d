//! A match's score, and the Elo difference that it suggests.

use std::collections::BTreeMap;

/// The normal quantile for an interval of 95%.
const Z: f64 = 1.96;

/// The results of a match, from the first player's side.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The result of each pair of games that shared an opening, by the pair's number.
    pairs: BTreeMap<usize, Pair>,
}

/// The points from one pair of games, and how many of its games have been played.
#[derive(Clone, Copy, Debug, Default)]
struct Pair {
    points: f64,
    games: f64,
}

/// One imagined pair won and one lost keep a short or one-sided match from looking certain.
const IMAGINED_PAIRS: [Pair; 2] =
    [Pair { points: 2.0, games: 2.0 }, Pair { points: 0.0, games: 2.0 }];

/// A value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    /// Counts a game of the pair with this number. `won` is `None` for a draw.
    pub fn add(&mut self, pair: usize, won: Option<bool>) {
        let pair = self.pairs.entry(pair).or_default();
        pair.games += 1.0;
        match won {
            Some(true) => {
                self.wins += 1;
                pair.points += 1.0;
            }
            None => {
                self.draws += 1;
                pair.points += 0.5;
            }
            Some(false) => self.losses += 1,
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Returns the first player's share of the points, from 0 to 1, with Wilson's interval.
    pub fn score(&self) -> Estimate {
        if self.games() == 0 {
            return Estimate { value: 0.5, low: 0.0, high: 1.0 };
        }
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        let score = points / f64::from(self.games());
        wilson_interval(score, self.effective_games(score))
    }

    /// Tests whether the first player is stronger by `elo`, or not at all. The test is sequential,
    /// with a risk of 5% each way, and returns `None` until the games decide it.
    pub fn is_stronger_by(&self, elo: f64) -> Option<bool> {
        let Estimate { value, low, high } = self.score();
        let variance = ((high - low) / (2.0 * Z)).powi(2);
        let hoped_score = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let log_odds = (hoped_score - 0.5) * (value - hoped_score.midpoint(0.5)) / variance;
        let is_decided = log_odds.abs() > 19_f64.ln();
        is_decided.then_some(log_odds > 0.0)
    }

    /// Returns the first player's lead in Elo. It is infinite where the score is all or nothing.
    pub fn elo(&self) -> Estimate {
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        let score = self.score();
        Estimate { value: elo(score.value), low: elo(score.low), high: elo(score.high) }
    }

    /// Returns how many independent games without draws would vary as much as these games do. The
    /// two games of a pair are not independent, so the variance is measured over pairs.
    fn effective_games(&self, score: f64) -> f64 {
        let games = f64::from(self.games());
        // The imagined pairs add two points and four games.
        let padded_games = games + 4.0;
        let padded_score = (score * games + 2.0) / padded_games;
        let pairs = self.pairs.values().chain(&IMAGINED_PAIRS);
        let squares: f64 =
            pairs.map(|pair| (pair.points - padded_score * pair.games).powi(2)).sum();
        games * padded_score * (1.0 - padded_score) * padded_games / squares
    }
}

/// Returns Wilson's 95% interval for a score from `n` independent games.
fn wilson_interval(score: f64, n: f64) -> Estimate {
    let centre = score + Z * Z / (2.0 * n);
    let spread = Z * (score * (1.0 - score) / n + Z * Z / (4.0 * n * n)).sqrt();
    let bound = |unscaled: f64| (unscaled / (1.0 + Z * Z / n)).clamp(0.0, 1.0);
    let low = if score == 0.0 { 0.0 } else { bound(centre - spread) };
    let high = if score == 1.0 { 1.0 } else { bound(centre + spread) };
    Estimate { value: score, low, high }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pattern: &[Option<bool>], games: usize) -> Tally {
        let mut tally = Tally::default();
        for game in 0..games {
            tally.add(game / 2, pattern[game % pattern.len()]);
        }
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
        let even = [W, W, W, L, L, W, L, L];
        let better = [W, W, W, L, L, W, L, W];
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
