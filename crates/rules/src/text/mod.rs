//! This crate's facts and errors, in the player's language.

mod errors;
mod game;
mod opening;

pub use errors::{board_size, dimensions, illegal_move_reason, rules_error, size_error};
pub use game::{
    foul, game_name, goal, last_move, last_move_or_goal, move_name, off_board, refusal, rule, side,
    size, time_control, to_move,
};
pub use opening::{
    bare_opening_name, find_opening, opening_name, opening_rule, opening_rule_mismatch,
};
