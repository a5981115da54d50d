//! Training games as the network sees them, in the file that `tools/train/samples.py` reads.
//!
//! A move changes few points, so positions are stored a group at a time: each point once for as
//! long as it stays the same, with a bit for each position that has it. Training then works out a
//! fifth as many vectors.

use std::io::{self, Write};

use serde_json::json;
use wuzi_rules::{Color, Rules};

use super::branches::Branches;
use super::games::{Example, TrainingGame};
use crate::board::{Board, Cell};
use crate::lookup::LookupTables;
use crate::network::features::{self, FeatureReader, Features};
use crate::pattern::PointPatterns;
use crate::weights::{combos, set_index};

/// The most positions in a group. Every group is padded to this.
const POSITIONS: usize = 16;
/// The most points in a group. Every group is padded to this.
const POINTS: usize = 512;
/// This stands for a missing number.
const NONE: u16 = u16::MAX;
/// This stands for a certain win, as a target.
const CERTAIN: f32 = 60_000.0;
/// How much of a position's target comes from what followed, and not from its own search.
const HINDSIGHT: f32 = 0.8;

/// What the network is given of one point.
#[derive(Clone, Copy, PartialEq)]
struct PointInput {
    /// The point's features, or `None` for a move that is not in play.
    features: Option<Features>,
    roles: [u16; 2],
    /// The point's coordinates, as [`place`] packs them.
    place: u16,
}

/// A point that some of a group's positions share.
struct StoredPoint {
    seen: PointInput,
    /// A bit for each position that has the point.
    present: u16,
    /// A bit for each position that has the point as a move.
    offered: u16,
}

/// Writes a file of samples, one game at a time.
pub struct Samples<W> {
    out: W,
    points: Vec<StoredPoint>,
    positions: Vec<[u16; 8]>,
    /// For each cell, the index of the latest of the group's points there.
    latest: Vec<Option<usize>>,
    /// The number of positions so far.
    count: u64,
}

impl<W: Write> Samples<W> {
    /// Starts a file with a line of JSON, which says what the features' numbers stand for.
    pub fn new(mut out: W) -> io::Result<Self> {
        let tables = LookupTables::shared(Rules::GOMOKU);
        let describe_segment = |([behind, ahead], window): ([usize; 2], _)| {
            let [black, white] =
                Color::BOTH.map(|color| tables.pattern_table.pattern(window, color) as usize);
            [behind, ahead, black, white, features::swapped_segment(window).into()]
        };
        let describe_combo = |combo: PointPatterns| combo.to_array().map(|pattern| pattern as u8);
        let header = json!({
            "format": "wuzi samples 1",
            "positions": POSITIONS,
            "points": POINTS,
            "certain": CERTAIN,
            "patterns": features::segments().map(describe_segment).collect::<Vec<_>>(),
            "combos": combos().map(describe_combo).collect::<Vec<_>>(),
        });
        writeln!(out, "{header}")?;
        Ok(Self { out, points: Vec::new(), positions: Vec::new(), latest: Vec::new(), count: 0 })
    }

    /// Adds the positions of a game, which must be valid.
    ///
    /// Each is followed by the positions of so many `branches` from it, which have no targets. The
    /// same games in the same order get the same branches.
    pub fn add(&mut self, game: &TrainingGame, branches: u8) -> io::Result<()> {
        let rules = game.rules().filter(|_| branches > 0);
        let mut walker = rules.map(|rules| Branches::new(rules, self.count));
        let mut written = Ok(());
        let mut add = |board: &mut Board, example| {
            if written.is_ok() {
                written = self.add_position(board, example);
            }
        };
        game.for_each_example(HINDSIGHT, |board, example| {
            add(board, example);
            if let Some(walker) = &mut walker {
                for _ in 0..branches {
                    walker.walk(board, |board| add(board, Example { target: None, best: None }));
                }
            }
        });
        written
    }

