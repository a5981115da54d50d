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
#[cfg(not(target_family = "wasm"))]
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
#[cfg(not(target_family = "wasm"))]
mod ticket;
mod time;
mod training;
mod turn;
mod ui;
mod view;
mod viewport;
#[cfg(target_family = "wasm")]
mod web;
mod win;

#[cfg(feature = "testing")]
#[doc(hidden)]
pub use headless::Headless;
pub use launch::{Launch, Opening};
#[cfg(not(target_family = "wasm"))]
pub use platform::desktop::WindowError;

pub use crate::text::Language;

/// Plays until the window is closed.
#[cfg(not(target_family = "wasm"))]
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = platform::desktop::open()?;
    plugins::assemble(&mut app, launch, plugins::ALL);
    app.run();
    Ok(())
}
