//! A game tree with names and comments, and the files that hold one.

mod info;
mod review;
mod tree;

pub use info::{Controller, Ending, EndingReason, Info, Player};
pub use review::{Label, MoveReview};
pub use tree::{Node, NodeId, Notes, Record};
