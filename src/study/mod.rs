//! Looking into games: replaying a record, and setting up a position.

mod editor;
mod replay;

pub use editor::{Edit, Editor};
pub use replay::{Replay, Seek};
