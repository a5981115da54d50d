//! What solving or missing an exercise does: its tick, the rating, and when it comes back.

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Results;
use super::rating::Try;
use crate::{Exercise, Origin, rated};

/// The days until a card comes back: after a miss, and then after each time that it is solved.
pub(super) const GAPS: [i64; 5] = [1, 3, 7, 16, 35];

/// A drill or a missed puzzle, until it is learnt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub id: String,
    pub due: Date,
    /// How many times running it has been solved.
    pub step: u8,
    /// On how many days it has been seen, which decides how it is turned.
    pub seen: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    None,
    Helped,
    Full,
}

fn later(day: Date, days: i64) -> Date {
    day.saturating_add(Span::new().days(days))
}

impl Results {
    pub fn tick(&self, id: &str) -> Tick {
        match (self.solved.contains(id), self.helped.contains(id)) {
            (true, _) => Tick::Full,
            (false, true) => Tick::Helped,
            (false, false) => Tick::None,
        }
    }

    /// A wrong move or a hint.
    pub fn miss(&mut self, exercise: &Exercise, today: Date) {
        if !matches!(exercise.origin, Origin::Puzzle(_) | Origin::Drill) {
            return;
        }
        self.rate(exercise, today, false);
        if !self.was_missed(&exercise.id, today) {
            let seen = self.card(&exercise.id).map_or(0, |card| card.seen).saturating_add(1);
            self.put(Card { id: exercise.id.clone(), due: later(today, GAPS[0]), step: 0, seen });
        }
    }

    /// Opening it afresh on the day of a miss does not make the solution a full one.
    pub fn solve(&mut self, exercise: &Exercise, is_helped: bool, today: Date) {
        let id = &exercise.id;
        let is_full = !is_helped && !self.was_missed(id, today);
        match exercise.origin {
            Origin::Mistake => return,
            Origin::Drill => {}
            _ if is_full => {
                self.rate(exercise, today, true);
                self.helped.remove(id);
                self.solved.insert(id.clone());
            }
            _ => self.helped.extend((!self.solved.contains(id)).then(|| id.clone())),
        }
        let due = self.cards.iter().find(|card| card.id == *id && card.due <= today);
        let Some(card) = due.filter(|_| is_full) else { return };
        let (step, seen) = (card.step.saturating_add(1), card.seen.saturating_add(1));
        match GAPS.get(usize::from(step)) {
            Some(&gap) => self.put(Card { id: id.clone(), due: later(today, gap), step, seen }),
            None => {
                self.cards.retain(|card| card.id != *id);
                self.drills.retain(|drill| drill.0.id() != id);
            }
        }
    }

    /// Whether it comes back on some day.
    pub fn is_returning(&self, id: &str) -> bool {
        self.card(id).is_some()
    }

    pub(super) fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// Two windows may each have stored a card with this id, and the new one replaces both.
    pub(super) fn put(&mut self, card: Card) {
        let place = self.cards.iter().position(|old| old.id == card.id);
        self.cards.retain(|old| old.id != card.id);
        self.cards.insert(place.unwrap_or(self.cards.len()), card);
    }

    fn was_missed(&self, id: &str, today: Date) -> bool {
        self.card(id).is_some_and(|card| card.step == 0 && card.due == later(today, GAPS[0]))
    }

    fn rate(&mut self, exercise: &Exercise, day: Date, solved: bool) {
        let id = exercise.id.clone();
        if let Origin::Puzzle(index) = exercise.origin
            && !self.solved.contains(&id)
            && self.tries.iter().all(|it| it.id != id)
        {
            self.tries.push(Try { id, day, rating: rated()[index].rating, solved });
        }
    }
}
