//! This crate's facts and errors, in the player's language.

mod engine_fault;
mod opening;
mod players;
mod setup;

pub use engine_fault::*;
pub use opening::*;
pub use players::*;
pub use setup::*;
