//! What a round of exercises leaves in a player's progress: ticks, stars, and the best run.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{MOST_STARS, Progress};
use crate::{Attempt, Round};

/// The most stars that one round of puzzles on the path has earned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BestRound {
    id: String,
    stars: usize,
}

impl Progress {
    /// Returns the stars of the player's best round from the set of puzzles with this id.
    pub fn round_stars(&self, id: &str) -> usize {
        let rounds = self.rounds.iter().filter(|round| round.id == id);
        rounds.map(|round| round.stars).max().unwrap_or(0).min(MOST_STARS)
    }

    /// Returns the most puzzles that the player has solved in one run.
    pub fn best_run(&self) -> usize {
        self.best_runs.iter().copied().max().unwrap_or(0)
    }

    /// Records an exercise that has just been solved. A run changes nothing but the best score.
    pub fn record_solved(&mut self, attempt: &Attempt, today: Date) {
        if attempt.round == Round::Run {
            self.best_runs = vec![self.best_run().max(attempt.solved_count())];
        } else {
            self.solve(attempt.exercise(), !attempt.is_first_try(), today);
            self.record_stars(attempt);
        }
    }

    /// Records a wrong move or a hint, if the attempt has had one.
    pub fn record_miss(&mut self, attempt: &Attempt, today: Date) {
        if attempt.round != Round::Run && !attempt.is_first_try() {
            self.miss(attempt.exercise(), today);
        }
    }

    /// Keeps the stars of a round on the path, once it has come to its last puzzle.
    pub fn record_stars(&mut self, attempt: &Attempt) {
        let Round::Chapter(set) = attempt.round else { return };
        if attempt.is_last() {
            self.record_round(set.id, attempt.stars());
        }
    }

    /// Keeps a round's stars, if they are the most that its set of puzzles has given.
    pub(crate) fn record_round(&mut self, id: &str, stars: usize) {
        if stars > self.round_stars(id) {
            self.rounds.retain(|round| round.id != id);
            self.rounds.push(BestRound { id: id.to_owned(), stars });
        }
    }
}
