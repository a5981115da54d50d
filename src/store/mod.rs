//! The data folder: documents that people may edit, the last game, and My games.
//!
//! Writes are atomic and on a thread of their own. What cannot be read is set aside.

pub mod document;
mod folder;
mod friend_game;
mod games;
mod last_game;
mod lock;
mod profiles;
mod writer;

pub use document::{Document, Fault, Slip};
pub use folder::{Cause, Folder, Trouble, locked, move_aside, usual_home};
pub use games::{GameList, list_games};
pub use last_game::LastGame;
pub use profiles::{Profile, Profiles};
