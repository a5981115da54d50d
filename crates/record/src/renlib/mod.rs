//! RenLib's `.lib`: a tree on 15×15, as nodes of two bytes in the order of a depth-first walk.

mod reader;
mod writer;

pub(super) use reader::{read, recognises};
pub(super) use writer::{encoding_for, write};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;

const SIBLING_FOLLOWS: u8 = 0x80;
const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const COMMENT: u8 = 0x08;
const NOT_A_MOVE: u8 = 0x02;
const EXTENSION: u8 = 0x01;
/// In the second byte of the extension.
const LABEL: u8 = 0x01;
/// Between a comment's title and its body.
const TITLE_END: &str = "\x08";

/// The flags for a marked move and for the place where the library opens, and the properties that
/// carry them.
pub(super) const CARRIED: [(u8, &str); 2] = [(0x10, "HO"), (0x04, "START")];
