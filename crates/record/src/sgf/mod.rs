//! SGF, as the programs for five in a row really write it.

mod date;
mod lexer;
mod origin;
mod properties;
mod reader;
mod root;
mod value;
mod writer;

pub(super) use properties::Properties;
pub(super) use reader::{read, recognises};
pub use value::holds;
pub(super) use value::{ending, ending_text, point, point_letters};
pub(super) use writer::write;

/// Our own property, for a winning line that is not the usual one for its board.
const LINE_PROPERTY: &str = "INAROW";
/// Our own, for the fifth moves on offer. Renju servers have `5A`, which is no legal name.
const OFFERS_PROPERTY: &str = "OFFERS";
/// Ours: the choices that an opening rule left to the players, and the count that was declared.
const CHOICES_PROPERTY: &str = "CHOICES";
const COUNT_PROPERTY: &str = "DECLARED";
