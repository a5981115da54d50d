//! The coach's questions to the solver: who wins by force, and which moves stop a threat.

mod defences;
mod position;
mod prover;
mod safe_moves;

pub use defences::{Defence, Defences, defences};
pub(crate) use position::{
    after_move, candidate_moves, forced_block, legal_points, position_before,
};
pub use position::{passed, win_length, with_stone};
pub(crate) use prover::{LONGEST_SHOWN, NODE_LIMITS, Prover};
pub use safe_moves::Answers;
pub(crate) use safe_moves::{find_safe_move, holds, judge_defence, safe_moves};
