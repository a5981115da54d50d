//! Rounds of exercises: what kinds there are, and how each exercise in one has gone.

use super::Idea;
use crate::progress::MOST_STARS;

/// A round on one idea, or of one chapter, has this many puzzles.
pub const ROUND_LENGTH: usize = 5;

/// The puzzles that a run must solve for each of its stars.
const RUN_STARS: [usize; MOST_STARS] = [5, 12, 20];

/// Which list of exercises the player is going through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Lessons,
    /// The puzzles are taken in order from the list of all of them.
    Puzzles,
    Today,
    Idea(Idea),
    /// The puzzles are a step of the path.
    Chapter(&'static PuzzleSet),
    /// The player solves as many puzzles as they can against the clock. It is not rated.
    Run,
    Mistakes,
}

/// The puzzles from which a chapter of the path draws a round.
#[derive(Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    /// The name under which the round's stars are stored.
    pub id: &'static str,
    pub ideas: &'static [Idea],
    pub max_rating: u16,
    /// Whether the puzzles are of renju, whatever the player's own rule is.
    pub is_renju: bool,
}

/// How one exercise of a round has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The exercise was solved with no hint and no wrong move.
    FirstTry,
    /// The exercise was solved after a hint or a wrong move.
    Later,
    /// The exercise was skipped or failed.
    Unsolved,
}

impl Round {
    /// Returns the stars for a round that went like this. Solving half of it earns one, more than
    /// half at the first try two, and all at the first try three. A run goes by its score. A
    /// lesson must be solved whole, and each position that took a hint or a second try costs a star.
    pub fn stars(self, grades: &[Grade]) -> usize {
        let count = |wanted| grades.iter().filter(|&&grade| grade == wanted).count();
        let first_tries = count(Grade::FirstTry);
        let solved = first_tries + count(Grade::Later);
        if self == Self::Run {
            RUN_STARS.into_iter().filter(|&needed| solved >= needed).count()
        } else if self == Self::Lessons {
            let is_done = solved > 0 && solved == grades.len();
            if is_done { MOST_STARS.saturating_sub(solved - first_tries).max(1) } else { 0 }
        } else if solved == 0 || 2 * solved < grades.len() {
            0
        } else if first_tries == grades.len() {
            MOST_STARS
        } else if 2 * first_tries > grades.len() {
            2
        } else {
            1
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{FirstTry, Later, Unsolved};
    use super::*;

    #[test]
    fn a_rounds_stars_go_by_its_first_tries_and_a_runs_by_its_score() {
        let stars = |grades: [Grade; 5]| Round::Today.stars(&grades);
        assert_eq!(stars([FirstTry; 5]), 3);
        assert_eq!(stars([FirstTry, FirstTry, FirstTry, Later, Unsolved]), 2);
        assert_eq!(stars([FirstTry, FirstTry, Later, Later, Later]), 1);
        assert_eq!(stars([FirstTry, FirstTry, Unsolved, Unsolved, Unsolved]), 0);
        let run = |score| Round::Run.stars(&[vec![FirstTry; score], vec![Unsolved; 9]].concat());
        assert_eq!([0, 4, 5, 12, 19, 20].map(run), [0, 0, 1, 2, 2, 3]);
    }
}
