//! File access that works both on the desktop and in a browser.
//!
//! On the desktop these functions use the file system. In a browser the same names use the page's
//! storage for the data folder, uploads for other files that are read, and downloads for other files
//! that are written. Code that calls them need not know where it runs.
//!
//! - [`default_home`] finds the data folder.
//! - [`read`], [`open`], [`list`] and [`metadata`] read.
//! - [`write_atomically`] replaces a file in one step, so a crash never leaves half of one.
//! - [`write_privately`] and [`make_private`] keep a file from the computer's other users.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("game.txt");
//!
//! wuzi_disk::write_atomically(&path, b"h8 h9")?;
//! assert_eq!(wuzi_disk::read(&path)?, b"h8 h9");
//! assert_eq!(wuzi_disk::list(folder.path()), [path]);
//! # Ok::<(), std::io::Error>(())
//! ```

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod files;
mod private;

// This is a glob because each platform has one function that the other lacks.
pub use files::*;
pub use private::{make_private, write_privately};

/// A file's length and age, which together tell whether it has changed.
pub struct Metadata {
    /// The length in bytes.
    pub length: u64,
    /// The time of the last write, if the system keeps it.
    pub modified: Option<std::time::SystemTime>,
}
