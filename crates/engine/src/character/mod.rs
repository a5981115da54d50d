//! The levels from Novice to Club, which do not search, and which each have a blind spot.
//!
//! What such a level sees is never left to chance. It answers every danger that is plainer than its
//! blind spot, and leaves the others standing, so that a player can learn how to beat it. Chance
//! only chooses among the moves that remain.

mod fours;
mod sight;

use std::cmp::Reverse;

use rand::Rng;
use sight::Danger;

use crate::board::{Board, Cell};
use crate::evaluator::Evaluator;
use crate::policy_player::{CHOICES, draw, narrow};
use crate::threat::Threat;
use crate::weights::POLICY_SCALE;

/// A move that leaves an overlooked danger standing is sought among this many of the best.
const MOVES_TRIED: usize = 60;
/// What a level that seeks forks adds to the rating of one.
const FORK_BONUS: i32 = 5 * POLICY_SCALE;

/// What a level sees, and how it likes to play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Character {
    /// The plainest danger that it overlooks. It overlooks the subtler ones too.
    blind_spot: Danger,
    /// The most plain fours in a win of its own that it finds. A four-three takes one.
    plain_fours: u8,
    /// How carelessly it chooses among the moves that remain: see [`draw`].
    temperature: f64,
    /// Whether it likes making two threats at once even more than the policy does.
    seeks_forks: bool,
}

impl Character {
    pub const NOVICE: Self = Self {
        blind_spot: Danger::DiagonalThree,
        plain_fours: 0,
        temperature: 2.0,
        seeks_forks: false,
    };
    pub const CASUAL: Self = Self {
        blind_spot: Danger::BrokenThree,
        plain_fours: 0,
        temperature: 1.3,
        seeks_forks: false,
    };
    pub const KEEN: Self =
        Self { blind_spot: Danger::Fork, plain_fours: 1, temperature: 0.7, seeks_forks: true };
    pub const CLUB: Self = Self {
        blind_spot: Danger::RunOfFours,
        plain_fours: 8,
        temperature: 0.5,
        seeks_forks: true,
    };

    /// Returns a move, or `None` if no point is legal. It always takes a five, and always blocks
    /// one.
    pub fn choose(self, board: &mut Board, rng: &mut impl Rng) -> Option<Cell> {
        let mut moves = Evaluator::Fitted.ranked_moves(board);
        let mover = board.to_move();
        if board.threats(mover).has(Threat::Five) || board.threats(!mover).has(Threat::Five) {
            return moves.first().copied();
        }
        if let Some(four) = fours::winning_four(board, self.plain_fours) {
            return Some(four);
        }

        let (mut seen, unseen): (Vec<_>, Vec<_>) =
            sight::dangers(board).into_iter().partition(|&(_, danger)| danger < self.blind_spot);
        let is_three = |&(_, danger): &(Cell, Danger)| danger < Danger::Fork;
        if seen.iter().any(is_three) {
            seen.retain(is_three);
        }
        let is_alarmed = !seen.is_empty();
        self.sort(board, &mut moves, is_alarmed);
        if is_alarmed {
            keep_answers(board, &mut moves, &seen);
        } else {
            keep_oversights(board, &mut moves, &unseen);
        }
        moves.truncate(CHOICES);
        draw(&moves, self.rater(board, is_alarmed), self.temperature, rng)
    }

    /// Puts the moves that it likes best first.
    fn sort(self, board: &Board, moves: &mut [Cell], is_alarmed: bool) {
        let rate = self.rater(board, is_alarmed);
        moves.sort_by_cached_key(|&cell| Reverse(rate(cell)));
    }

    /// Returns how it rates a move: by the policy, and by its own liking for forks.
    fn rater(self, board: &Board, is_alarmed: bool) -> impl Fn(Cell) -> i32 {
        let policy = if is_alarmed { board.policy() } else { board.calm_policy() };
        move |cell| {
            let threat = board.threat(cell, board.to_move());
            let is_fork = matches!(threat, Threat::DoubleThree | Threat::FourThree);
            policy.rate(cell) + if is_fork && self.seeks_forks { FORK_BONUS } else { 0 }
        }
    }
}

/// Keeps the moves that take away most of the dangers that it has seen.
fn keep_answers(board: &mut Board, moves: &mut Vec<Cell>, seen: &[(Cell, Danger)]) {
    // A stone changes only the points on its own lines.
    let mut is_near = vec![false; board.cell_count()];
    for &(point, _) in seen {
        for cell in board.in_line_with(point).chain([point]) {
            is_near[cell.index()] = true;
        }
    }
    narrow(moves, |cell| is_near[cell.index()]);
    moves.truncate(MOVES_TRIED);
    let fewest = moves.iter().map(|&cell| sight::left_after(board, cell, seen)).min();
    moves.retain(|&cell| Some(sight::left_after(board, cell, seen)) == fewest);
}

/// Keeps the moves that leave the plainest of the dangers that it has not seen.
///
/// The policy has learned to defend, so without this the level would often block by luck.
fn keep_oversights(board: &mut Board, moves: &mut Vec<Cell>, unseen: &[(Cell, Danger)]) {
    moves.truncate(MOVES_TRIED);
    if let Some(&plainest) = unseen.iter().min_by_key(|&&(_, danger)| danger) {
        narrow(moves, |cell| sight::left_after(board, cell, &[plainest]) == 1);
    } else if sight::threatens_run(board) {
        let overlooks = |&cell: &Cell| sight::leaves_run(board, cell);
        let oversights: Vec<Cell> = moves.iter().copied().filter(overlooks).take(CHOICES).collect();
        narrow(moves, |cell| oversights.contains(&cell));
    }
}
