//! A position that keeps, for every empty point, what a stone of either colour would make there.
//!
//! A move touches only the empty points on its four lines, and is undone by restoring them.

mod candidates;
mod layout;
mod tactics;
#[cfg(test)]
mod tests;
mod update;

use std::sync::Arc;

use candidates::Candidates;
pub(crate) use layout::Cell;
use layout::Layout;
use wuzi_rules::{Color, Game, Point, Rules};

use crate::lookup::{LANES, LookupTables, MoveInfo, Values, lane};
use crate::pattern::{PointPatterns, Window};
use crate::score::{MAX_EVALUATION, SCALE};
use crate::threat::{Threat, Threats};
use crate::weights::VALUE_SCALE;

/// What the board knows of one point. All but `is_empty` goes stale while a stone lies on it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
struct CellState {
    /// The point's neighbours in each direction.
    windows: [Window; 4],
    move_info: MoveInfo,
    /// Black's [`PointPatterns`] in the low half, and White's in the high half.
    packed: u32,
    cell: Cell,
    is_empty: bool,
    /// A bit for each colour in whose `forcing` list the point is.
    listed: u8,
}

/// The sums over the board, which a move saves whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    hash: u64,
    /// The worth of the empty points, less that of the empty board, so that its size does not
    /// count.
    values: [i32; LANES],
    /// How many empty points offer each threat, by colour.
    counts: [[u16; 16]; 2],
    threats: [Threats; 2],
    /// The length of each colour's `forcing` list.
    forcing_len: [u16; 2],
}

impl Totals {
    #[inline(always)]
    fn add(&mut self, change: Values) {
        for (total, change) in self.values.iter_mut().zip(change.0) {
            *total += i32::from(change);
        }
    }
}

/// What it takes to undo a move.
#[derive(Clone, Copy)]
struct Played {
    cell: Cell,
    mover: Color,
    before: Totals,
    /// Where the move's cells start in `saved`.
    saved_start: usize,
}

/// A position that a search makes moves on. Its root is the game that it was made from.
#[derive(Clone)]
pub(crate) struct Board {
    rules: Rules,
    tables: Arc<LookupTables>,
    layout: Layout,
    /// The state of each cell, by its number.
    states: Vec<CellState>,
    to_move: Color,
    /// The number of empty points.
    empty: usize,
    totals: Totals,
    /// Whether moves keep the fitted values and ratings up to date.
    is_fitted: bool,
    /// For each colour, every point that has offered it a four since the root. Some no longer do.
    forcing: [Vec<Cell>; 2],
    played: Vec<Played>,
    /// The cells as they were before the moves, up to `saved_len`.
    saved: Vec<CellState>,
    saved_len: usize,
    /// The fewest moves on the board since [`Board::unchanged_plies`] was last asked.
    unchanged: usize,
    /// The last move before the root, and the one before it.
    before_root: [Cell; 2],
    candidates: Candidates,
}

impl Board {
    /// Returns the board of a game, with the built-in weights.
    pub fn new(game: &Game) -> Self {
        Self::with_tables(game, LookupTables::shared(game.rules()))
    }

    pub fn with_tables(game: &Game, tables: Arc<LookupTables>) -> Self {
        let rules = game.rules();
        let layout = Layout::new(rules.size(), tables.pattern_table.reach());
        let mut recent = game.moves().iter().rev().map(|played| played.point);
        let before_root = std::array::from_fn(|_| match recent.next().flatten() {
            Some(point) => layout.cell(point),
            None => Cell::NONE,
        });
        let mut board = Self {
            rules,
            tables,
            states: vec![CellState::default(); layout.len()],
            to_move: game.to_move(),
            empty: rules.size().area(),
            totals: Totals::default(),
            is_fitted: true,
            forcing: std::array::from_fn(|_| vec![Cell::NONE; layout.len()]),
            played: Vec::new(),
            saved: Vec::new(),
            saved_len: 0,
            unchanged: 0,
            before_root,
            candidates: Candidates::new(&layout, game),
            layout,
        };
        board.set_up(game);
        board
    }

    /// Returns the number of moves since the root.
    pub fn ply(&self) -> usize {
        self.played.len()
    }

