//! Where the search ends: wins that can be read off the board, and wins by continuous fours (VCF).

use super::worker::{Node, Worker};
use crate::board::Cell;
use crate::score::win_at;
use crate::threat::Threat;

/// The most fours in one attack at the horizon.
const MAX_FOURS: usize = 12;

impl Worker<'_> {
    /// Returns the score of a position that needs no search.
    #[inline]
    pub(super) fn immediate_result(&self, ply: usize) -> Option<i32> {
        let board = &self.board;
        let mover = board.to_move();
        let own = board.threats(mover);
        let opposing = board.threats(!mover);
        if own.has(Threat::Five) {
            Some(win_at(ply + 1))
        } else if opposing.has(Threat::Five) {
            let is_lost = board.count(!mover, Threat::Five) > 1 && !board.can_shut_in();
            is_lost.then(|| -win_at(ply + 2))
        } else if own.has(Threat::Win) {
            Some(win_at(ply + 3))
        } else if board.empty_count() == 0 {
            Some(0)
        } else {
            // With no four to interpose, the opponent cannot stop two threats on two lines.
            let has_fork = own.has(Threat::FourThree) || own.has(Threat::DoubleThree);
            let rules = board.rules();
            let is_won = has_fork
                && !opposing.has_at_least(Threat::Four)
                && rules.line() >= 5
                && !rules.has_fouls(mover);
            is_won.then(|| win_at(ply + 5))
        }
    }

    /// Returns the evaluation, unless the side to move wins by fours.
    pub(super) fn horizon(&mut self, node: Node) -> i32 {
        let estimate = self.evaluate();
        if estimate >= node.beta {
            return estimate;
        }
        self.vcf(node.ply).unwrap_or(estimate)
    }

    /// Appends the answers to the opponent's five to `cells`.
    pub(super) fn push_blocks(&mut self) {
        if self.board.can_shut_in() {
            self.board.push_answers(Threat::Five, &mut self.cells);
        } else if let Some(block) = self.board.find(!self.board.to_move(), Threat::Five) {
            self.cells.push(block);
        }
    }

    /// Returns the score of a win by continuous fours for the side to move, if it finds one.
    pub(super) fn vcf(&mut self, ply: usize) -> Option<i32> {
        self.attack(ply, MAX_FOURS, None)
    }

    /// Tries the fours that lead somewhere. After the first, each must build on the one before.
    fn attack(&mut self, ply: usize, fours_left: usize, last: Option<Cell>) -> Option<i32> {
        let board = &self.board;
        let mover = board.to_move();
        let own = board.threats(mover);
        let opposing = board.threats(!mover);
        // Any four may win if its block could be a foul.
        let may_trap = board.rules().has_fouls(!mover)
            && (opposing.has(Threat::Foul) || opposing.has(Threat::DoubleThree));
        let least = if may_trap { Threat::Four } else { Threat::FourPlus };
        if !own.has_at_least(least) || fours_left == 0 || self.counter.has_run_out() {
            return None;
        }

        let start = self.cells.len();
        let is_promising = |&cell: &Cell| board.threat(cell, mover) >= least;
        if opposing.has(Threat::Five) {
            // The attack goes on only if the forced block is itself a four.
            if let Some(block) = board.find(!mover, Threat::Five)
                && board.threat(block, mover).is_forcing()
            {
                self.cells.push(block);
            }
        } else if let Some(last) = last {
            self.cells.extend(board.in_line_with(last).filter(is_promising));
        } else {
            self.cells.extend(board.forcing(mover).map(|(cell, _)| cell).filter(is_promising));
        }
        if own.has(Threat::FourThree) {
            self.cells[start..].sort_by_key(|&cell| board.threat(cell, mover) != Threat::FourThree);
        }
        let win = (start..self.cells.len()).find_map(|index| {
            let cell = self.cells[index];
            if !self.may_play(cell) {
                return None;
            }
            self.play(cell);
            let win = self.defend(ply + 1, fours_left - 1, cell);
            self.board.undo();
            win
        });
        self.cells.truncate(start);
        win
    }

    /// Returns the attacker's score, if every block of the four just made loses.
    fn defend(&mut self, ply: usize, fours_left: usize, four: Cell) -> Option<i32> {
        if let Some(score) = self.immediate_result(ply) {
            return (score < 0).then_some(-score);
        }
        let start = self.cells.len();
        self.push_blocks();
        let slowest = (start..self.cells.len()).try_fold(win_at(ply + 2), |slowest, index| {
            let cell = self.cells[index];
            if !self.board.is_legal(cell) {
                return Some(slowest);
            }
            self.play(cell);
            let win = match self.immediate_result(ply + 1) {
                Some(score) => (score > 0).then_some(score),
                None => self.attack(ply + 1, fours_left, Some(four)),
            };
            self.board.undo();
            Some(slowest.min(win?))
        });
        self.cells.truncate(start);
        slowest
    }
}
