//! What there is to do today, and what the player's own games add to it.

use std::collections::{BTreeSet, HashSet};

use crate as coach;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_record::{Label, Record};
use wuzi_rules::Color;

use super::drill::Drill;
use super::schedule::Card;
use super::{Results, Tick};
use crate::{Exercise, Fault, Idea, Origin, Puzzle, Rated, rated, rated_with_id};

/// However long the player has been away, no more than this comes back at once.
pub(super) const MOST_DUE: usize = 10;
pub(super) const NEW_PUZZLES: usize = 5;
/// For each ten cards past so many there is one new puzzle fewer, or they would only pile up.
const MANY_CARDS: usize = 60;
/// New puzzles are rated this much under the player, so that most are solved.
const EASE: f64 = 150.0;
/// They are taken from so many of the nearest, for a mix of ideas.
const NEAREST: usize = 60;
/// A newcomer's wins are in two, and a move longer after each so many puzzles.
const TRIES_PER_MOVE: usize = 4;
/// One who has not played renju meets it after so many.
const TRIES_BEFORE_RENJU: usize = 100;
/// No game adds more drills than this.
const MOST_DRILLS: usize = 3;
const RECENT_GAMES: usize = 10;
/// Each return is turned so many symmetries on from the last. It is odd, so all eight come up.
const TURN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reviewed {
    id: u64,
    /// The kinds of the player's serious errors, as [`Fault::kind`] names them.
    errors: BTreeSet<String>,
}

/// What one of the player's games has to teach.
#[derive(Serialize, Deserialize)]
pub struct Homework {
    reviewed: Reviewed,
    drills: Vec<Puzzle>,
}

impl Homework {
    /// From a reviewed game, for the player of one colour. The move that lost comes first.
    pub fn find(record: &Record, color: Color, stop: &Stop) -> Self {
        let mut own = coach::reviewed_moves(record);
        let mut errors = BTreeSet::new();
        for (step, review) in own.iter().flat_map(|it| it.reviewed_steps()) {
            if step.player == color && review.label >= Label::Mistake {
                errors.insert(Fault::Opening.kind().to_owned());
            }
        }
        own.retain(|it| it.player == color && it.review.label > Label::Good);
        own.sort_by_key(|it| !it.review.turning_point);
        let serious = own.iter().filter(|it| it.review.label >= Label::Mistake);
        let kinds = serious.filter_map(|it| Some(it.why.as_ref()?.fault.kind()));
        errors.extend(kinds.filter(|kind| Fault::HABITS.contains(kind)).map(str::to_owned));
        let drills = own.iter().filter_map(|it| match coach::drill(record, it, stop) {
            coach::Drill::Found(puzzle) => Some(*puzzle),
            coach::Drill::Nothing | coach::Drill::Undecided => None,
        });
        let drills = drills.take(MOST_DRILLS).collect();
        Self { reviewed: Reviewed { id: record.info.id.unwrap_or(0), errors }, drills }
    }
}

/// A kind of error, in how many of the last few games it was made, and how many those are.
#[derive(Debug, PartialEq)]
pub struct Habit {
    pub kind: &'static str,
    pub games: usize,
    pub of: usize,
}

impl Results {
    pub fn learn_from(&mut self, Homework { reviewed, drills }: Homework, today: Date) {
        self.reviewed.retain(|old| old.id != reviewed.id);
        self.reviewed.push(reviewed);
        self.reviewed.drain(..self.reviewed.len().saturating_sub(RECENT_GAMES));
        for puzzle in drills {
            let id = puzzle.id().to_owned();
            let seen = self.card(&id).map_or(0, |card| card.seen);
            if self.drills.iter().all(|drill| drill.0.id() != id) {
                self.drills.push(Drill(puzzle));
            }
            self.put(Card { id, due: today, step: 0, seen });
        }
    }

    /// The drills from the player's own games.
    pub fn drills(&self) -> impl Iterator<Item = &Puzzle> {
        self.drills.iter().map(|drill| &drill.0)
    }

