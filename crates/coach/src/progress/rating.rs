//! Glicko-2 ratings, for puzzles and for play. They are worked out afresh from the results.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{Ended, GameKind, Results};
use crate::{Idea, rated_with_id};

const START: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 350.0, volatility: 0.06 };
/// How unsure the ratings of the levels and of the puzzles are.
const OPPONENT_DEVIATION: f64 = 100.0;
/// Above this deviation a rating is only a first guess.
const SETTLED: f64 = 150.0;
pub const RECENT_TRIES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Try {
    pub id: String,
    pub day: Date,
    /// The puzzle's, as it was then.
    pub rating: u16,
    pub solved: bool,
}

pub struct Rating {
    /// After each result, with its day if that is known.
    pub history: Vec<(Option<Date>, f64)>,
    latest: Glicko2Rating,
}

impl Rating {
    /// Each result is a rating period of its own.
    fn after(results: impl Iterator<Item = (Option<Date>, f64, Outcomes)>) -> Self {
        let (mut latest, mut history) = (START, Vec::new());
        for (day, rating, outcome) in results {
            let opponent = Glicko2Rating { rating, deviation: OPPONENT_DEVIATION, ..START };
            latest = glicko2(&latest, &opponent, &outcome, &Glicko2Config::new()).0;
            history.push((day, latest.rating));
        }
        Self { history, latest }
    }

    pub fn value(&self) -> f64 {
        self.latest.rating
    }

    /// From the one that everybody starts with.
    pub fn values(&self) -> Vec<f64> {
        [START.rating].into_iter().chain(self.history.iter().map(|it| it.1)).collect()
    }

    pub fn is_settled(&self) -> bool {
        self.latest.deviation <= SETTLED
    }

    /// How far it has moved since the end of this day.
    pub fn change_since(&self, day: Date) -> f64 {
        let then = self.history.iter().rfind(|(own, _)| *own <= Some(day));
        self.value() - then.map_or(START.rating, |&(_, rating)| rating)
    }
}

impl Results {
    pub fn puzzle_rating(&self) -> Rating {
        Rating::after(self.tries.iter().map(|it| {
            (Some(it.day), it.rating.into(), if it.solved { Outcomes::WIN } else { Outcomes::LOSS })
        }))
    }

    /// Of the last few puzzles of an idea, how many were solved, and how many there were.
    pub fn mastery(&self, idea: Idea) -> (usize, usize) {
        let is_of_idea = |it: &&Try| rated_with_id(&it.id).is_some_and(|it| it.idea == idea);
        let recent = self.tries.iter().rev().filter(is_of_idea).take(RECENT_TRIES);
        recent.fold((0, 0), |(solved, all), it| (solved + usize::from(it.solved), all + 1))
    }

    /// A game with help is not rated.
    pub fn play_rating(&self, kind: Option<GameKind>) -> Rating {
        Rating::after(self.games(kind).filter(|game| !game.helped).map(|game| {
            let outcome = match game.result {
                Ended::Won => Outcomes::WIN,
                Ended::Drawn => Outcomes::DRAW,
                Ended::Lost => Outcomes::LOSS,
            };
            (game.day, game.level.rating(), outcome)
        }))
    }
}
