//! Game records for gomoku and renju: a tree of moves with its players, comments and result, and
//! the file formats that hold one.
//!
//! | Type | What it is |
//! | --- | --- |
//! | [`Record`] | One game: its rules, its [`Info`], and a tree of [`Node`]s with their [`Notes`] |
//! | [`RecordCursor`] | A record with a current position, which can be moved through the tree |
//! | [`Patch`] | An edit to a record, which can be undone and redone |
//! | [`Reader`] | The options for reading, and the methods that read a file, bytes or a stream |
//! | [`ParsedFile`] | What was read: the records, and a [`Warning`] for each flaw in the file |
//! | [`Format`] | A file format. [`write()`] turns records into its bytes |
//! | [`Save`] | A file that is ready to be written, with each [`Loss`] that it would cause |
//!
//! A file's format and encoding are detected from its content. Every move that is read has been
//! checked to be legal, and each [`Limit`] bounds the time or memory that a file can take.
//!
//! ```
//! use wuzi_record::{Format, Loss, Reader, write};
//!
//! let sgf = "(;PB[Ann]PW[Bob];B[hh];W[ig];B[jf])";
//! let file = Reader::default().read_bytes(sgf.as_bytes(), None)?;
//! assert_eq!(file.games[0].info.players.black.name, "Ann");
//!
//! // Move text has no place for names, and the writer says so.
//! let written = write(&file.games, Format::Text)?;
//! assert_eq!(written.bytes, b"h8 i9 j10\n");
//! assert_eq!(written.losses, [Loss::Names]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod charset;
mod coach_lines;
mod comment;
mod cursor;
pub mod date;
mod details;
mod error;
mod format;
mod formats;
mod info;
mod labels;
mod loss;
mod merge;
mod node;
mod patch;
mod read;
mod review;
mod save;
pub mod text;
mod tree;
mod write;

pub use charset::{Encoding, decode, is_in_doubt, plain_mark};
pub use comment::transformed_comment;
pub use cursor::{Finish, RecordCursor};
pub use details::Details;
pub use error::{Location, ReadError, Warning};
pub use format::Format;
pub use formats::movetext::{is_title, listed_points};
pub use formats::sgf::sgf_holds;
pub use info::{Controller, DATE_FORMAT, Ending, EndingReason, Info, Player};
pub use labels::MARKS;
pub use loss::Loss;
pub use merge::{LeftOut, can_merge, merge};
pub use node::{Node, NodeId, Notes};
pub use patch::Patch;
pub use read::limits::Limit;
pub use read::{Defaults, ParsedFile, ReadEvent, Reader, unparsed_bytes};
pub use review::{Doubt, Label, MoveReview, StepReview};
pub use save::Save;
pub use tree::{Record, RuleSource};
pub use write::{WriteError, Written, write};
