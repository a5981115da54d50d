//! The window. This is the only module that knows Bevy.
//!
//! A move travels one way: input or computer → turn → `Board` → win → view.

mod announce;
mod art;
mod board;
mod choices;
mod coaching;
mod files;
mod fonts;
mod frame;
mod friend;
#[cfg(feature = "testing")]
mod headless;
mod input;
mod intent;
mod job;
mod keys;
mod language;
mod launch;
mod navigation;
mod notes;
mod notice;
mod pending;
mod platform;
mod plugins;
mod preview;
mod progress;
mod saving;
mod schedule;
mod screens;
mod settings;
mod sound;
mod studying;
mod theme;
mod ticket;
mod time;
mod training;
mod turn;
mod ui;
mod view;
mod viewport;
mod win;

#[cfg(feature = "testing")]
#[doc(hidden)]
pub use headless::Headless;
pub use launch::{Launch, Opening};
pub use platform::window::WindowError;

pub use crate::text::Language;

/// Plays until the window is closed.
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = platform::window::open()?;
    plugins::assemble(&mut app, launch, plugins::ALL);
    app.run();
    Ok(())
}
