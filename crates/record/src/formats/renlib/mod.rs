//! RenLib's `.lib`: a tree on 15×15, as nodes of two bytes in the order of a depth-first walk.

mod reader;
mod writer;

pub(crate) use reader::{read, recognises};
pub(crate) use writer::{encoding_for, write};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;

// A node's second byte holds these flags.
const SIBLING_FOLLOWS: u8 = 0x80;
const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const COMMENT: u8 = 0x08;
const NOT_A_MOVE: u8 = 0x02;
const EXTENSION: u8 = 0x01;
/// The flag for a label, in the second byte of the extension.
const LABEL: u8 = 0x01;
/// The character between a comment's title and its body.
const TITLE_END: &str = "\x08";

/// The flags for a marked move and for the place where the library opens, and the properties that
/// carry them.
pub(crate) const CARRIED: [(u8, &str); 2] = [(0x10, "HO"), (0x04, "START")];
