//! Looking into games: opening, replaying and saving them, and setting up a position.

mod editor;
mod files;
mod replay;
mod search;
mod source;

pub use editor::{Edit, Editor};
pub use files::{GameFile, Origin, arranged_for, is_same_file, read_pasted};
pub use replay::{FirstGame, Replay, Seek, first_game};
pub use search::games_named;
pub use source::Receipt;
