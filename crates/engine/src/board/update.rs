//! Setting a board up, and making and undoing moves on it.

use wuzi_rules::{Color, Game};

use super::{Board, Cell, CellState, Layout, Played, stones};
use crate::lookup::{MoveInfo, Values};
use crate::pattern::stone_bits;

impl Board {
    /// Fills a new board with the stones of a game.
    pub(super) fn set_up(&mut self, game: &Game) {
        for point in game.size().points() {
            let cell = self.cell(point);
            let windows = self.layout.empty_windows(point);
            let mut state = CellState { windows, cell, is_empty: true, ..CellState::default() };
            self.classify(&mut state);
            self.totals.add(Values::default() - self.tables.values(state.packed));
            self.states[cell.index()] = state;
        }

        for (point, color) in stones(game) {
            let cell = self.cell(point);
            for neighbour in self.layout.empty_neighbours(self.states[cell.index()].windows) {
                let state = &mut self.states[neighbour.of(cell).index()];
                state.windows[neighbour.direction()] |=
                    neighbour.seen_from_there(stone_bits(color));
            }
            self.states[cell.index()].is_empty = false;
            self.totals.hash ^= cell.key(color);
            self.empty -= 1;
        }

        for index in 0..self.states.len() {
            let mut state = self.states[index];
            if state.is_empty {
                self.classify(&mut state);
                self.states[index] = state;
                self.totals.add(self.tables.values(state.packed));
                self.recount(state.cell, MoveInfo::default(), state.move_info);
            }
        }
    }

    /// Works out a point's patterns and threats from its windows.
    fn classify(&self, state: &mut CellState) {
        let pairs = state.windows.map(|window| spread(self.tables.pattern_table.pair(window)));
        state.packed = pairs[0] | pairs[1] << 4 | pairs[2] << 8 | pairs[3] << 12;
        state.move_info = self.tables.move_info(state.packed);
    }

    /// Places a stone for the side to move on an empty point.
    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.to_move);
    }

    /// Gives the move to the other side. A second pass takes it back.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
    }

    /// Places a stone of either colour, and gives the move to the other.
    #[inline]
    pub(super) fn place(&mut self, cell: Cell, color: Color) {
        if self.is_fitted {
            self.update::<true>(cell, color);
        } else {
            self.update::<false>(cell, color);
        }
    }

    /// Places a stone, and saves and updates each empty point that has it in a window.
    fn update<const IS_FITTED: bool>(&mut self, cell: Cell, color: Color) {
        let start = self.saved_len;
        self.played.push(Played {
            cell,
            mover: self.to_move,
            before: self.totals,
            saved_start: start,
        });
        if self.saved.len() < start + Layout::NEIGHBOURS {
            self.saved.resize(2 * (start + Layout::NEIGHBOURS), CellState::default());
        }
        let saved = &mut self.saved[start..start + Layout::NEIGHBOURS];
        let tables = &*self.tables;
        let states = &mut self.states[..];

        let center = &mut states[cell.index()];
        debug_assert!(center.is_empty);
        center.is_empty = false;
        let windows = center.windows;
        let center_info = center.move_info;
        let mut values = Values::default() - tables.values(center.packed);

        let mut count = 0;
        // This has a bit for each saved point whose threats have changed.
        let mut changed = 0_u64;
        for neighbour in self.layout.empty_neighbours(windows) {
            // The remainder changes nothing, but spares a bounds check.
            let slot = count % Layout::NEIGHBOURS;
            let direction = neighbour.direction();
            let state = &mut states[neighbour.of(cell).index()];
            saved[slot] = *state;

            let window = state.windows[direction] | neighbour.seen_from_there(stone_bits(color));
            let packed = neighbour.replace(state.packed, spread(tables.pattern_table.pair(window)));
            let info = if IS_FITTED { tables.move_info(packed) } else { tables.threats(packed) };
            if IS_FITTED {
                values = values + tables.values(packed) - tables.values(state.packed);
            }
            changed |= u64::from(!info.has_same_threats(state.move_info)) << slot;
            state.windows[direction] = window;
            state.packed = packed;
            state.move_info = info;
            count += 1;
        }
        self.saved_len = start + count;
        if IS_FITTED {
            self.totals.add(values);
        }
        self.totals.hash ^= cell.key(color);
        self.empty -= 1;
        self.to_move = !color;

        self.recount(cell, center_info, MoveInfo::default());
        while changed != 0 {
            let old = &self.saved[start + changed.trailing_zeros() as usize];
            self.recount(old.cell, old.move_info, self.states[old.cell.index()].move_info);
            changed &= changed - 1;
        }
    }

    /// Moves a point from one threat's count to another's, and lists it if it has become forcing.
    #[inline(always)]
    fn recount(&mut self, cell: Cell, old_info: MoveInfo, new_info: MoveInfo) {
        let totals = &mut self.totals;
        let state = &mut self.states[cell.index()];
        for color in Color::BOTH {
            let side = color as usize;
            let old = old_info.threat(color);
            let new = new_info.threat(color);
            // The count of points with no threat is never read, and may wrap.
            let counts = &mut totals.counts[side];
            counts[old as usize] = counts[old as usize].wrapping_sub(1);
            totals.threats[side].set(old, counts[old as usize] != 0);
            counts[new as usize] = counts[new as usize].wrapping_add(1);
            totals.threats[side].set(new, true);

            // To avoid a branch, the cell is always written, and counted only if it is new.
            let is_new = new.is_forcing() & (state.listed >> side & 1 == 0);
            self.forcing[side][usize::from(totals.forcing_len[side])] = cell;
            totals.forcing_len[side] += u16::from(is_new);
            state.listed |= u8::from(is_new) << side;
        }
    }

    /// Takes back the last move, which must have been played since the root.
    pub fn undo(&mut self) {
        let last = self.played.pop().expect("a move has been played since the root");
        for state in &self.saved[last.saved_start..self.saved_len] {
            self.states[state.cell.index()] = *state;
        }
        self.states[last.cell.index()].is_empty = true;
        self.empty += 1;
        self.totals = last.before;
        self.to_move = last.mover;
        self.saved_len = last.saved_start;
        self.candidates.forget_beyond(self.played.len());
        self.unchanged = self.unchanged.min(self.played.len());
    }
}

/// Moves Black's and White's pattern from one byte to the first direction of a point's packed
/// patterns.
fn spread(pair: u8) -> u32 {
    (u32::from(pair) * 0x1001) & 0x000f_000f
}
