//! The data folder: documents that people may edit, the last game, My games, and drafts.
//!
//! Writes are atomic, and on the desktop have a thread. What cannot be read is set aside.

pub mod document;
mod drafts;
mod folder;
mod friend_game;
mod games;
mod last_game;
mod lock;
mod profiles;
mod stamp;
pub mod text;
mod writer;

pub use document::{Document, Fault, Slip};
pub use drafts::{DRAFTS, Draft};
pub use folder::{Cause, Folder, Trouble, is_set_aside, locked, move_aside};
pub use games::{GAMES, GameList, list_games};
pub use last_game::{CURRENT, LastGame};
pub use profiles::{Profile, Profiles, players_folder};
pub use stamp::Stamp;
