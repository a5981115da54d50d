//! A game tree with names and comments, and the files that hold one.

mod charset;
mod format;
mod info;
mod limits;
mod line;
mod loss;
mod movetext;
mod native;
mod open;
mod problem;
mod psq;
mod read;
mod referee;
mod renlib;
mod review;
mod rule_name;
mod sgf;
mod tree;
mod write;

pub use charset::{decode, printable};
pub use format::Format;
pub use info::{Controller, Ending, EndingReason, Info, Player};
pub use limits::Limit;
pub use loss::Loss;
pub(crate) use open::{Finish, OpenRecord};
pub use problem::{Place, ReadError, Warning};
pub use read::{Defaults, Opened, read_bytes, read_file, read_stream};
pub use review::{Label, MoveReview};
pub use tree::{Node, NodeId, Notes, Record};
pub(crate) use write::write_atomically;
pub use write::{WriteError, Written, write, write_file};
