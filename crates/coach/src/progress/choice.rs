//! Choosing the puzzles of a round, for this player and their rule.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Completion, GameKind, Progress};
use crate::{Exercise, Idea, Origin, PuzzleSet, ROUND_LENGTH, RatedPuzzle, rated_puzzles};

/// New puzzles are rated this much under the player, so that most are solved.
const EASE: f64 = 150.0;
/// A move of depth counts as this much rating against a puzzle, so that shorter ones come first.
const RATING_PER_MOVE: f64 = 30.0;
/// A mix of ideas is taken from this many of the puzzles that suit the player best.
const NEAREST: usize = 60;

/// A run has this many puzzles, which is more than anyone can solve in its time.
const RUN_LENGTH: usize = 100;
/// A run's puzzles become a move deeper after this many.
const RUN_PUZZLES_PER_MOVE: usize = 6;
/// A run's puzzles grow no deeper than this many moves.
const DEEPEST_IN_RUN: usize = 4;

impl Progress {
    /// Returns whether the player's puzzles are of renju, and not of gomoku. Unless they have
    /// chosen, that goes by their latest game of five in a row.
    pub fn has_renju_puzzles(&self) -> bool {
        self.wants_renju_puzzles.unwrap_or_else(|| {
            let mut kinds = self.kinds().into_iter().flatten();
            let latest = kinds.find(|GameKind(rules)| rules.line() == 5);
            latest.is_some_and(|GameKind(rules)| rules.is_renju())
        })
    }

    pub fn choose_renju_puzzles(&mut self, is_renju: bool) {
        self.wants_renju_puzzles = Some(is_renju);
    }

    /// Returns a round of puzzles on one idea.
    pub fn puzzles_of_idea(&self, idea: Idea) -> Vec<RatedPuzzle> {
        let is_renju = self.has_renju_puzzles();
        let mut round = self.best_suited(|rated| rated.idea == idea && rated.is_renju == is_renju);
        round.truncate(ROUND_LENGTH);
        round.sort_by_key(|rated| rated.rating);
        round
    }

    /// Returns a round of a chapter's puzzles, in which its ideas take turns.
    pub fn puzzles_of_set(&self, set: &PuzzleSet) -> Vec<RatedPuzzle> {
        let is_renju = set.is_renju || self.has_renju_puzzles();
        let mut pool = Vec::new();
        for &idea in set.ideas {
            let of_idea = self.best_suited(|rated| {
                rated.idea == idea && rated.is_renju == is_renju && rated.rating <= set.max_rating
            });
            pool.extend(of_idea.into_iter().take(ROUND_LENGTH));
        }
        mixed(pool, ROUND_LENGTH)
    }

    /// Returns the exercises of a run, which grow deeper as it goes. Each seed gives other ones.
    pub fn run_exercises(&self, seed: u64) -> Vec<Exercise> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_renju = self.has_renju_puzzles();
        let mut pool = rated_puzzles().to_vec();
        pool.retain(|rated| rated.is_renju == is_renju && rated.idea != Idea::Trap);
        pool.sort_by_key(|rated| rated.rating);
        let mut exercises = Vec::new();
        for number in 0..RUN_LENGTH {
            let depth = (1 + number / RUN_PUZZLES_PER_MOVE).min(DEEPEST_IN_RUN);
            let deep_enough = (0..pool.len()).filter(|&index| pool[index].depth() == depth);
            let easiest: Vec<usize> = deep_enough.take(2 * NEAREST).collect();
            if easiest.is_empty() {
                continue;
            }
            let rated = pool.remove(easiest[rng.random_range(0..easiest.len())]);
            let turned = rated.puzzle().transformed(rng.random_range(0..8));
            exercises.push(Exercise::of(turned, Origin::Puzzle(rated.index)));
        }
        exercises
    }

    /// Returns the wanted puzzles that have not been tried, those that suit the player first.
    pub(super) fn untried_puzzles(
        &self,
        is_wanted: impl Fn(&RatedPuzzle) -> bool,
    ) -> Vec<RatedPuzzle> {
        let tried = self.tried_ids();
        let mut puzzles = self.best_suited(is_wanted);
        puzzles.retain(|rated| self.is_untried(rated, &tried));
        puzzles
    }

    /// Returns the wanted puzzles: first the untried ones, and those that suit the player before
    /// the others.
    fn best_suited(&self, is_wanted: impl Fn(&RatedPuzzle) -> bool) -> Vec<RatedPuzzle> {
        let tried = self.tried_ids();
        let target = self.puzzle_rating().value() - EASE;
        let mut puzzles: Vec<RatedPuzzle> =
            rated_puzzles().iter().copied().filter(is_wanted).collect();
        puzzles.sort_by_cached_key(|rated| {
            let is_mastered = self.completion(rated.puzzle().id()) == Completion::Unaided;
            let gap = (f64::from(rated.rating) - target).abs();
            let misfit = gap + RATING_PER_MOVE * rated.depth() as f64;
            (!self.is_untried(rated, &tried), is_mastered, misfit as u32)
        });
        puzzles
    }

    fn tried_ids(&self) -> HashSet<&str> {
        self.tries.iter().map(|tried| tried.id.as_str()).collect()
    }

    fn is_untried(&self, rated: &RatedPuzzle, tried: &HashSet<&str>) -> bool {
        let id = rated.puzzle().id();
        !tried.contains(id) && self.completion(id) == Completion::Unsolved
    }
}

/// Takes some of the first puzzles of a pool, with as many ideas as it can, from easy to hard.
pub(super) fn mixed(mut pool: Vec<RatedPuzzle>, count: usize) -> Vec<RatedPuzzle> {
    pool.truncate(NEAREST);
    let mut chosen: Vec<RatedPuzzle> = Vec::new();
    while chosen.len() < count {
        let times_chosen = |idea| chosen.iter().filter(|rated| rated.idea == idea).count();
        let freshest = (0..pool.len()).min_by_key(|&index| times_chosen(pool[index].idea));
        let Some(index) = freshest else { break };
        chosen.push(pool.remove(index));
    }
    chosen.sort_by_key(|rated| rated.rating);
    chosen
}
