//! The candidate moves, which are the points near stones, and the fitted policy that rates them.

use wuzi_rules::{Color, Game};

use super::{Board, Cell, Layout, stones};
use crate::threat::{Threat, Threats};
use crate::weights::{offset_index, section};

/// Candidates lie within this many points of a stone, or one more along a line.
const RADIUS: usize = 2;

/// The points near the stones, in the order that they came near.
///
/// Most positions in a search need no list of quiet moves, so the list catches up only when asked.
#[derive(Clone)]
pub(super) struct Candidates {
    /// The offsets from a stone to the points that are near it.
    offsets: Vec<i16>,
    list: Vec<Cell>,
    /// Whether each cell is in the list. The margin and the root's stones count as listed, which
    /// keeps them out.
    is_listed: Vec<bool>,
    /// For each move since the root that the list covers, its length before that move.
    lengths: Vec<usize>,
    /// The number of an offset's weight, by the difference of two cells plus the count of cells.
    offset_numbers: Vec<u8>,
}

impl Candidates {
    pub fn new(layout: &Layout, game: &Game) -> Self {
        let mut offsets = Vec::new();
        // Number 0 is the recent move's own point, so it is free to stand for all that are far.
        let mut offset_numbers = vec![0; 2 * layout.len()];
        for (offset, dx, dy) in layout.nearby() {
            let distance = dx.max(dy);
            let is_in_line = dx == dy || dx.min(dy) == 0;
            if distance <= RADIUS || (distance == RADIUS + 1 && is_in_line) {
                offsets.push(offset);
            }
            let index = layout.len().wrapping_add_signed(offset.into());
            offset_numbers[index] = offset_index(dx, dy).unwrap_or(0) as u8;
        }
        let mut is_listed = vec![true; layout.len()];
        for point in game.size().points() {
            is_listed[layout.cell(point).index()] = game.stone(point).is_some();
        }

        let mut candidates =
            Self { offsets, list: Vec::new(), is_listed, lengths: Vec::new(), offset_numbers };
        for (point, _) in stones(game) {
            candidates.add_around(layout.cell(point));
        }
        if game.stone_count() == 0 {
            candidates.add_around(layout.cell(game.size().center()));
        }
        candidates
    }

    /// Lists the points near a stone. It writes each one and counts only the new ones, to avoid a
    /// branch.
    fn add_around(&mut self, stone: Cell) {
        let mut len = self.list.len();
        self.list.resize(len + self.offsets.len(), Cell::NONE);
        for &offset in &self.offsets {
            let cell = stone.offset(offset);
            self.list[len] = cell;
            let was_listed = std::mem::replace(&mut self.is_listed[cell.index()], true);
            len += usize::from(!was_listed);
        }
        self.list.truncate(len);
    }

    /// Drops the points that were listed for the moves after the first `moves`.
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

/// The fitted policy in one position. It rates moves for the side to move, on a scale of log
/// probability.
pub(crate) struct Policy<'a> {
    board: &'a Board,
    mover: Color,
    is_threatened: bool,
    /// The weights for the threat that a move makes and the one that it prevents.
    exchanges: &'a [i16],
    /// The weights for a move's offsets from the last move and from the one before.
    recent: [OffsetWeights<'a>; 2],
}

/// The weights for a move's offset from one recent move.
#[derive(Clone, Copy)]
struct OffsetWeights<'a> {
    /// The number of each cell's weight.
    numbers: &'a [u8],
    weights: &'a [i16],
}

impl Policy<'_> {
    /// Returns the rating of a move on an empty point.
    #[inline(always)]
    pub fn rate(&self, cell: Cell) -> i32 {
        debug_assert!(self.board.is_fitted);
        let info = self.board.move_info(cell);
        let near = |recent: OffsetWeights| {
            i32::from(recent.weights[usize::from(recent.numbers[cell.index()])])
        };
        let exchange = i32::from(self.exchanges[info.exchange(self.mover)]);
        info.policy(self.mover, self.is_threatened)
            + exchange
            + near(self.recent[0])
            + near(self.recent[1])
    }

    /// Returns the number of the weight for a cell's offset from [`Board::recent`] of this age.
    pub fn offset_number(&self, cell: Cell, age: usize) -> usize {
        self.recent[age].numbers[cell.index()].into()
    }
}

impl Board {
    /// Appends the empty points near stones.
    pub fn push_candidates(&mut self, moves: &mut Vec<Cell>) {
        for played in &self.played[self.candidates.lengths.len()..] {
            self.candidates.lengths.push(self.candidates.list.len());
            self.candidates.add_around(played.cell);
        }
        let start = moves.len();
        moves.resize(start + self.candidates.list.len(), Cell::NONE);
        let slots = &mut moves[start..];
        let mut count = 0;
        for &cell in &self.candidates.list {
            slots[count] = cell;
            count += usize::from(self.states[cell.index()].is_empty);
        }
        moves.truncate(start + count);
    }

    /// Returns the fitted policy for the present position.
    pub fn policy(&self) -> Policy<'_> {
        self.policy_against(self.threats(!self.to_move))
    }

    /// Returns the fitted policy of a player who has noticed none of the opponent's threats.
    pub fn calm_policy(&self) -> Policy<'_> {
        self.policy_against(Threats::default())
    }

    #[inline]
    fn policy_against(&self, opposing: Threats) -> Policy<'_> {
        let mover = self.to_move;
        let weights = self.tables.weights(mover);
        let recent = [0, 1].map(|age| {
            let first_number = self.layout.len() - self.recent(age).index();
            OffsetWeights {
                numbers: &self.candidates.offset_numbers[first_number..],
                weights: &weights[section::RECENT + age * section::OFFSETS..][..section::OFFSETS],
            }
        });
        let urgency = opposing.urgency();
        let exchanges = &weights[section::EXCHANGE + 256 * urgency..][..256];
        Policy { board: self, mover, is_threatened: opposing.has(Threat::Win), exchanges, recent }
    }
}
