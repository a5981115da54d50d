//! Wins by continuous fours, and the points on which a stone might spoil one.

use super::memory::Line;
use super::threats::Hunt;
use super::walk::Walk;
use crate::board::Cell;
use crate::shape::Shape;
use crate::threat::Threat;

/// A four that has won within so many nodes is tried first.
const LATELY: u64 = 1_500;

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fours {
    /// Those that start something on another line, and build on the four before.
    Linked,
    All,
}

/// Where the defender's stone could change a win by fours.
#[derive(Default)]
pub(super) struct Zone {
    /// The win's own points, and those that would turn one of its blocks into a four.
    pub cells: Vec<Cell>,
    /// It rests on a foul, or on a five that can be shut in, and so a stone elsewhere might too.
    pub is_delicate: bool,
}

impl Hunt<'_> {
    /// The side to move's shortest win with such fours, in at most `left` moves. It leaves its zone.
    pub(super) fn win_by_fours(&mut self, left: u8, fours: Fours) -> Option<Line> {
        let mut best = self.any_win_by_fours(left, fours)?;
        loop {
            let zone = std::mem::take(&mut self.zone);
            let Some(shorter) = self.any_win_by_fours(best.moves - 1, fours) else {
                self.zone = zone;
                return Some(best);
            };
            best = shorter;
        }
    }

    pub(super) fn any_win_by_fours(&mut self, left: u8, fours: Fours) -> Option<Line> {
        self.zone.cells.clear();
        self.zone.is_delicate = self.board.can_shut_in();
        self.make_four(left, fours, None)
    }

    fn make_four(&mut self, left: u8, fours: Fours, last: Option<Cell>) -> Option<Line> {
        let own = self.board.threats(self.board.to_move());
        if own.has(Threat::Five) && left >= 1 {
            return Some(Line::FIVE);
        } else if left < 2 || !own.has_at_least(Threat::Four) {
            return None;
        }
        let key = self.board.hash().rotate_left(fours as u32);
        if self.memory.has_failed(key, left) {
            return None;
        }
        let start = self.cells.len();
        self.push_fours(left, fours, last);
        let has_fours = self.cells.len() > start;
        let line = (start..self.cells.len()).find_map(|index| {
            let cell = self.cells[index];
            let rest = self.after(cell, |hunt| hunt.block_four(left - 1, fours, cell))??;
            self.zone.cells.push(cell);
            self.zone.is_delicate |=
                self.board.threat(cell, self.board.to_move()) == Threat::SuspectFour;
            self.has_won[cell.index()] = self.meter.nodes();
            Some(self.memory.begin_with(cell, true, rest))
        });
        self.cells.truncate(start);
        if line.is_none() && has_fours && !self.meter.is_spent() {
            self.memory.note_failure(key, left);
        }
        line
    }

    fn push_fours(&mut self, left: u8, fours: Fours, last: Option<Cell>) {
        let (board, mover, start) = (&self.board, self.board.to_move(), self.cells.len());
        let opposing = board.threats(!mover);
        let may_trap = board.rules().has_fouls(!mover)
            && [Threat::Foul, Threat::DoubleThree, Threat::SuspectFour]
                .into_iter()
                .any(|it| opposing.has(it));
        let least = match fours {
            _ if opposing.has(Threat::Five) => Threat::Four,
            _ if board.threats(mover).has(Threat::Win) => Threat::Win,
            _ if may_trap => Threat::Four,
            _ if left == 2 => return,
            Fours::Linked => Threat::FourPlus,
            Fours::All => Threat::Four,
        };
        let is_wanted = |&cell: &Cell| board.threat(cell, mover) >= least;
        let all = board.forcing(mover).map(|(cell, _)| cell).filter(is_wanted);
        match last.filter(|_| fours == Fours::Linked && least < Threat::Win) {
            _ if opposing.has(Threat::Five) && !board.can_shut_in() => {
                self.cells.extend(board.find(!mover, Threat::Five).filter(is_wanted));
            }
            Some(last) => self.cells.extend(board.in_line_with(last).filter(is_wanted)),
            None => self.cells.extend(all),
        }
        let order = |&cell: &Cell| {
            std::cmp::Reverse((
                self.has_won[cell.index()] + LATELY > self.meter.nodes(),
                board.threat(cell, mover),
            ))
        };
        self.cells[start..].sort_by_key(order);
    }

    /// The attacker's win, if every block of the four just made loses.
    fn block_four(&mut self, left: u8, fours: Fours, four: Cell) -> Option<Line> {
        let defender = self.board.to_move();
        if self.board.threats(defender).has(Threat::Five) || self.meter.is_spent() {
            return None;
        }
        let (start, zone) = (self.cells.len(), self.zone.cells.len());
        if self.board.can_shut_in() {
            self.board.push_answers(Threat::Five, &mut self.cells);
        } else if self.board.count(!defender, Threat::Five) == 1 {
            self.cells.extend(self.board.find(!defender, Threat::Five));
        }
        let longest = (start..self.cells.len()).try_fold(Line::FIVE, |longest, index| {
            let cell = self.cells[index];
            let Some(rest) = self.after(cell, |hunt| hunt.go_on_after(cell, left, fours, four))
            else {
                self.zone.is_delicate = true;
                return Some(longest);
            };
            let line = self.memory.begin_with(cell, false, rest?);
            Some(if line.moves > longest.moves { line } else { longest })
        });
        self.cells.truncate(start);
        if longest.is_some() {
            let fives = self.board.forcing(!defender).filter(|it| it.1 == Threat::Five);
            self.zone.cells.extend(fives.map(|(cell, _)| cell));
        } else {
            self.zone.cells.truncate(zone);
        }
        longest
    }

    fn go_on_after(&mut self, block: Cell, left: u8, fours: Fours, four: Cell) -> Option<Line> {
        let line = self.make_four(left, fours, Some(four))?;
        let (board, defender) = (&self.board, !self.board.to_move());
        let makes_four = |&cell: &Cell| board.cross(cell, defender).best() >= Shape::SplitFour;
        self.zone.cells.extend(board.in_line_with(block).filter(makes_four));
        Some(line)
    }
}
