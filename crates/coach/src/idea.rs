//! What each puzzle is about, and how hard it is thought to be.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::exercise::{Exercise, Origin};
use super::puzzle::{TABLE, rows};
use super::shapes::{Probe, Shape, open_threes};
use super::{Puzzle, PuzzleKind, puzzles};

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

    /// In the table, and in the names of its messages.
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

    /// Read off the solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (mut game, mut shapes) = (puzzle.game(), Vec::new());
        let solver = game.to_move();
        let faces_three = open_threes(&game, !solver).next().is_some();
        for &point in puzzle.solution() {
            if game.to_move() == solver {
                shapes.extend(Probe::new(&game).shape(point, solver));
            }
            game.play(point).expect("a solution is legal");
        }
        let is_four = |shape: &Shape| !matches!(shape, Shape::OpenThree | Shape::DoubleThree);
        let fork = shapes.iter().find(|shape| shape.is_fork());
        match (puzzle.kind(), puzzle.moves(), fork) {
            (PuzzleKind::Trap, ..) => Self::Trap,
            (PuzzleKind::Defend, ..) if faces_three => Self::BlockThree,
            (PuzzleKind::Defend, ..) => Self::StopAttack,
            (_, ..=2, _) => Self::OpenFour,
            (_, 3, Some(Shape::FourThree)) => Self::FourThree,
            _ if shapes.iter().all(is_four) => Self::RunOfFours,
            (_, ..=SHORT_WIN, Some(Shape::DoubleThree)) => Self::DoubleThree,
            (_, ..=SHORT_WIN, Some(Shape::FourThree)) => Self::FourThree,
            _ => Self::LongAttack,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// A puzzle of the table, with what the table says of it.
#[derive(Clone, Copy, Debug)]
pub struct Rated {
    pub index: usize,
    pub idea: Idea,
    /// An estimate, on the scale of the levels' ratings.
    pub rating: u16,
}

impl Rated {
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

/// In the order of [`puzzles`].
pub fn rated() -> &'static [Rated] {
    static RATED: LazyLock<Vec<Rated>> = LazyLock::new(|| {
        let parse = |(index, row): (usize, Vec<&str>)| {
            let [.., idea, rating] = row[..] else { return None };
            let idea = Idea::ALL.into_iter().find(|known| known.name() == idea)?;
            Some(Rated { index, idea, rating: rating.parse().ok()? })
        };
        rows(TABLE).enumerate().map(|row| parse(row).expect("every puzzle is rated")).collect()
    });
    &RATED
}

pub fn rated_with_id(id: &str) -> Option<Rated> {
    static BY_ID: LazyLock<HashMap<&str, Rated>> =
        LazyLock::new(|| rated().iter().map(|&it| (it.puzzle().id(), it)).collect());
    BY_ID.get(id).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_names_each_puzzles_idea_and_has_plenty_of_each() {
        assert!(rated().len() >= 2000);
        for it in rated() {
            assert_eq!(it.idea, Idea::of(it.puzzle()), "{}", it.puzzle());
        }
        for idea in Idea::ALL {
            assert!(rated().iter().filter(|it| it.idea == idea).count() >= 25, "{idea:?}");
        }
    }
}
