//! Wuzi's data folder: documents that people may edit, the last game, My games, and drafts.
//!
//! Writes are atomic, and on the desktop they happen on a thread of their own. A file that cannot be
//! read is reported and set aside, never overwritten.
//!
//! - [`Folder`] is the open data folder. It queues the writes, and collects each [`StoreError`].
//! - A [`Document`] is a value that is kept in a TOML file, through a [`document::File`].
//! - [`Profiles`] lists the people who share the folder. Each [`Profile`] has files of its own.
//! - [`LastGame`] keeps the current game saved, and [`GameList`] lists My games.
//! - A [`Draft`] holds the unsaved edits of a study.
//!
//! ```
//! use wuzi_store::{Folder, Profile, Profiles, document};
//!
//! let home = tempfile::tempdir()?;
//! let folder = Folder::open(home.path().into(), || {});
//! let (file, mut profiles) = document::File::<Profiles>::load(&folder);
//! profiles.rename(Profile::FIRST, "Ann".into());
//! file.save(&folder, profiles);
//! folder.flush();
//! assert!(std::fs::read_to_string(folder.path("profiles.toml"))?.contains("Ann"));
//! # Ok::<(), std::io::Error>(())
//! ```

pub mod document;
mod drafts;
mod error;
mod folder;
mod friend_game;
mod games;
mod last_game;
mod lock;
mod profiles;
mod stamp;
pub mod text;
mod writer;

pub use document::{Diagnostic, Document, SettingError};
pub use drafts::Draft;
pub use error::{LoadError, StoreError};
pub use folder::{Folder, is_set_aside, locked, move_aside};
pub use games::{GAMES, GameList, list_games};
pub use last_game::{CURRENT, LastGame};
pub use profiles::{Profile, Profiles, players_folder};
pub use stamp::Stamp;
