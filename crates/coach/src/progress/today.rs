//! What there is to do today: the exercises that are due, and new puzzles that suit the player.

use jiff::civil::Date;

use super::Progress;
use super::choice::mixed;
use super::schedule::Card;
use crate::exercises::rated_puzzle_with_id;
use crate::{Exercise, Origin, RatedPuzzle};

/// However long the player has been away, no more exercises than this come back at once.
pub(super) const MOST_DUE: usize = 10;
/// A day has at most this many new puzzles.
pub(super) const NEW_PUZZLES: usize = 5;
/// For each ten cards past this many there is one new puzzle fewer, or they would only pile up.
const MANY_CARDS: usize = 60;
/// A newcomer's wins are in two, and become a move longer each time that this many have been tried.
const TRIES_PER_MOVE: usize = 4;
/// However many puzzles a newcomer tries on their first day, none is deeper than this many moves.
const DEEPEST_ON_FIRST_DAY: usize = 3;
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
        let new = self.new_puzzles((NEW_PUZZLES - fewer).saturating_sub(done), today);
        due.chain(new.into_iter().map(RatedPuzzle::exercise)).collect()
    }

    /// Returns the untried puzzles of the player's rule that are no deeper than they are ready for.
    fn new_puzzles(&self, count: usize, today: Date) -> Vec<RatedPuzzle> {
        let is_first_day = self.tries.first().is_none_or(|first| first.day == today);
        let deepest = 2 + self.tries.len() / TRIES_PER_MOVE;
        let deepest = if is_first_day { deepest.min(DEEPEST_ON_FIRST_DAY) } else { deepest };
        let is_renju = self.has_renju_puzzles();
        let suits = |rated: &RatedPuzzle| rated.is_renju == is_renju && rated.depth() <= deepest;
        mixed(self.untried_puzzles(suits), count)
    }

    /// Returns a card's drill or puzzle, under another symmetry than when it was last seen. A puzzle
    /// of the other rule waits until the player turns to that rule.
    fn exercise_for(&self, card: &Card) -> Option<Exercise> {
        let symmetry = SYMMETRY_STEP * (card.seen % 8) as usize;
        if let Some(drill) = self.drills().find(|drill| drill.id() == card.id) {
            let drill = drill.within(self.reach(drill.game().rules()));
            return Some(Exercise::of(drill.transformed(symmetry), Origin::Drill));
        }
        let rated = rated_puzzle_with_id(&card.id)?;
        if rated.is_renju != self.has_renju_puzzles() {
            return None;
        }
        Some(Exercise::of(rated.puzzle().transformed(symmetry), Origin::Puzzle(rated.index)))
    }
}
