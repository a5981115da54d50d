//! Looking into games: opening, replaying and editing them, and a searchable collection of them.
//!
//! - A [`FileSource`] says which file to read, and how. Reading it gives a [`GameFile`], whose
//!   [`FileSnapshot`] keeps the bytes that were read.
//! - A [`Replay`] walks through a file's games, and makes each [`Change`] so that it can be undone.
//!   A [`DraftWriter`] keeps unsaved changes safe, and a [`PendingSave`] marks them as saved.
//! - A [`PositionIndex`] finds transpositions, with which [`Practice`] drills a library's lines.
//! - An [`Editor`] sets up a position, and [`find_win`] looks for a forced win in one.
//! - `collection` finds imported games by player and by position. It is not built for browsers.
//!
//! ```
//! use wuzi_rules::Rules;
//! use wuzi_study::{Change, Replay, read_pasted};
//!
//! let file = read_pasted("h8 i9 j8", Rules::GOMOKU).unwrap();
//! let mut replay = Replay::from_file(file);
//! replay.edit(Change::Comment("A quiet start".into()));
//! assert!(replay.is_unsaved());
//! replay.undo();
//! assert!(!replay.is_unsaved());
//! ```

mod change;
#[cfg(not(target_family = "wasm"))]
pub mod collection;
mod diagram;
mod draft;
mod editor;
mod first_game;
mod game_file;
mod history;
mod outline;
mod practice;
mod replay;
mod saving;
mod search;
#[cfg(test)]
mod tests;
pub mod text;
mod transpositions;
mod win;

pub use change::Change;
pub use diagram::figure;
pub use draft::{DraftWriter, restore};
pub use editor::{Edit, Editor};
pub use first_game::{FirstGame, first_game};
pub use game_file::{FileSnapshot, FileSource, GameFile, games_to_write, read_pasted};
pub use outline::{Cell, Outline};
pub use practice::{Miss, Practice, Stage, library_moves, objection};
pub use replay::{Replay, Seek};
pub use saving::{PendingSave, can_hold_study};
pub use search::{Query, SearchText, games_named};
pub use transpositions::{PositionIndex, PositionInfo};
pub use win::{Win, find_win};