    /// Returns how many of the moves that were on the board at the last call have not been undone
    /// since.
    pub fn unchanged_plies(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.played.len())
    }

    /// Appends the points that were filled or changed after an earlier ply. Some may come twice.
    #[inline(always)]
    pub fn push_changed_since(&self, ply: usize, cells: &mut Vec<Cell>) {
        let moves = &self.played[ply..];
        cells.extend(moves.iter().map(|played| played.cell));
        let changed = &self.saved[moves[0].saved_start..self.saved_len];
        cells.extend(changed.iter().map(|state| state.cell));
    }

    /// Returns the fitted evaluation for the side to move, in points.
    pub fn evaluate(&self) -> i32 {
        debug_assert!(self.is_fitted);
        let mover = self.to_move;
        let own = self.threats(mover);
        let opposing = self.threats(!mover);
        let points = self.totals.values[lane(mover, opposing.urgency())];
        let total = points + self.tables.balance(mover, own, opposing);
        (total / (VALUE_SCALE / SCALE)).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Makes moves quicker, for a search that will ask for neither fitted values nor fitted
    /// ratings.
    pub fn drop_fitted_values(&mut self) {
        self.is_fitted = false;
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn empty_count(&self) -> usize {
        self.empty
    }

    /// Returns the Zobrist hash of the stones and the side to move.
    pub fn hash(&self) -> u64 {
        self.totals.hash ^ Cell::NONE.key(self.to_move)
    }

    /// Returns the hash that the position would have after a move.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.totals.hash ^ cell.key(self.to_move) ^ Cell::NONE.key(!self.to_move)
    }

    /// Returns one more than the largest index of a cell.
    pub fn cell_count(&self) -> usize {
        self.layout.len()
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.layout.cell(point)
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.layout.point(cell)
    }

    /// Returns whether a cell is on the board and holds no stone.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.states.get(cell.index()).is_some_and(|state| state.is_empty)
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.states.iter().filter(|state| state.is_empty).map(|state| state.cell)
    }

    /// Returns the last move for an `age` of 0, and the one before it for 1. A pass or a missing
    /// move is [`Cell::NONE`].
    pub fn recent(&self, age: usize) -> Cell {
        match self.played.len().checked_sub(age + 1) {
            Some(index) => self.played[index].cell,
            None => self.before_root[age - self.played.len()],
        }
    }

    pub fn move_info(&self, cell: Cell) -> MoveInfo {
        self.states[cell.index()].move_info
    }

    /// Returns how many neighbours a window holds on each side.
    pub fn reach(&self) -> usize {
        self.tables.pattern_table.reach()
    }

    #[inline]
    pub fn windows(&self, cell: Cell) -> [Window; 4] {
        self.states[cell.index()].windows
    }

    /// Returns the patterns that a stone on this empty point would make.
    #[inline]
    pub fn patterns(&self, cell: Cell, color: Color) -> PointPatterns {
        PointPatterns((self.states[cell.index()].packed >> (16 * color as u32)) as u16)
    }

    /// Returns what a stone on this empty point would threaten.
    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.move_info(cell).threat(color)
    }

    /// Returns the threats that a colour could make somewhere.
    pub fn threats(&self, color: Color) -> Threats {
        self.totals.threats[color as usize]
    }

    /// Returns how many empty points offer a colour this threat.
    pub fn count(&self, color: Color, threat: Threat) -> usize {
        self.totals.counts[color as usize][threat as usize].into()
    }

    /// Returns the empty points at which a colour would make a four or better, the newest first.
    pub fn forcing(&self, color: Color) -> impl Iterator<Item = (Cell, Threat)> {
        let side = color as usize;
        let listed = &self.forcing[side][..usize::from(self.totals.forcing_len[side])];
        listed.iter().rev().filter_map(move |&cell| {
            let state = &self.states[cell.index()];
            let threat = state.move_info.threat(color);
            (state.is_empty & threat.is_forcing()).then_some((cell, threat))
        })
    }

    /// Returns a point that offers a colour this threat, which must be a forcing one.
    pub fn find(&self, color: Color, wanted: Threat) -> Option<Cell> {
        self.forcing(color).find(|&(_, threat)| threat == wanted).map(|(cell, _)| cell)
    }
}

/// Returns the stones in the order of play. After very many passes it reads them off the board
/// instead, which is quicker.
fn stones(game: &Game) -> Vec<(Point, Color)> {
    if game.moves().len() <= 2 * game.size().area() {
        return game.stones().collect();
    }
    game.size().points().filter_map(|point| Some((point, game.stone(point)?))).collect()
}
