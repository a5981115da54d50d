//! Puzzles, and the table that holds them.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, Point, Rules, Size};

use super::Topic;
use super::proof::win_length;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PuzzleKind {
    /// Win by force.
    Win,
    /// Find a move that stops the opponent's forced win.
    Defend,
    /// As White in renju, force a four whose only block is a foul.
    Trap,
}

impl PuzzleKind {
    const ALL: [Self; 3] = [Self::Win, Self::Defend, Self::Trap];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Defend => "defend",
            Self::Trap => "trap",
        }
    }
}

/// A position on 15×15, with the player to move. It prints as its row of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    id: String,
    kind: PuzzleKind,
    topic: Option<Topic>,
    game: Game,
    solution: Vec<Point>,
}

pub(super) const TABLE: &str = include_str!("../assets/puzzles.tsv");

/// From short to long.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        rows(TABLE).map(|row| Puzzle::parse(&row).expect("the built-in puzzles parse")).collect()
    });
    &PUZZLES
}

/// Each row, split at its tabs.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    let is_row = |row: &&str| !row.trim().is_empty() && !row.starts_with('#');
    table.lines().skip(1).filter(is_row).map(|row| row.split('\t').collect())
}

/// Black is to move if the sides have as many stones.
pub(super) fn position(rule: &str, black: &str, white: &str) -> Option<Game> {
    let (black, white) = (points(black)?, points(white)?);
    let to_move = if black.len() == white.len() { Color::Black } else { Color::White };
    let stones = black.into_iter().map(|point| (point, Color::Black));
    let stones = stones.chain(white.into_iter().map(|point| (point, Color::White)));
    let rules = Rules::new(Size::STANDARD, 5, rule.parse().ok()?).ok()?;
    Game::with_setup(rules, stones, to_move).ok()
}

fn points(names: &str) -> Option<Vec<Point>> {
    names.split_whitespace().map(|name| Size::STANDARD.parse_point(name).ok()).collect()
}

impl Puzzle {
    /// The first line of a table.
    pub const HEADING: &str = "kind\trule\tblack\twhite\tsolution";

    pub fn new(kind: PuzzleKind, game: Game, solution: Vec<Point>) -> Self {
        Self { id: fingerprint(&game), kind, topic: None, game, solution }
    }

    /// Eight hex digits that depend only on the position, however it is turned or shifted.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    /// Set for a lesson.
    pub fn topic(&self) -> Option<Topic> {
        self.topic
    }

    /// The starting position, as set-up stones.
    pub fn game(&self) -> Game {
        self.game.clone()
    }

    /// The player's moves in the shortest solution: the N of "win in N". A defence takes one.
    pub fn moves(&self) -> usize {
        win_length(&self.solution)
    }

    /// The shortest solution against the longest defence, with the moves of both sides.
    pub fn solution(&self) -> &[Point] {
        &self.solution
    }

    pub fn stone_count(&self) -> usize {
        self.game.stone_count()
    }

    /// The same puzzle, turned or mirrored.
    pub fn turned(&self, symmetry: usize) -> Self {
        let turn = |point| self.game.size().turned(point, symmetry);
        let stones = self.game.stones().map(|(point, color)| (turn(point), color));
        let game = Game::with_setup(self.game.rules(), stones, self.game.to_move())
            .expect("no two stones land on one point");
        Self { game, solution: self.solution.iter().copied().map(turn).collect(), ..self.clone() }
    }

    /// Whether it has a solution, and that is legal.
    pub fn is_playable(&self) -> bool {
        let mut game = self.game();
        !self.solution.is_empty() && self.solution.iter().all(|&point| game.play(point).is_ok())
    }

    pub(super) fn with_solution(&self, solution: Vec<Point>) -> Self {
        Self { solution, ..self.clone() }
    }

    pub(super) fn about(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    pub fn parse(row: &[&str]) -> Option<Self> {
        let [kind, rule, black, white, solution, ..] = row else { return None };
        Some(Self::new(PuzzleKind::named(kind)?, position(rule, black, white)?, points(solution)?))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |points: &[Point]| self.game.size().point_names(points);
        let [black, white] = Color::BOTH.map(|color| {
            let own = self.game.stones().filter(|stone| stone.1 == color);
            names(&own.map(|stone| stone.0).collect::<Vec<_>>())
        });
        let (kind, rule) = (self.kind.name(), self.game.rules().rule());
        write!(f, "{kind}\t{rule}\t{black}\t{white}\t{}", names(&self.solution))
    }
}

/// FNV-1a of the least of the position's eight images, each pushed into the top left corner.
pub(super) fn fingerprint(game: &Game) -> String {
    let image = |symmetry: u8| {
        let turn = |Point { x, y }| {
            let flip = |n: u8, bit: u8| if symmetry & bit == 0 { n } else { u8::MAX - n };
            if symmetry & 4 == 0 { [flip(x, 1), flip(y, 2)] } else { [flip(y, 1), flip(x, 2)] }
        };
        let least = |axis: usize| game.stones().map(|(point, _)| turn(point)[axis]).min();
        let [left, top] = [0, 1].map(|axis| least(axis).unwrap_or(0));
        let mut stones: Vec<[u8; 3]> = (game.stones())
            .map(|(point, color)| (turn(point), color == game.to_move()))
            .map(|([x, y], is_own)| [x - left, y - top, is_own.into()])
            .collect();
        stones.sort_unstable();
        stones
    };
    let bytes = (0..8).map(image).min().into_iter().flatten().flatten();
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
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
        let turned = Vec::from_iter((0..8).map(|symmetry| puzzle.turned(symmetry)));
        assert_eq!(turned[0], *puzzle);
        for (n, other) in turned.iter().enumerate() {
            let mut game = other.game();
            other.solution().iter().for_each(|&point| game.play(point).unwrap());
            assert!(game.outcome().is_some() && fingerprint(&other.game) == puzzle.id);
            assert!(turned[..n].iter().all(|earlier| earlier.game != other.game));
        }
    }
}
