//! All that differs between the desktop and a browser: the window, threads, the data folder,
//! dialogs, the clipboard, the network and the sound device.

mod awake;
#[cfg(target_family = "wasm")]
pub mod browser;
pub mod clipboard;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod dialog;
pub mod job;
pub mod speaker;
pub mod storage;
pub mod time;
pub mod window;

// Each half has `clipboard`, `dialog`, `BOLD_FONT` and `has_game_link`, with the same interfaces.
#[cfg(target_family = "wasm")]
use self::browser as native;
#[cfg(not(target_family = "wasm"))]
use self::desktop as native;
pub use self::native::{BOLD_FONT, has_game_link};

/// Whether the game runs in a page, which has no friend, outside engine, collection, folders or Quit.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