    /// Adds a position to the group, or starts a new group if it does not fit.
    fn add_position(&mut self, board: &mut Board, example: Example) -> io::Result<()> {
        let mut moves = Vec::new();
        board.push_moves(&mut moves);
        moves.sort_unstable();
        let points = seen_points(board, &moves);
        if points.len() > POINTS {
            return Ok(());
        }
        self.latest.resize(self.latest.len().max(board.cell_count()), None);
        let fresh = points.iter().filter(|&&(cell, seen)| self.find(cell, seen).is_none()).count();
        if self.positions.len() == POSITIONS || self.points.len() + fresh > POINTS {
            self.write_group()?;
        }

        let bit = 1 << self.positions.len();
        let mut best = NONE;
        for (cell, seen) in points {
            let index = self.find(cell, seen).unwrap_or_else(|| {
                self.points.push(StoredPoint { seen, present: 0, offered: 0 });
                self.points.len() - 1
            });
            self.latest[cell.index()] = Some(index);
            self.points[index].present |= bit;
            if moves.binary_search(&cell).is_ok() {
                self.points[index].offered |= bit;
                if example.best == Some(cell) {
                    best = index as u16;
                }
            }
        }
        self.positions.push(describe(board, example, best));
        self.count += 1;
        Ok(())
    }

    /// Returns the index of a cell's stored point, if that has not changed since.
    fn find(&self, cell: Cell, seen: PointInput) -> Option<usize> {
        self.latest[cell.index()].filter(|&index| self.points[index].seen == seen)
    }

    fn write_group(&mut self) -> io::Result<()> {
        let mut words: Vec<u16> = Vec::new();
        for StoredPoint { seen, present, offered } in self.points.drain(..) {
            match seen.features {
                Some(features) => {
                    words.extend(features.lines);
                    words.extend([0, 1].map(|side| seen.roles[side] << 12 | features.combos[side]));
                }
                None => words.extend([NONE; 6]),
            }
            words.extend([seen.place, present, offered]);
        }
        let padding = [NONE, NONE, NONE, NONE, NONE, NONE, 0, 0, 0];
        words.extend(padding.repeat(POINTS - words.len() / padding.len()));
        self.positions.resize(POSITIONS, [NONE; 8]);
        words.extend(self.positions.drain(..).flatten());
        self.latest.fill(None);
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        self.out.write_all(&bytes)
    }

    /// Writes the last group, and returns the count of positions.
    pub fn finish(mut self) -> io::Result<u64> {
        if !self.positions.is_empty() {
            self.write_group()?;
        }
        self.out.flush()?;
        Ok(self.count)
    }
}

/// Returns the empty points that are in play or among `moves`, which must be sorted.
fn seen_points(board: &Board, moves: &[Cell]) -> Vec<(Cell, PointInput)> {
    let reader = FeatureReader::new(board);
    let rule = board.rules().rule();
    let roles = Color::BOTH.map(|color| set_index(rule, color) as u16);
    let see = |cell| {
        let features = features::is_in_play(board, cell).then(|| reader.read(board, cell));
        let is_needed = features.is_some() || moves.binary_search(&cell).is_ok();
        is_needed.then(|| (cell, PointInput { features, roles, place: place(board, cell) }))
    };
    board.empty_cells().filter_map(see).collect()
}

/// Returns the words that the file holds for a position. `best` is the index of the best move's
/// point.
fn describe(board: &Board, example: Example, best: u16) -> [u16; 8] {
    let mover = board.to_move();
    [
        mover as u16,
        set_index(board.rules().rule(), mover) as u16,
        board.threats(mover).balance(board.threats(!mover)) as u16,
        place(board, board.recent(0)),
        place(board, board.recent(1)),
        example.target.map_or(NONE, |target| (target * CERTAIN).round() as u16),
        best,
        // The fitted evaluation is the yardstick that training reports.
        board.evaluate() as u16,
    ]
}

/// Returns a cell's column in the low byte, and its row in the high byte.
fn place(board: &Board, cell: Cell) -> u16 {
    if cell == Cell::NONE {
        return NONE;
    }
    let point = board.point(cell);
    u16::from_le_bytes([point.x, point.y])
}
