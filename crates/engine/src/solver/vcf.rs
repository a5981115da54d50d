//! Wins by continuous fours (VCF), and the points on which a stone might spoil one.

use super::proof_number::ProofNumberSearch;
use super::table::Win;
use super::walk::Walk;
use crate::board::Cell;
use crate::pattern::Pattern;
use crate::threat::Threat;

/// A four that has won within the last so many nodes is tried first.
const LATELY: u64 = 1_500;

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fours {
    /// Only fours that start something on another line, and build on the four before, are tried.
    Linked,
    /// Every four is tried.
    All,
}

/// Where the defender's stone could change a win by fours.
#[derive(Default)]
pub(super) struct Zone {
    /// The win's own points, and those that would turn one of its blocks into a four.
    pub cells: Vec<Cell>,
    /// Whether a stone elsewhere might change the win too, as it rests on a foul or on a five that
    /// can be shut in.
    pub is_fragile: bool,
}

impl ProofNumberSearch<'_> {
    /// Returns the side to move's shortest win with such fours, in at most `left` moves. The win's
    /// zone is left in `self.zone`.
    pub(super) fn shortest_vcf(&mut self, left: u8, fours: Fours) -> Option<Win> {
        let mut best = self.any_vcf(left, fours)?;
        loop {
            let zone = std::mem::take(&mut self.zone);
            let Some(shorter) = self.any_vcf(best.moves - 1, fours) else {
                self.zone = zone;
                return Some(best);
            };
            best = shorter;
        }
    }

    /// Returns the first win with such fours that it finds, and leaves its zone in `self.zone`.
    pub(super) fn any_vcf(&mut self, left: u8, fours: Fours) -> Option<Win> {
        self.zone.cells.clear();
        self.zone.is_fragile = self.board.can_shut_in();
        self.make_four(left, fours, None)
    }

    /// Tries the attacker's fours. `last` is the four that came before.
    fn make_four(&mut self, left: u8, fours: Fours, last: Option<Cell>) -> Option<Win> {
        let own = self.board.threats(self.board.to_move());
        if own.has(Threat::Five) && left >= 1 {
            return Some(Win::FIVE);
        }
        if left < 2 || !own.has_at_least(Threat::Four) {
            return None;
        }
        let key = self.board.hash().rotate_left(fours as u32);
        if self.table.has_failed(key, left) {
            return None;
        }
        let start = self.cells.len();
        self.push_fours(left, fours, last);
        let has_fours = self.cells.len() > start;
        let win = (start..self.cells.len()).find_map(|index| {
            let cell = self.cells[index];
            let rest = self.after(cell, |search| search.block_four(left - 1, fours, cell))??;
            self.zone.cells.push(cell);
            self.zone.is_fragile |=
                self.board.threat(cell, self.board.to_move()) == Threat::SuspectFour;
            self.last_won[cell.index()] = self.counter.nodes();
            Some(self.table.begin_with(cell, true, rest))
        });
        self.cells.truncate(start);
        if win.is_none() && has_fours && !self.counter.has_run_out() {
            self.table.note_failure(key, left);
        }
        win
    }

    /// Appends the fours that are worth trying to `cells`, the most promising first.
    fn push_fours(&mut self, left: u8, fours: Fours, last: Option<Cell>) {
        let board = &self.board;
        let mover = board.to_move();
        let opposing = board.threats(!mover);
        let must_block = opposing.has(Threat::Five);
        // Any four may win if its block could be a foul.
        let possible_fouls = [Threat::Foul, Threat::DoubleThree, Threat::SuspectFour];
        let may_trap = board.rules().has_fouls(!mover)
            && possible_fouls.into_iter().any(|threat| opposing.has(threat));
        let least = if must_block {
            Threat::Four
        } else if board.threats(mover).has(Threat::Win) {
            Threat::Win
        } else if may_trap {
            Threat::Four
        } else if left == 2 {
            return;
        } else if fours == Fours::Linked {
            Threat::FourPlus
        } else {
            Threat::Four
        };

        let start = self.cells.len();
        let is_wanted = |&cell: &Cell| board.threat(cell, mover) >= least;
        if must_block && !board.can_shut_in() {
            if let Some(block) = board.find(!mover, Threat::Five).filter(is_wanted) {
                self.cells.push(block);
            }
        } else if let Some(last) = last
            && fours == Fours::Linked
            && least < Threat::Win
        {
            self.cells.extend(board.in_line_with(last).filter(is_wanted));
        } else {
            self.cells.extend(board.forcing(mover).map(|(cell, _)| cell).filter(is_wanted));
        }
        self.cells[start..].sort_by_key(|&cell| {
            let has_won_lately = self.last_won[cell.index()] + LATELY > self.counter.nodes();
            std::cmp::Reverse((has_won_lately, board.threat(cell, mover)))
        });
    }

    /// Returns the attacker's win, if every block of the four just made loses.
    fn block_four(&mut self, left: u8, fours: Fours, four: Cell) -> Option<Win> {
        let defender = self.board.to_move();
        if self.board.threats(defender).has(Threat::Five) || self.counter.has_run_out() {
            return None;
        }
        let start = self.cells.len();
        let zone_len = self.zone.cells.len();
        if self.board.can_shut_in() {
            self.board.push_answers(Threat::Five, &mut self.cells);
        } else if self.board.count(!defender, Threat::Five) == 1
            && let Some(block) = self.board.find(!defender, Threat::Five)
        {
            self.cells.push(block);
        }
        let longest = (start..self.cells.len()).try_fold(Win::FIVE, |longest, index| {
            let cell = self.cells[index];
            let Some(rest) = self.after(cell, |search| search.go_on_after(cell, left, fours, four))
            else {
                // The block is a foul.
                self.zone.is_fragile = true;
                return Some(longest);
            };
            let win = self.table.begin_with(cell, false, rest?);
            Some(if win.moves > longest.moves { win } else { longest })
        });
        self.cells.truncate(start);
        if longest.is_some() {
            let fives = self.board.forcing(!defender).filter(|&(_, threat)| threat == Threat::Five);
            self.zone.cells.extend(fives.map(|(cell, _)| cell));
        } else {
            self.zone.cells.truncate(zone_len);
        }
        longest
    }

    /// Goes on with the attack after a block. If it wins, the points that would make a four with
    /// the block join the zone.
    fn go_on_after(&mut self, block: Cell, left: u8, fours: Fours, four: Cell) -> Option<Win> {
        let win = self.make_four(left, fours, Some(four))?;
        let board = &self.board;
        let defender = !board.to_move();
        let makes_four = |&cell: &Cell| board.patterns(cell, defender).best() >= Pattern::SplitFour;
        self.zone.cells.extend(board.in_line_with(block).filter(makes_four));
        Some(win)
    }
}
