//! What solving or missing an exercise changes: its completion, the rating, and when it comes back.

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Progress;
use super::rating::Try;
use crate::{Exercise, Origin, rated_puzzles};

/// The days until a card comes back: after a miss, and then after each time that it is solved.
pub(super) const GAPS: [i64; 5] = [1, 3, 7, 16, 35];

/// A card for spaced repetition. A drill or a missed puzzle has one until it is learnt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Card {
    pub id: String,
    pub due: Date,
    /// How many times in a row the exercise has been solved.
    pub step: u8,
    /// On how many days the exercise has been seen, which decides the symmetry that it is shown in.
    pub seen: u32,
}

/// Whether a lesson or a puzzle has been solved, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    Unsolved,
    /// The exercise was solved only after a hint or a wrong move.
    Helped,
    Unaided,
}

fn days_after(day: Date, days: i64) -> Date {
    day.saturating_add(Span::new().days(days))
}

impl Progress {
    pub fn completion(&self, id: &str) -> Completion {
        if self.solved.contains(id) {
            Completion::Unaided
        } else if self.helped.contains(id) {
            Completion::Helped
        } else {
            Completion::Unsolved
        }
    }

    /// Records a wrong move or a hint. A puzzle or a drill then comes back the next day.
    pub fn miss(&mut self, exercise: &Exercise, today: Date) {
        if !matches!(exercise.origin, Origin::Puzzle(_) | Origin::Drill) {
            return;
        }
        self.record_first_try(exercise, today, false);
        if !self.was_missed(&exercise.id, today) {
            let seen = self.card(&exercise.id).map_or(0, |card| card.seen).saturating_add(1);
            let due = days_after(today, GAPS[0]);
            self.put_card(Card { id: exercise.id.clone(), due, step: 0, seen });
        }
    }

    /// Records a solution. On the day of a miss it counts as helped, even if it was begun afresh.
    pub fn solve(&mut self, exercise: &Exercise, is_helped: bool, today: Date) {
        if exercise.origin == Origin::Mistake {
            return;
        }
        let id = &exercise.id;
        let has_completion = exercise.origin != Origin::Drill;
        if is_helped || self.was_missed(id, today) {
            if has_completion && !self.solved.contains(id) {
                self.helped.insert(id.clone());
            }
            return;
        }
        if has_completion {
            self.record_first_try(exercise, today, true);
            self.helped.remove(id);
            self.solved.insert(id.clone());
        }
        self.advance_card(id, today);
    }

    /// Puts a card that is due off for the next gap. After the last gap, the exercise is learnt.
    fn advance_card(&mut self, id: &str, today: Date) {
        let due = self.cards.iter().find(|card| card.id == id && card.due <= today);
        let Some(card) = due else { return };
        let step = card.step.saturating_add(1);
        let seen = card.seen.saturating_add(1);
        if let Some(&gap) = GAPS.get(usize::from(step)) {
            self.put_card(Card { id: id.to_owned(), due: days_after(today, gap), step, seen });
        } else {
            self.cards.retain(|card| card.id != id);
            self.drills.retain(|drill| drill.puzzle.id() != id);
        }
    }

    /// Returns whether an exercise comes back on some day.
    pub(crate) fn is_returning(&self, id: &str) -> bool {
        self.card(id).is_some()
    }

    pub(super) fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// Stores a card in place of every one with its id. Two windows may each have stored one.
    pub(super) fn put_card(&mut self, card: Card) {
        let place = self.cards.iter().position(|old| old.id == card.id);
        self.cards.retain(|old| old.id != card.id);
        self.cards.insert(place.unwrap_or(self.cards.len()), card);
    }

    fn was_missed(&self, id: &str, today: Date) -> bool {
        self.card(id).is_some_and(|card| card.step == 0 && card.due == days_after(today, GAPS[0]))
    }

    /// Records a try for the rating, if it is the first at one of the built-in puzzles.
    fn record_first_try(&mut self, exercise: &Exercise, day: Date, solved: bool) {
        let id = exercise.id.clone();
        if let Origin::Puzzle(index) = exercise.origin
            && !self.solved.contains(&id)
            && self.tries.iter().all(|tried| tried.id != id)
        {
            self.tries.push(Try { id, day, rating: rated_puzzles()[index].rating, solved });
        }
    }
}
