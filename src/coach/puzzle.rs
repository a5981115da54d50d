//! Puzzles and lessons, and the tables that hold them.

use std::fmt;
use std::sync::LazyLock;

use super::proof::win_length;
use crate::rules::{Color, Game, Point, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleKind {
    /// Win by force.
    Win,
    /// Find a move that stops the opponent's forced win.
    Defend,
    /// As White in renju, force a four whose only block is a foul.
    Trap,
}

/// What a lesson teaches. In each, the player is Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Complete five in a row.
    Five,
    /// Block a four.
    BlockFour,
    /// Turn an open three into an open four.
    OpenFour,
    /// Block an open three.
    BlockThree,
    /// Block a three with a gap in it.
    BrokenThree,
    /// Make two open threes with one stone.
    DoubleThree,
    /// Stop a double three before it is made.
    StopDoubleThree,
    /// Make a four and an open three with one stone.
    FourThree,
    /// Make two fours with one stone.
    DoubleFour,
    /// Win with fours alone, while the opponent's open three waits.
    RunOfFours,
}

impl Topic {
    /// In the order of the lessons.
    pub const ALL: [Self; 10] = [
        Self::Five,
        Self::BlockFour,
        Self::OpenFour,
        Self::BlockThree,
        Self::BrokenThree,
        Self::DoubleThree,
        Self::StopDoubleThree,
        Self::FourThree,
        Self::DoubleFour,
        Self::RunOfFours,
    ];
}

impl PuzzleKind {
    const ALL: [Self; 3] = [Self::Win, Self::Defend, Self::Trap];

    fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Defend => "defend",
            Self::Trap => "trap",
        }
    }
}

/// A position on 15×15, with the player to move. It prints as its row of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    kind: PuzzleKind,
    topic: Option<Topic>,
    game: Game,
    solution: Vec<Point>,
}

/// From easy to hard.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| table(include_str!("../../assets/puzzles.tsv")).collect());
    &PUZZLES
}

/// One for each [`Topic`], in order.
pub fn lessons() -> &'static [Puzzle] {
    static LESSONS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let rows = table(include_str!("../../assets/lessons.tsv")).zip(Topic::ALL);
        rows.map(|(lesson, topic)| Puzzle { topic: Some(topic), ..lesson }).collect()
    });
    &LESSONS
}

fn table(text: &str) -> impl Iterator<Item = Puzzle> {
    let rows = text.lines().skip(1).filter(|row| !row.starts_with('#'));
    rows.map(|row| Puzzle::parse(row).unwrap_or_else(|| panic!("a bad built-in puzzle: {row}")))
}

impl Puzzle {
    /// The first line of a table.
    pub const HEADING: &str = "kind\trule\tblack\twhite\tsolution";

    pub(super) fn new(kind: PuzzleKind, game: Game, solution: Vec<Point>) -> Self {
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

    /// Black is to move if the sides have as many stones.
    fn parse(row: &str) -> Option<Self> {
        let [kind, rule, black, white, solution] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let points = |names: &str| -> Option<Vec<Point>> {
            names.split(' ').map(|name| Size::STANDARD.parse_point(name).ok()).collect()
        };
        let (black, white) = (points(black)?, points(white)?);
        let to_move = if black.len() == white.len() { Color::Black } else { Color::White };
        let stones = black.into_iter().map(|point| (point, Color::Black));
        let stones = stones.chain(white.into_iter().map(|point| (point, Color::White)));
        let rules = Rules::new(Size::STANDARD, 5, rule.parse().ok()?).ok()?;
        let kind = PuzzleKind::ALL.into_iter().find(|known| known.name() == kind)?;
        Some(Self::new(kind, Game::with_setup(rules, stones, to_move).ok()?, points(solution)?))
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
fn fingerprint(game: &Game) -> String {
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
        let id = |black, white| {
            Puzzle::parse(&format!("win\tfreestyle\t{black}\t{white}\tO1")).unwrap().id
        };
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
            assert_eq!(Puzzle::parse(&puzzle.to_string()).as_ref(), Some(puzzle));
        }
    }
}
