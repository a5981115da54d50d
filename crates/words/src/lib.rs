//! Every message, in each language, and the means to fill one in.

mod language;
mod phrases;
mod terminal;

#[doc(hidden)]
pub use fluent_bundle;
pub use language::{Language, Words};
pub use phrases::*;
pub use terminal::{ENGLISH, clause};
