//! Looking into games: opening, replaying and saving them, and setting up a position.

mod editor;
mod files;
mod replay;

pub use editor::{Edit, Editor};
pub use files::{FirstGame, first_game, read_pasted, write_games};
pub use replay::{Replay, Seek};
