//! Glicko-2 ratings, for puzzles and for play. They are worked out afresh from the results.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use wuzi_engine::Level;

use super::{GameKind, GameResult, Progress};
use crate::Idea;
use crate::exercises::rated_puzzle_with_id;

const START: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 350.0, volatility: 0.06 };
/// How unsure the ratings of the levels and of the puzzles are.
const OPPONENT_DEVIATION: f64 = 100.0;
/// Above this deviation a rating is only a first guess.
const SETTLED: f64 = 150.0;
/// The mastery of an idea goes by this many of the latest tries at it.
pub const RECENT_TRIES: usize = 10;

/// The first try at a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Try {
    pub id: String,
    pub day: Date,
    /// The rating that the puzzle had on that day.
    pub rating: u16,
    pub solved: bool,
}

/// A player's rating, and how it got there.
pub struct Rating {
    /// The rating after each result, with the result's day if that is known.
    pub history: Vec<(Option<Date>, f64)>,
    latest: Glicko2Rating,
}

impl Rating {
    fn new() -> Self {
        Self { history: Vec::new(), latest: START }
    }

    /// Adds a result against an opponent of this rating, as a rating period of its own.
    fn add(&mut self, day: Option<Date>, rating: f64, outcome: Outcomes) {
        let opponent = Glicko2Rating { rating, deviation: OPPONENT_DEVIATION, ..START };
        let (own, _) = glicko2(&self.latest, &opponent, &outcome, &Glicko2Config::new());
        self.latest = own;
        self.history.push((day, own.rating));
    }

    pub fn value(&self) -> f64 {
        self.latest.rating
    }

    /// Returns every value that the rating has had, from the one that everybody starts with.
    pub fn values(&self) -> Vec<f64> {
        let later = self.history.iter().map(|&(_, rating)| rating);
        [START.rating].into_iter().chain(later).collect()
    }

    /// Returns whether there are enough results for the rating to be more than a first guess.
    pub fn is_settled(&self) -> bool {
        self.latest.deviation <= SETTLED
    }

    /// Returns how far the rating has moved since the end of this day.
    pub fn change_since(&self, day: Date) -> f64 {
        let then = self.history.iter().rfind(|(own_day, _)| *own_day <= Some(day));
        self.value() - then.map_or(START.rating, |&(_, rating)| rating)
    }
}

impl Progress {
    /// Returns the player's rating at puzzles.
    pub fn puzzle_rating(&self) -> Rating {
        let mut rating = Rating::new();
        for tried in &self.tries {
            let outcome = if tried.solved { Outcomes::WIN } else { Outcomes::LOSS };
            rating.add(Some(tried.day), tried.rating.into(), outcome);
        }
        rating
    }

    /// Returns how many of the last few puzzles of an idea were solved, and how many there were.
    pub fn mastery(&self, idea: Idea) -> (usize, usize) {
        let is_of_idea =
            |tried: &&Try| rated_puzzle_with_id(&tried.id).is_some_and(|rated| rated.idea == idea);
        let recent: Vec<&Try> =
            self.tries.iter().rev().filter(is_of_idea).take(RECENT_TRIES).collect();
        let solved = recent.iter().filter(|tried| tried.solved).count();
        (solved, recent.len())
    }

    /// Returns the player's rating in one kind of game. A game with help is not rated.
    pub fn play_rating(&self, kind: Option<GameKind>) -> Rating {
        let mut rating = Rating::new();
        for game in self.games(kind).filter(|game| !game.helped) {
            let outcome = match game.result {
                GameResult::Won => Outcomes::WIN,
                GameResult::Drawn => Outcomes::DRAW,
                GameResult::Lost => Outcomes::LOSS,
            };
            let opponent = game.rating.map_or_else(|| former_rating(game.level), f64::from);
            rating.add(game.day, opponent, outcome);
        }
        rating
    }
}

/// Returns the rating that a level had up to version 3 of the file, whose games do not state it.
fn former_rating(level: Level) -> f64 {
    match level {
        Level::Random => 100.0,
        Level::Gentle => 400.0,
        Level::Novice => 800.0,
        Level::Casual => 1150.0,
        // There was no such level, so only a game that was written by hand lacks its rating.
        Level::Keen => level.rating(),
        Level::Club => 1550.0,
        Level::Expert => 2000.0,
        Level::Veteran => 2450.0,
        Level::Champion => 2900.0,
        Level::Master => 3350.0,
    }
}
