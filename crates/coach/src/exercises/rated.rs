//! The puzzles of the table, each with its idea and its rating.

use std::collections::HashMap;
use std::sync::LazyLock;

use wuzi_rules::Rule;

use super::notation::table_rows;
use super::puzzle::TABLE;
use super::{Exercise, Idea, Origin, Puzzle, puzzles};

/// The band of ratings that a puzzle is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// A puzzle of the table, with what the table says of it.
#[derive(Clone, Copy, Debug)]
pub struct RatedPuzzle {
    /// The puzzle's place in [`puzzles`].
    pub index: usize,
    pub idea: Idea,
    /// The rating is an estimate, on the scale of the levels' ratings.
    pub rating: u16,
    pub is_renju: bool,
}

impl RatedPuzzle {
    pub fn puzzle(self) -> &'static Puzzle {
        &puzzles()[self.index]
    }

    pub fn exercise(self) -> Exercise {
        Exercise::of(self.puzzle().clone(), Origin::Puzzle(self.index))
    }

    /// Returns how many moves ahead the player must see: the length of the win that is asked for,
    /// or the least that a win on this idea takes.
    pub fn depth(self) -> usize {
        match self.idea {
            Idea::BlockThree => 2,
            Idea::WhichEnd | Idea::StopDoubleThree | Idea::StopFourThree => 3,
            Idea::StopRunOfFours | Idea::StopAttack => 4,
            _ => self.puzzle().moves(),
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self.rating {
            ..1200 => Difficulty::Easy,
            1200..1700 => Difficulty::Medium,
            1700.. => Difficulty::Hard,
        }
    }
}

/// Returns the built-in puzzles with their ratings, in the order of [`puzzles`].
pub fn rated_puzzles() -> &'static [RatedPuzzle] {
    static RATED: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
        let rows = table_rows(TABLE).enumerate();
        rows.map(|(index, row)| parse(index, &row).expect("every puzzle is rated")).collect()
    });
    &RATED
}

fn parse(index: usize, row: &[&str]) -> Option<RatedPuzzle> {
    let [_, rule, .., idea, rating] = *row else { return None };
    let idea = Idea::named(idea)?;
    let is_renju = rule.parse::<Rule>().ok()? == Rule::Renju;
    Some(RatedPuzzle { index, idea, rating: rating.parse().ok()?, is_renju })
}

pub(crate) fn rated_puzzle_with_id(id: &str) -> Option<RatedPuzzle> {
    static BY_ID: LazyLock<HashMap<&str, RatedPuzzle>> = LazyLock::new(|| {
        rated_puzzles().iter().map(|&rated| (rated.puzzle().id(), rated)).collect()
    });
    BY_ID.get(id).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PuzzleKind, ROUND_LENGTH};

    #[test]
    fn the_table_names_each_puzzles_idea_and_has_plenty_of_each() {
        assert!(rated_puzzles().len() >= 2000);
        // Naming a defence takes the solver, so only some of those are named again.
        let is_checked = |rated: &&RatedPuzzle| {
            rated.idea.kind() != PuzzleKind::Defend || rated.index.is_multiple_of(10)
        };
        for rated in rated_puzzles().iter().filter(is_checked) {
            assert_eq!(rated.idea, Idea::of(rated.puzzle()), "{}", rated.puzzle());
        }
        for idea in Idea::ALL {
            for is_renju in [false, true].into_iter().filter(|&is_renju| idea.is_played(is_renju)) {
                let is_counted =
                    |rated: &&RatedPuzzle| rated.idea == idea && rated.is_renju == is_renju;
                let count = rated_puzzles().iter().filter(is_counted).count();
                assert!(count >= 2 * ROUND_LENGTH, "{idea:?}, renju: {is_renju}");
            }
        }
    }
}
