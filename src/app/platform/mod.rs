//! All that depends on the desktop: the window, threads, the data folder, dialogs, the clipboard
//! and the sound device.

pub mod clipboard;
#[cfg(windows)]
mod console;
pub mod dialog;
mod icon;
mod monitor;
mod screen_reader;
#[cfg(unix)]
mod signals;
pub mod speaker;
pub mod storage;
pub mod threads;
pub mod window;
