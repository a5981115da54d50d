//! This crate's facts and errors, in the player's language.

mod errors;
pub mod terminal;

pub use errors::{limit, loss, losses, place, read_error, warning, write_error};