    /// Gives a drill another solution or, if it has none, takes it out of the schedule.
    pub fn mend_drill(&mut self, id: &str, mended: Option<Puzzle>) {
        let Some(index) = self.drills.iter().position(|drill| drill.0.id() == id) else { return };
        match mended {
            Some(puzzle) => self.drills[index] = Drill(puzzle),
            None => {
                self.drills.remove(index);
                self.cards.retain(|card| card.id != id);
            }
        }
    }

    /// The commonest kind of error, once it has been made in two games. Of equals, the plainest.
    pub fn habit(&self) -> Option<Habit> {
        let habits = Fault::HABITS.into_iter().rev().map(|kind| {
            let games = self.reviewed.iter().filter(|it| it.errors.contains(kind)).count();
            Habit { kind, games, of: self.reviewed.len() }
        });
        habits.max_by_key(|habit| habit.games).filter(|habit| habit.games >= 2)
    }

    /// What is due, the longest due first, and then new puzzles. Once the day's are done there are
    /// none, unless more are asked for.
    pub fn today(&self, today: Date, wants_more: bool) -> Vec<Exercise> {
        let mut due: Vec<&Card> = self.cards.iter().filter(|card| card.due <= today).collect();
        due.sort_by_key(|card| card.due);
        let done = self.tries.iter().filter(|it| it.day == today && !wants_more).count();
        let fewer = (self.cards.len().saturating_sub(MANY_CARDS) / 10).min(NEW_PUZZLES - 1);
        let new = self.new_puzzles((NEW_PUZZLES - fewer).saturating_sub(done));
        let due = due.into_iter().filter_map(|card| self.exercise(card)).take(MOST_DUE);
        due.chain(new.into_iter().map(Rated::exercise)).collect()
    }

    /// New puzzles of one idea near the player's rating, or any once they have all been tried.
    pub fn of_idea(&self, idea: Idea, count: usize) -> Vec<Rated> {
        let mut puzzles = self.untried();
        if puzzles.iter().all(|it| it.idea != idea) {
            puzzles = rated().into();
        }
        puzzles.into_iter().filter(|it| it.idea == idea).take(count).collect()
    }

    /// Those that have not been tried, from the nearest to the player's rating.
    fn untried(&self) -> Vec<Rated> {
        let tried: HashSet<&str> = self.tries.iter().map(|it| it.id.as_str()).collect();
        let is_new = |id: &str| !tried.contains(id) && self.tick(id) == Tick::None;
        let mut all = Vec::from_iter(rated().iter().copied().filter(|it| is_new(it.puzzle().id())));
        let aim = self.puzzle_rating().value() - EASE;
        all.sort_by_key(|it| (f64::from(it.rating) - aim).abs() as u32);
        all
    }

    fn new_puzzles(&self, count: usize) -> Vec<Rated> {
        let knows_renju = self.kinds().into_iter().flatten().any(|kind| kind.0.is_renju())
            || self.tries.len() >= TRIES_BEFORE_RENJU;
        let longest = 2 + self.tries.len() / TRIES_PER_MOVE;
        let suits = |it: &Rated| {
            it.puzzle().moves() <= longest
                && (knows_renju || !it.puzzle().game().rules().is_renju())
        };
        let mut nearest = Vec::from_iter(self.untried().into_iter().filter(suits).take(NEAREST));
        let mut chosen = Vec::<Rated>::new();
        while chosen.len() < count && !nearest.is_empty() {
            let alike = |n: &usize| chosen.iter().filter(|it| it.idea == nearest[*n].idea).count();
            chosen.push(nearest.remove((0..nearest.len()).min_by_key(alike).unwrap_or(0)));
        }
        chosen.sort_by_key(|it| it.rating);
        chosen
    }

    fn exercise(&self, card: &Card) -> Option<Exercise> {
        let (puzzle, origin) = match self.drills.iter().find(|drill| drill.0.id() == card.id) {
            Some(drill) => (&drill.0, Origin::Drill),
            None => rated_with_id(&card.id).map(|it| (it.puzzle(), Origin::Puzzle(it.index)))?,
        };
        Some(Exercise::of(puzzle.turned(TURN * (card.seen % 8) as usize), origin))
    }
}
