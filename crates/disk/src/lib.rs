//! Files: the system's on the desktop, and a stand-in for them in a browser.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod files;
mod private;

pub use files::*;
pub use private::{make_private, write_privately};

/// What tells whether a file has changed.
pub struct Facts {
    pub length: u64,
    pub written: Option<std::time::SystemTime>,
}
