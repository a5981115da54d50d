//! Opens the real window, or says why it cannot.

pub(super) mod clipboard;
#[cfg(windows)]
mod console;
pub(super) mod dialog;
mod icon;
mod monitor;
pub mod network;
mod screen_reader;
#[cfg(unix)]
mod signals;
#[cfg_attr(unix, path = "speaker_unix.rs")]
#[cfg_attr(windows, path = "speaker_windows.rs")]
mod speaker;
pub mod threads;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::thread;

use bevy::prelude::*;
use thiserror::Error;

use self::threads::{SystemTimer, Threads};
use super::dialog::NativeDialogs;
use super::job::Workers;
use super::speaker::Speaker;
use super::time::Waker;
use super::window::{bevy_plugins, sleep_until_woken};

/// The font of bold text.
pub static BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/NotoSansSC-Bold.otf");

/// The reason why the window cannot open.
#[derive(Debug, Error)]
pub enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("no graphics driver was found: the window needs Vulkan, Metal or DirectX 12")]
    NoGraphics,
    #[error("the window cannot open: {0}")]
    Other(String),
}

/// Returns an app with Bevy's plugins and the desktop's services, but no game yet.
pub fn open() -> Result<App, WindowError> {
    #[cfg(windows)]
    let had_own_console = console::close_if_own();
    let mut app = App::new();
    let platform = add_platform(&mut app);
    #[cfg(windows)]
    if had_own_console && let Err(error) = &platform {
        rfd::MessageDialog::new().set_title("Wuzi").set_description(error.to_string()).show();
    }
    platform?;
    let waker = Waker(Arc::new(SystemTimer::new(sleep_until_woken(&mut app))));
    #[cfg(unix)]
    signals::quit_on_signal(&mut app, waker.clone());
    app.insert_resource(Workers::new(Arc::new(Threads), waker.clone()))
        .insert_resource(waker)
        .insert_resource(open_speaker())
        .insert_resource(NativeDialogs)
        .add_plugins((icon::plugin, monitor::plugin, screen_reader::plugin));
    Ok(app)
}

/// Says whether a text holds the link to a game with a friend, or to a club.
pub fn has_game_link(text: &str) -> bool {
    wuzi_net::AnyLink::find_in(text).is_some()
}

/// Returns the speaker. The device has a thread of its own, and is opened when the first cue comes.
fn open_speaker() -> Speaker {
    let (sender, cues) = mpsc::channel();
    // Any failure leaves the game silent, which is all that can be done about it.
    thread::spawn(move || cues.recv().is_ok_and(|first| speaker::play(first, &cues).is_ok()));
    Speaker(sender)
}

/// Bevy panics when it finds no display or no driver, and has no way to ask first.
fn add_platform(app: &mut App) -> Result<(), WindowError> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(bevy_plugins());
    }));
    panic::set_hook(hook);
    added.map_err(|payload| match payload.downcast_ref::<String>() {
        Some(cause) if cause.contains("event loop") => WindowError::NoDisplay,
        Some(cause) if cause.contains("GPU") => WindowError::NoGraphics,
        cause => WindowError::Other(cause.cloned().unwrap_or_default()),
    })
}
