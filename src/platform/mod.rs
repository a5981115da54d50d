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

/// A page has no friend, outside engine or collection, no folders and no way to quit.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Says whether a text holds the link to a game with a friend, which a page cannot follow.
pub fn has_game_link(text: &str) -> bool {
    cfg_select! {
        target_family = "wasm" => { let _ = text; false }
        _ => { wuzi_net::Link::find_in(text).is_some() }
    }
}
