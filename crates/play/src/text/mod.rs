//! This crate's facts and errors, in the player's language.

mod engine_error;
mod opening;
mod opening_buttons;
mod players;
mod setup;

pub use engine_error::engine_error;
pub use opening::{
    breach, decided, decision_mark, offer_letter, opening_shown, opening_step, point_refusal,
    suggestion,
};
pub use opening_buttons::{OpeningButton, opening_buttons};
pub use players::{Players, game_details, level, list_terms, manner, side_of, terms, turn};
pub use setup::{
    board_in_short, clock_in_short, opponent_name, rule_in_short, rules_in_short, setup_in_short,
    setup_terms, side_choice, sides_in_short, start_label,
};
