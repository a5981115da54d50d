//! The kinds of threat that a level may see or overlook, and how each is found on a board.

use wuzi_rules::{Color, Direction};

use super::fours::winning_four;
use crate::board::{Board, Cell};
use crate::pattern::Pattern;
use crate::threat::Threat;

/// A threatened run of fours is followed for this many fours before its open or double four.
const LONGEST_RUN: u8 = 4;

/// A way of threatening to win, from the easiest to see to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Danger {
    /// An open three with no gap, across or down.
    StraightThree,
    /// An open three with no gap, on a diagonal.
    DiagonalThree,
    /// An open three with a gap.
    BrokenThree,
    /// A point that would make two threats at once: a double three, a four-three or a double four.
    Fork,
    /// A win by one four after another.
    RunOfFours,
}

impl Danger {
    /// Returns the plainest danger that the attacker's stone on this point would carry out. A run
    /// of fours takes more than one point, and is left to [`threatens_run`].
    pub fn at(board: &Board, cell: Cell, attacker: Color) -> Option<Self> {
        match board.threat(cell, attacker) {
            Threat::Win => {
                let threes = (0..4).filter_map(|line| Self::three(board, cell, attacker, line));
                threes.min().or(Some(Self::Fork))
            }
            Threat::FourThree => Some(Self::Fork),
            Threat::DoubleThree if !board.rules().has_fouls(attacker) => Some(Self::Fork),
            _ => None,
        }
    }

    /// Returns the kind of three that a stone on this point would turn into an open four.
    fn three(board: &Board, cell: Cell, attacker: Color, direction: usize) -> Option<Self> {
        if board.patterns(cell, attacker).along(direction) != Pattern::OpenFour {
            return None;
        }
        let stones = usize::from(board.rules().line()) - 2;
        let is_solid = board.adjacent_stones(cell, direction, attacker).contains(&stones);
        Some(match Direction::ALL[direction] {
            _ if !is_solid => Self::BrokenThree,
            Direction::Across | Direction::Down => Self::StraightThree,
            Direction::Falling | Direction::Rising => Self::DiagonalThree,
        })
    }
}

/// Returns the points at which the side that has just moved threatens something, each with its
/// danger.
pub(super) fn dangers(board: &mut Board) -> Vec<(Cell, Danger)> {
    let attacker = !board.to_move();
    let mut cells = Vec::new();
    board.push_candidates(&mut cells);
    cells.into_iter().filter_map(|cell| Some((cell, Danger::at(board, cell, attacker)?))).collect()
}

/// Returns how many of these dangers are still there after a move.
pub(super) fn left_after(board: &mut Board, cell: Cell, dangers: &[(Cell, Danger)]) -> usize {
    let attacker = !board.to_move();
    board.play(cell);
    let is_left = |&&(point, danger): &&(Cell, Danger)| {
        let is_as_plain = |now| now <= danger.max(Danger::BrokenThree);
        point != cell && Danger::at(board, point, attacker).is_some_and(is_as_plain)
    };
    let left = dangers.iter().filter(is_left).count();
    board.undo();
    left
}

/// Returns whether the side that has just moved would win by fours, if it could move again.
pub(super) fn threatens_run(board: &mut Board) -> bool {
    board.pass();
    let wins = winning_four(board, LONGEST_RUN).is_some();
    board.pass();
    wins
}

/// Returns whether the opponent can still win by fours after a move.
pub(super) fn leaves_run(board: &mut Board, cell: Cell) -> bool {
    board.play(cell);
    let wins = winning_four(board, LONGEST_RUN).is_some();
    board.undo();
    wins
}
