//! The core's facts, in the player's language.

mod coach;
mod game;
mod trouble;

pub use coach::Coach;
pub use game::*;
pub use trouble::*;

use crate::record::printable;

/// Someone else's text as one line that fits.
pub fn shortened(text: &str, most: usize) -> String {
    let line = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    if line.chars().count() <= most {
        line
    } else {
        line.chars().take(most - 1).chain(['…']).collect()
    }
}
