//! Short lines of plausible moves that leave a game. They reach positions like those inside a
//! search, at almost no cost, for a teacher to label.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use wuzi_rules::{Game, Rules};

use crate::board::{Board, Cell};
use crate::evaluator::Evaluator;
use crate::network::{Inference, InstructionSet, Network};
use crate::policy_player::draw;
use crate::threat::Threat;

/// The most moves in a branch.
const LENGTH: usize = 8;
/// A move is drawn from this many of the best.
const CHOICES: usize = 16;
/// Moves are as likely as the policy says.
const TEMPERATURE: f64 = 1.0;

/// Draws branches from the positions of one game, by the built-in network's policy.
pub(super) struct Branches {
    evaluator: Evaluator,
    rng: Xoshiro256PlusPlus,
}

impl Branches {
    /// Prepares for a board of these rules whose root is empty.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let empty = Board::new(&Game::new(rules));
        let inference = Inference::new(Network::built_in(), &empty, InstructionSet::best());
        Self {
            evaluator: Evaluator::Network(inference),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Plays one branch, visits its positions that a search would evaluate, and takes it back.
    pub fn walk(&mut self, board: &mut Board, mut visit: impl FnMut(&mut Board)) {
        let start = board.ply();
        while board.ply() < start + LENGTH && !is_won(board) {
            let Some(cell) = self.draw_move(board) else { break };
            board.play(cell);
            let must_block = board.threats(!board.to_move()).has(Threat::Five);
            if !must_block && !is_won(board) {
                visit(board);
            }
        }
        while board.ply() > start {
            board.undo();
        }
    }

    /// Returns a move, or `None` if there is none or the one that was drawn is a foul.
    fn draw_move(&mut self, board: &mut Board) -> Option<Cell> {
        let mut moves = Vec::new();
        board.push_moves(&mut moves);
        let ratings = self.evaluator.ratings(board, &moves);
        let mut rated: Vec<(i32, Cell)> = ratings.into_iter().zip(moves).collect();
        rated.sort_unstable_by(|a, b| b.cmp(a));
        rated.truncate(CHOICES);
        let moves: Vec<Cell> = rated.iter().map(|&(_, cell)| cell).collect();
        let rate = |cell| rated.iter().find(|pair| pair.1 == cell).map_or(0, |pair| pair.0);
        draw(&moves, rate, TEMPERATURE, &mut self.rng).filter(|&cell| board.is_legal(cell))
    }
}

/// Returns whether the side to move can make a five, or an open four with no five to block.
fn is_won(board: &Board) -> bool {
    let own = board.threats(board.to_move());
    let opposing = board.threats(!board.to_move());
    own.has(Threat::Five) || (own.has(Threat::Win) && !opposing.has(Threat::Five))
}
