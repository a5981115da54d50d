//! Short wins by fours, read as a person reads them: a four, its block, and the next four.

use std::cmp::Reverse;

use crate::board::{Board, Cell};
use crate::threat::Threat;

/// The most fours that one reading tries, which keeps it quick on the most crowded board.
const MAX_TRIES: usize = 400;

/// Returns the first move of the mover's shortest win that takes at most so many plain fours, and
/// then an open or double four.
pub(super) fn winning_four(board: &mut Board, plain_fours: u8) -> Option<Cell> {
    let mut reading = Reading { board, tries_left: MAX_TRIES };
    (0..=plain_fours).find_map(|fours| reading.attack(fours))
}

struct Reading<'a> {
    board: &'a mut Board,
    tries_left: usize,
}

impl Reading<'_> {
    /// Returns a move that wins for the side to move.
    fn attack(&mut self, plain_fours: u8) -> Option<Cell> {
        let mover = self.board.to_move();
        if let Some(five) = self.board.find(mover, Threat::Five) {
            return Some(five);
        }
        let mut fours: Vec<(Cell, Threat)> = self.board.forcing(mover).collect();
        fours.retain(|&(_, threat)| plain_fours > 0 || threat == Threat::Win);
        fours.sort_by_key(|&(_, threat)| Reverse(threat));
        fours.into_iter().map(|(cell, _)| cell).find(|&four| self.wins(four, plain_fours))
    }

    /// Returns whether a four wins against every block.
    fn wins(&mut self, four: Cell, plain_fours: u8) -> bool {
        if self.tries_left == 0 {
            return false;
        }
        self.tries_left -= 1;
        if !self.board.is_legal(four) {
            return false;
        }
        self.board.play(four);
        let mut blocks = Vec::new();
        self.board.push_answers(Threat::Five, &mut blocks);
        let loses_first = self.board.threats(self.board.to_move()).has(Threat::Five);
        let wins = !loses_first && blocks.into_iter().all(|block| self.fails(block, plain_fours));
        self.board.undo();
        wins
    }

    /// Returns whether a block is a foul, or the attack wins in spite of it.
    fn fails(&mut self, block: Cell, plain_fours: u8) -> bool {
        if !self.board.is_legal(block) {
            return true;
        }
        let Some(fours_left) = plain_fours.checked_sub(1) else { return false };
        self.board.play(block);
        let fails = self.attack(fours_left).is_some();
        self.board.undo();
        fails
    }
}
