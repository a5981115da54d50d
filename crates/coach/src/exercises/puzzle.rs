//! Puzzles, and the table that holds them.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, Point};

use super::notation::{fingerprint, parse_points, parse_table_position, stones_of, table_rows};
use crate::proof::win_length;

pub(super) const TABLE: &str = include_str!("../../assets/puzzles.tsv");

/// What a puzzle asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PuzzleKind {
    /// The player wins by force.
    Win,
    /// The player finds a move that stops the opponent's forced win.
    Defend,
    /// The player, as White in renju, forces a four whose only block is a foul.
    Trap,
}

impl PuzzleKind {
    const ALL: [Self; 3] = [Self::Win, Self::Defend, Self::Trap];

    /// Returns the kind that has this [name](Self::name).
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name() == name)
    }

    /// Returns the kind's name in the tables, in JSON and in a player's progress.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Defend => "defend",
            Self::Trap => "trap",
        }
    }
}

/// A position with the player to move, and its proved solution. It prints as its row of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    id: String,
    kind: PuzzleKind,
    game: Game,
    solution: Vec<Point>,
}

/// Returns the built-in puzzles, from short to long.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let parse = |row: Vec<&str>| Puzzle::parse(&row).expect("the built-in puzzles parse");
        table_rows(TABLE).map(parse).collect()
    });
    &PUZZLES
}

impl Puzzle {
    /// The first line of a table.
    pub const HEADING: &str = "kind\trule\tblack\twhite\tsolution";

    pub fn new(kind: PuzzleKind, game: Game, solution: Vec<Point>) -> Self {
        Self { id: fingerprint(&game), kind, game, solution }
    }

    /// Reads a row of a table, whose board is 15×15. Returns `None` if the row is not valid.
    pub fn parse(row: &[&str]) -> Option<Self> {
        let [kind, rule, black, white, solution, ..] = row else { return None };
        let game = parse_table_position(rule, black, white)?;
        let solution = parse_points(game.size(), solution)?;
        Some(Self::new(PuzzleKind::named(kind)?, game, solution))
    }

    /// Returns eight hex digits that depend only on the position, however it is turned or shifted.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    /// Returns the starting position, as set-up stones.
    pub fn game(&self) -> Game {
        self.game.clone()
    }

    /// Returns the number of the player's moves in the solution: the N of "win in N". A defence
    /// takes one.
    pub fn moves(&self) -> usize {
        win_length(&self.solution)
    }

    /// Returns the shortest solution against the longest defence, with the moves of both sides.
    pub fn solution(&self) -> &[Point] {
        &self.solution
    }

    pub fn stone_count(&self) -> usize {
        self.game.stone_count()
    }

    /// Returns the same puzzle under one of the board's eight symmetries.
    pub(crate) fn transformed(&self, symmetry: usize) -> Self {
        let transform = |point| self.game.size().transformed(point, symmetry);
        let stones = self.game.stones().map(|(point, color)| (transform(point), color));
        let game = Game::with_setup(self.game.rules(), stones, self.game.to_move())
            .expect("no two stones land on one point");
        let solution = self.solution.iter().copied().map(transform).collect();
        Self { id: self.id.clone(), kind: self.kind, game, solution }
    }

    /// Returns whether the puzzle has a solution whose moves are legal.
    pub fn is_playable(&self) -> bool {
        let mut game = self.game();
        !self.solution.is_empty() && self.solution.iter().all(|&point| game.play(point).is_ok())
    }

    /// Returns the puzzle after the first stones of its solution, under the same id.
    pub(super) fn after_stones(&self, count: usize) -> Option<Self> {
        let (lead_in, rest) = self.solution.split_at_checked(count)?;
        let mut game = self.game();
        for &point in lead_in {
            game.play(point).ok()?;
        }
        let game = Game::with_setup(game.rules(), game.stones(), game.to_move()).ok()?;
        Some(Self { id: self.id.clone(), kind: self.kind, game, solution: rest.into() })
    }

    pub(super) fn with_solution(&self, solution: Vec<Point>) -> Self {
        Self { solution, ..self.clone() }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.game.size();
        let kind = self.kind.name();
        let rule = self.game.rules().rule();
        let black = size.point_names(&stones_of(&self.game, Color::Black));
        let white = size.point_names(&stones_of(&self.game, Color::White));
        let solution = size.point_names(&self.solution);
        write!(f, "{kind}\t{rule}\t{black}\t{white}\t{solution}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_survives_turning_and_shifting_and_nothing_else() {
        let id =
            |black, white| Puzzle::parse(&["win", "freestyle", black, white, "O1"]).unwrap().id;
        let original = id("H8 I8", "H9 K7");
        assert_eq!(original, id("C3 B3", "E2 B4"), "shifted and reordered");
        assert_eq!(original, id("H8 G8", "H9 E7"), "mirrored");
        assert_eq!(original, id("H8 H9", "G8 I11"), "turned");
        assert_ne!(original, id("H9 K7", "H8 I8"));
        assert_ne!(original, id("H8 I8", "H9 K8"));
    }

    #[test]
    fn a_puzzle_prints_as_the_row_that_it_was_read_from() {
        for puzzle in puzzles() {
            let row = puzzle.to_string();
            assert_eq!(Puzzle::parse(&Vec::from_iter(row.split('\t'))).as_ref(), Some(puzzle));
        }
    }

    #[test]
    fn a_turned_puzzle_is_another_picture_with_the_same_answer() {
        let puzzle = &puzzles()[100];
        let turned = Vec::from_iter((0..8).map(|symmetry| puzzle.transformed(symmetry)));
        assert_eq!(turned[0], *puzzle);
        for (n, other) in turned.iter().enumerate() {
            let mut game = other.game();
            for &point in other.solution() {
                game.play(point).unwrap();
            }
            assert!(game.outcome().is_some() && fingerprint(&other.game) == puzzle.id);
            assert!(turned[..n].iter().all(|earlier| earlier.game != other.game));
        }
    }
}
