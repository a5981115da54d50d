//! What each puzzle is about, and how hard it is thought to be.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::notation::table_rows;
use super::puzzle::TABLE;
use super::{Exercise, Origin, Puzzle, PuzzleKind, puzzles};
use crate::threats::{Attack, Probe, open_threes};

/// The tactic that a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    OpenFour,
    BlockThree,
    DoubleThree,
    FourThree,
    RunOfFours,
    StopAttack,
    LongAttack,
    Trap,
}

/// A longer win than this is not named after the fork that ends it.
const SHORT_WIN: usize = 4;

impl Idea {
    pub const ALL: [Self; 8] = [
        Self::OpenFour,
        Self::BlockThree,
        Self::DoubleThree,
        Self::FourThree,
        Self::RunOfFours,
        Self::StopAttack,
        Self::LongAttack,
        Self::Trap,
    ];

    /// Returns the idea's name in the table, and in the ids of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::OpenFour => "open-four",
            Self::BlockThree => "block-three",
            Self::DoubleThree => "double-three",
            Self::FourThree => "four-three",
            Self::RunOfFours => "run-of-fours",
            Self::StopAttack => "stop-attack",
            Self::LongAttack => "long-attack",
            Self::Trap => "trap",
        }
    }

    /// Reads a puzzle's idea off its solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        let game = puzzle.game();
        match puzzle.kind() {
            PuzzleKind::Win => Self::of_win(puzzle),
            PuzzleKind::Trap => Self::Trap,
            PuzzleKind::Defend => {
                let faces_three = open_threes(&game, !game.to_move()).next().is_some();
                if faces_three { Self::BlockThree } else { Self::StopAttack }
            }
        }
    }

    fn of_win(puzzle: &Puzzle) -> Self {
        let mut game = puzzle.game();
        let player = game.to_move();
        let mut attacks = Vec::new();
        for &point in puzzle.solution() {
            if game.to_move() == player
                && let Some(attack) = Probe::new(&game).attack(point, player)
            {
                attacks.push(attack);
            }
            game.play(point).expect("a solution is legal");
        }
        let is_four = |attack: &Attack| !matches!(attack, Attack::OpenThree | Attack::DoubleThree);
        let first_fork = attacks.iter().find(|attack| attack.is_fork());
        match (puzzle.moves(), first_fork) {
            (..=2, _) => Self::OpenFour,
            (3, Some(Attack::FourThree)) => Self::FourThree,
            _ if attacks.iter().all(is_four) => Self::RunOfFours,
            (..=SHORT_WIN, Some(Attack::DoubleThree)) => Self::DoubleThree,
            (..=SHORT_WIN, Some(Attack::FourThree)) => Self::FourThree,
            _ => Self::LongAttack,
        }
    }
}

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
}

impl RatedPuzzle {
    pub fn puzzle(self) -> &'static Puzzle {
        &puzzles()[self.index]
    }

    pub fn exercise(self) -> Exercise {
        Exercise::of(self.puzzle().clone(), Origin::Puzzle(self.index))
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
    let [.., idea, rating] = *row else { return None };
    let idea = Idea::ALL.into_iter().find(|known| known.name() == idea)?;
    Some(RatedPuzzle { index, idea, rating: rating.parse().ok()? })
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

    #[test]
    fn the_table_names_each_puzzles_idea_and_has_plenty_of_each() {
        assert!(rated_puzzles().len() >= 2000);
        for rated in rated_puzzles() {
            assert_eq!(rated.idea, Idea::of(rated.puzzle()), "{}", rated.puzzle());
        }
        for idea in Idea::ALL {
            assert!(
                rated_puzzles().iter().filter(|rated| rated.idea == idea).count() >= 25,
                "{idea:?}"
            );
        }
    }
}
