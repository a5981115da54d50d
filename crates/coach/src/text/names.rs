//! The names of what is on the board, from which the coach's sentences are made.

use wuzi_rules::text::side;
use wuzi_rules::{Color, Direction, Point};
use wuzi_words::{Words, number, t};

use super::Coach;
use crate::{Attack, Run, Strength, Threat};

/// Words the length of a win, as in "4 moves". The coach takes the first win that it proves, and
/// from five moves on a quieter one may be shorter, so those are "at most" so long.
pub fn win_length(words: &Words, moves: usize) -> String {
    t!(words, "win-length", n = moves, bound = win_bound(moves))
}

/// Returns the selector that says whether the length of a win is exact, or only the most it takes.
pub fn win_bound(moves: usize) -> &'static str {
    if moves < 5 { "exact" } else { "most" }
}

impl Coach<'_> {
    /// Names an attack, as in "an open three".
    pub(super) fn attack(&self, attack: Attack) -> String {
        let words = self.words;
        let four = self.four();
        let three = self.three();
        match attack {
            Attack::OpenThree => t!(words, "shape-open-three", three = three),
            Attack::Four => t!(words, "shape-four", four = four),
            Attack::DoubleThree => t!(words, "shape-double-three", three = three),
            Attack::FourThree => t!(words, "shape-four-three", four = four, three = three),
            Attack::DoubleFour => t!(words, "shape-double-four", four = four),
            Attack::OpenFour => t!(words, "shape-open-four", four = four),
        }
    }

    /// Names a run by its strength and direction, as in "open three on the diagonal".
    pub(super) fn along(&self, strength: Strength, direction: Direction) -> String {
        let words = self.words;
        let way = match direction {
            Direction::Across => t!(words, "along-row"),
            Direction::Down => t!(words, "along-column"),
            Direction::Falling | Direction::Rising => t!(words, "along-diagonal"),
        };
        match strength {
            Strength::OpenTwo => t!(words, "three-along", three = self.two(), way = way),
            Strength::Three => t!(words, "closed-along", three = self.three(), way = way),
            Strength::OpenThree => t!(words, "three-along", three = self.three(), way = way),
            Strength::Four => t!(words, "four-along", four = self.four(), way = way),
        }
    }

    pub(super) fn run(&self, run: &Run) -> String {
        self.along(run.strength, run.direction)
    }

    /// Names several threats, as in "open three in the row and open three on the diagonal".
    pub(super) fn threats(&self, threats: &[Threat]) -> String {
        let name = |threat: &Threat| self.along(Strength::of(threat.kind), threat.direction);
        self.list(threats.iter().map(name)).unwrap_or_default()
    }

    /// Joins names with "and". Returns `None` if there are none.
    pub(super) fn list(&self, names: impl IntoIterator<Item = String>) -> Option<String> {
        let words = self.words;
        names.into_iter().reduce(|first, second| t!(words, "and", first = first, second = second))
    }

    /// Returns the selector for what is placed: tic-tac-toe has marks, and other games stones.
    pub(super) fn piece(&self) -> &'static str {
        if self.rules.is_tic_tac_toe() { "mark" } else { "stone" }
    }

    /// Returns the word for the length of a winning line.
    pub(super) fn five(&self) -> String {
        number(self.words, self.rules.line())
    }

    /// Returns the word for one stone short of a winning line.
    pub(super) fn four(&self) -> String {
        number(self.words, self.rules.line() - 1)
    }

    /// Returns the word for two stones short of a winning line.
    pub(super) fn three(&self) -> String {
        number(self.words, self.rules.line() - 2)
    }

    /// Returns the word for three stones short of a winning line.
    pub(super) fn two(&self) -> String {
        number(self.words, self.rules.line() - 3)
    }

    pub(super) fn side(&self, color: Color) -> String {
        side(self.words, self.rules, color)
    }

    pub(super) fn point(&self, point: Point) -> String {
        self.rules.size().point_name(point)
    }
}
