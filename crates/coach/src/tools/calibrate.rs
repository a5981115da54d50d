//! Checking the coach's chances against the results of self-play.

use wuzi_engine::selfplay::SelfPlay;
use wuzi_engine::{Score, Searcher};
use wuzi_rules::Rules;

use crate::chance::estimated_chance;

/// These bits keep the games apart from those that the evaluation was fitted to, whose seeds are
/// small.
const HELD_OUT: u64 = 0xca11_b4a7_0000_0000;
const SCALE: i32 = Score::CHANCE_SCALE;

/// The positions in which the favourite was given about one chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub positions: usize,
    /// The number of games that the positions came from. Positions of one game share its result.
    pub games: usize,
    /// The mean chance that the favourite was given.
    pub rated: f32,
    /// The mean result, with a draw as half.
    pub scored: f32,
}

/// How well the coach's chances predicted the results of some games.
#[derive(Clone, Debug, PartialEq)]
pub struct Calibration {
    /// The bands around 50%, 60% and so on to 100%, without those that are empty.
    pub bands: Vec<Band>,
    /// The points to one unit of log odds that the coach uses.
    pub scale: i32,
    /// The scale that would have predicted these games best.
    pub fitted_scale: i32,
}

/// A position from its favourite's side.
struct Sample {
    game: u64,
    score: Score,
    result: f32,
}

/// Plays games at so many nodes a move, and rates each undecided position by the search that
/// moved in it. `progress` is called after each game.
pub fn calibrate(
    rules: Rules,
    games: u64,
    nodes: u64,
    seed: u64,
    mut progress: impl FnMut(),
) -> Calibration {
    let mut searcher = Searcher::new();
    let mut samples = Vec::new();
    for game in 0..games {
        let play = SelfPlay { rules, nodes, exploration: 0.0 };
        let played = play.play(&mut searcher, HELD_OUT ^ seed.rotate_left(32) ^ game);
        let winner = played.game.outcome().and_then(|outcome| outcome.winner());
        // The first moves are not searched, so searches and moves are paired from the end.
        for (search, mover) in played.searches.iter().rev().zip(played.game.moves().iter().rev()) {
            let score = search.score.max(-search.score);
            if score.is_decisive() {
                continue;
            }
            let favourite = if score == search.score { mover.color } else { !mover.color };
            let result = winner.map_or(0.5, |winner| f32::from(winner == favourite));
            samples.push(Sample { game, score, result });
        }
        progress();
    }
    let bands = (5..=10).filter_map(|tenths| band(&samples, tenths)).collect();
    let scales = (50..=1000).step_by(5);
    let losses = scales.map(|scale| (scale, log_loss(&samples, scale)));
    let best_fit = losses.min_by(|(_, a), (_, b)| a.total_cmp(b));
    let fitted_scale = best_fit.map_or(SCALE, |(scale, _)| scale);
    Calibration { bands, scale: SCALE, fitted_scale }
}

/// Sums up the samples whose chance rounds to so many tenths, if there are any.
fn band(samples: &[Sample], tenths: u8) -> Option<Band> {
    let rated = |sample: &Sample| estimated_chance(sample.score, SCALE);
    let inside: Vec<&Sample> = samples
        .iter()
        .filter(|sample| (10.0 * rated(sample)).round() == f32::from(tenths))
        .collect();
    if inside.is_empty() {
        return None;
    }
    let mean = |value: &dyn Fn(&Sample) -> f32| {
        inside.iter().map(|sample| value(sample)).sum::<f32>() / inside.len() as f32
    };
    Some(Band {
        positions: inside.len(),
        games: inside.chunk_by(|a, b| a.game == b.game).count(),
        rated: mean(&rated),
        scored: mean(&|sample| sample.result),
    })
}

fn log_loss(samples: &[Sample], scale: i32) -> f64 {
    let loss = |sample: &Sample| {
        let chance = estimated_chance(sample.score, scale);
        -f64::from(sample.result * chance.ln() + (1.0 - sample.result) * (1.0 - chance).ln())
    };
    samples.iter().map(loss).sum()
}
