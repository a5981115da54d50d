//! All that depends on the desktop: the window, threads, the data folder, dialogs, the clipboard,
//! the network and the sound device.

pub mod clipboard;
#[cfg(windows)]
mod console;
pub mod dialog;
mod icon;
mod monitor;
pub mod network;
mod screen_reader;
#[cfg(unix)]
mod signals;
pub mod speaker;
pub mod storage;
pub mod threads;
pub mod window;
