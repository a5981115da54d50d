//! What there is to do today: the exercises that are due, and new puzzles that suit the player.

use std::collections::HashSet;

use jiff::civil::Date;

use super::schedule::Card;
use super::{Completion, GameKind, Progress};
use crate::exercises::rated_puzzle_with_id;
use crate::{Exercise, Idea, Origin, RatedPuzzle, rated_puzzles};

/// However long the player has been away, no more exercises than this come back at once.
pub(super) const MOST_DUE: usize = 10;
/// A day has at most this many new puzzles.
pub(super) const NEW_PUZZLES: usize = 5;
/// For each ten cards past this many there is one new puzzle fewer, or they would only pile up.
const MANY_CARDS: usize = 60;
/// New puzzles are rated this much under the player, so that most are solved.
const EASE: f64 = 150.0;
/// New puzzles are taken from this many of the nearest in rating, for a mix of ideas.
const NEAREST: usize = 60;
/// A newcomer's wins are in two, and become a move longer each time that this many have been tried.
const TRIES_PER_MOVE: usize = 4;
/// A player who has not played renju meets it after this many puzzles.
const TRIES_BEFORE_RENJU: usize = 100;
/// An exercise comes back this many symmetries on from the last. It is odd, so all eight come up.
const SYMMETRY_STEP: usize = 3;

impl Progress {
    /// Returns what is due, the longest due first, and then new puzzles. Once the day's new puzzles
    /// are done there are no more, unless the player `wants_more`.
    pub fn today(&self, today: Date, wants_more: bool) -> Vec<Exercise> {
        let mut due: Vec<&Card> = self.cards.iter().filter(|card| card.due <= today).collect();
        due.sort_by_key(|card| card.due);
        let due = due.into_iter().filter_map(|card| self.exercise_for(card)).take(MOST_DUE);

        let tried_today = self.tries.iter().filter(|tried| tried.day == today).count();
        let done = if wants_more { 0 } else { tried_today };
        let fewer = (self.cards.len().saturating_sub(MANY_CARDS) / 10).min(NEW_PUZZLES - 1);
        let new = self.new_puzzles((NEW_PUZZLES - fewer).saturating_sub(done));
        due.chain(new.into_iter().map(RatedPuzzle::exercise)).collect()
    }

    /// Returns new puzzles of one idea near the player's rating, or any once all have been tried.
    pub fn puzzles_of_idea(&self, idea: Idea, count: usize) -> Vec<RatedPuzzle> {
        let mut puzzles = self.untried_puzzles();
        if puzzles.iter().all(|rated| rated.idea != idea) {
            puzzles = rated_puzzles().into();
        }
        puzzles.into_iter().filter(|rated| rated.idea == idea).take(count).collect()
    }

    /// Returns the puzzles that have not been tried, those whose rating suits the player first.
    fn untried_puzzles(&self) -> Vec<RatedPuzzle> {
        let tried: HashSet<&str> = self.tries.iter().map(|tried| tried.id.as_str()).collect();
        let mut untried = rated_puzzles().to_vec();
        untried.retain(|rated| {
            let id = rated.puzzle().id();
            !tried.contains(id) && self.completion(id) == Completion::Unsolved
        });
        let target = self.puzzle_rating().value() - EASE;
        untried.sort_by_key(|rated| (f64::from(rated.rating) - target).abs() as u32);
        untried
    }

    /// Chooses untried puzzles that suit the player, with a mix of ideas, from easy to hard.
    fn new_puzzles(&self, count: usize) -> Vec<RatedPuzzle> {
        let plays_renju =
            self.kinds().into_iter().flatten().any(|GameKind(rules)| rules.is_renju());
        let knows_renju = plays_renju || self.tries.len() >= TRIES_BEFORE_RENJU;
        let longest = 2 + self.tries.len() / TRIES_PER_MOVE;
        let suits = |rated: &RatedPuzzle| {
            let puzzle = rated.puzzle();
            puzzle.moves() <= longest && (knows_renju || !puzzle.game().rules().is_renju())
        };
        let mut nearest: Vec<RatedPuzzle> =
            self.untried_puzzles().into_iter().filter(suits).take(NEAREST).collect();
        let mut chosen: Vec<RatedPuzzle> = Vec::new();
        while chosen.len() < count {
            let times_chosen = |idea| chosen.iter().filter(|rated| rated.idea == idea).count();
            let freshest =
                (0..nearest.len()).min_by_key(|&index| times_chosen(nearest[index].idea));
            let Some(index) = freshest else { break };
            chosen.push(nearest.remove(index));
        }
        chosen.sort_by_key(|rated| rated.rating);
        chosen
    }

    /// Returns a card's drill or puzzle, under another symmetry than when it was last seen.
    fn exercise_for(&self, card: &Card) -> Option<Exercise> {
        let symmetry = SYMMETRY_STEP * (card.seen % 8) as usize;
        if let Some(drill) = self.drills().find(|drill| drill.id() == card.id) {
            let drill = drill.within(self.reach(drill.game().rules()));
            return Some(Exercise::of(drill.transformed(symmetry), Origin::Drill));
        }
        let rated = rated_puzzle_with_id(&card.id)?;
        Some(Exercise::of(rated.puzzle().transformed(symmetry), Origin::Puzzle(rated.index)))
    }
}
