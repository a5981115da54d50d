//! This crate's facts and errors, in the player's language.

mod analysis;
mod collection;

pub use analysis::*;
pub use collection::*;
