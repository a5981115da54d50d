//! SGF, as the programs for five in a row really write it.

mod builder;
mod date;
mod lexer;
mod origin;
mod properties;
mod reader;
mod root;
mod value;
mod writer;

pub(crate) use properties::Properties;
pub(crate) use reader::{read, recognises};
pub use value::sgf_holds;
pub(crate) use value::{ending, ending_text, point, point_letters};
pub(crate) use writer::write;

/// Wuzi's property for a winning line that is not the usual one for its board.
const LINE_PROPERTY: &str = "INAROW";
/// Wuzi's property for the fifth moves on offer. Renju servers have `5A`, which is no legal name.
const OFFERS_PROPERTY: &str = "OFFERS";
/// Wuzi's property for the choices that the players made under an opening rule.
const CHOICES_PROPERTY: &str = "CHOICES";
/// Wuzi's property for the number of fifth moves that was declared.
const COUNT_PROPERTY: &str = "DECLARED";
