//! The points near stones, and how much each appeals as a move.

use wuzi_rules::{Color, Game};

use super::{Board, Cell, Layout, stones};
use crate::weights::{at, offset_index};

/// Candidates lie within this many points of a stone, or one more along a line.
const RADIUS: usize = 2;

/// The points near the stones, in the order that they came near.
///
/// Most positions in a search need no list of quiet moves, so it catches up only when asked.
#[derive(Clone)]
pub(super) struct Candidates {
    offsets: Vec<i16>,
    list: Vec<Cell>,
    /// True also of the margin and of the root's stones, which keeps them out of the list.
    is_listed: Vec<bool>,
    /// For each move since the root that the list covers, its length before that move.
    lengths: Vec<usize>,
    /// The number of an offset's weight, by the difference of two cells plus the count of cells.
    offset_numbers: Vec<u8>,
}

impl Candidates {
    pub fn new(layout: &Layout, game: &Game) -> Self {
        let is_near = |dx: usize, dy: usize| {
            dx.max(dy) <= RADIUS || (dx.max(dy) == RADIUS + 1 && (dx == dy || dx.min(dy) == 0))
        };
        let offsets = layout.nearby().filter(|&(_, dx, dy)| is_near(dx, dy)).map(|(n, ..)| n);
        // Number 0 is the recent move's own point, so it is free to stand for all that are far.
        let mut offset_numbers = vec![0; 2 * layout.len()];
        for (offset, dx, dy) in layout.nearby() {
            let index = layout.len().wrapping_add_signed(offset.into());
            offset_numbers[index] = offset_index(dx, dy).unwrap_or(0) as u8;
        }
        let mut is_listed = vec![true; layout.len()];
        for point in game.size().points() {
            is_listed[layout.cell(point).index()] = game.stone(point).is_some();
        }
        let (list, lengths) = (Vec::new(), Vec::new());
        let mut candidates =
            Self { offsets: offsets.collect(), list, is_listed, lengths, offset_numbers };
        for (point, _) in stones(game) {
            candidates.surround(layout.cell(point));
        }
        if game.stone_count() == 0 {
            candidates.surround(layout.cell(game.size().center()));
        }
        candidates
    }

    fn surround(&mut self, stone: Cell) {
        let mut len = self.list.len();
        self.list.resize(len + self.offsets.len(), Cell::NONE);
        for &offset in &self.offsets {
            let cell = stone.offset(offset);
            self.list[len] = cell;
            len += usize::from(!std::mem::replace(&mut self.is_listed[cell.index()], true));
        }
        self.list.truncate(len);
    }

    /// Drops what the moves after the first `moves` added.
    #[inline]
    pub fn forget_beyond(&mut self, moves: usize) {
        if let Some(&len) = self.lengths.get(moves) {
            for cell in self.list.drain(len..) {
                self.is_listed[cell.index()] = false;
            }
            self.lengths.truncate(moves);
        }
    }
}

/// Rates moves for the side to move, on a scale of log probability.
pub(crate) struct Policy<'a> {
    board: &'a Board,
    mover: Color,
    is_threatened: bool,
    exchanges: &'a [i16],
    /// For each of the last two moves: the offset's number by cell, and the weights by number.
    recent: [(&'a [u8], &'a [i16]); 2],
}

impl Policy<'_> {
    #[inline(always)]
    pub fn rate(&self, cell: Cell) -> i32 {
        debug_assert!(self.board.is_fitted);
        let traits = self.board.traits(cell);
        let near = |(numbers, weights): (&[u8], &[i16])| {
            i32::from(weights[usize::from(numbers[cell.index()])])
        };
        let exchange = i32::from(self.exchanges[traits.exchange(self.mover)]);
        traits.policy(self.mover, self.is_threatened)
            + exchange
            + near(self.recent[0])
            + near(self.recent[1])
    }

    /// The number of the weight for a cell's offset from the move of this age.
    pub fn offset_number(&self, cell: Cell, age: usize) -> usize {
        self.recent[age].0[cell.index()].into()
    }
}

impl Board {
    /// Appends the empty points near stones.
    pub fn push_candidates(&mut self, moves: &mut Vec<Cell>) {
        for played in &self.played[self.candidates.lengths.len()..] {
            self.candidates.lengths.push(self.candidates.list.len());
            self.candidates.surround(played.cell);
        }
        let start = moves.len();
        moves.resize(start + self.candidates.list.len(), Cell::NONE);
        let (slots, mut count) = (&mut moves[start..], 0);
        for &cell in &self.candidates.list {
            slots[count] = cell;
            count += usize::from(self.spots[cell.index()].is_empty);
        }
        moves.truncate(start + count);
    }

    pub fn policy(&self) -> Policy<'_> {
        let (mover, cells) = (self.to_move, self.layout.len());
        let weights = self.model.weights(mover);
        let recent = [0, 1].map(|age| {
            let numbers = &self.candidates.offset_numbers[cells - self.recent(age).index()..];
            (numbers, &weights[at::RECENT + age * at::OFFSETS..][..at::OFFSETS])
        });
        let exchanges = &weights[at::EXCHANGE + 256 * self.threats(!mover).urgency()..][..256];
        let is_threatened = self.is_threatened();
        Policy { board: self, mover, is_threatened, exchanges, recent }
    }
}
