//! This crate's facts and errors, in the player's language.

mod errors;
mod game;
mod opening;

pub use errors::*;
pub use game::*;
pub use opening::*;
