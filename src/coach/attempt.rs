//! A lesson or a puzzle that is being solved.

use std::ops::Deref;

use super::{Puzzle, lessons, puzzles};
use crate::record::{OpenRecord, Record};
use crate::rules::{Color, IllegalMove, Point};

/// The lessons, and then the puzzles.
pub fn course() -> impl Iterator<Item = &'static Puzzle> {
    lessons().iter().chain(puzzles())
}

#[derive(Clone, Debug)]
pub struct Attempt {
    open: OpenRecord,
    puzzle: &'static Puzzle,
    index: usize,
    solver: Color,
}

impl Attempt {
    /// At the puzzle with this place in the [`course`].
    pub fn new(index: usize) -> Option<Self> {
        let puzzle = course().nth(index)?;
        let open = OpenRecord::new(Record::from_game(&puzzle.game()));
        Some(Self { solver: open.game().to_move(), open, puzzle, index })
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// The player's colour. The other's moves come from the puzzle.
    pub fn solver(&self) -> Color {
        self.solver
    }

    pub fn is_solvers_turn(&self) -> bool {
        self.game().to_move() == self.solver && self.finish().is_none()
    }

    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.game().check(point)?;
        self.open.play(point)
    }

    /// Takes back the player's last move, with any answer to it.
    pub fn take_back(&mut self) {
        while self.open.take_back().is_some() && !self.is_solvers_turn() {}
    }
}

impl Deref for Attempt {
    type Target = OpenRecord;

    fn deref(&self) -> &OpenRecord {
        &self.open
    }
}
