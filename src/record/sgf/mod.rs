//! SGF, as the programs for five in a row really write it.

mod lexer;
mod reader;
mod value;
mod writer;

pub(super) use reader::{read, recognises};
pub(super) use writer::write;

/// Our own property, for a winning line that is not the usual one for its board.
const LINE_PROPERTY: &str = "INAROW";
