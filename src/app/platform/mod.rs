//! All that differs between the desktop and a browser: the window, threads, the data folder,
//! dialogs, the clipboard, the network and the sound device.

mod awake;
#[cfg(target_family = "wasm")]
pub mod browser;
pub mod clipboard;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod dialog;
pub mod speaker;
pub mod storage;
pub mod window;

/// A page has no friend, outside engine or collection, no folders and no way to quit.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
