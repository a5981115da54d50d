//! This crate's facts and errors, in the player's language.

mod analysis;
#[cfg(not(target_family = "wasm"))]
mod collection;

pub use analysis::{
    defences_found, duration, effort, left_out_of_merge, line_value, short_count, win_found,
};
#[cfg(not(target_family = "wasm"))]
pub use collection::{
    collection_error, games_reaching, import_note, imported, my_games_behind, pairing, score,
};
