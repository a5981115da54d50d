//! Puts the game together from its plugins, and runs it.

#[cfg(feature = "testing")]
mod headless;
mod plugins;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(feature = "testing")]
#[doc(hidden)]
pub use headless::Headless;
// Only a browser and the tests ask for this list, but every build compiles it.
#[doc(hidden)]
pub use plugins::engine_jobs;
pub use wuzi_words::Language;

pub use crate::launch::{Launch, StartWith};
#[cfg(not(target_family = "wasm"))]
pub use crate::platform::desktop::WindowError;

/// Opens the window, and plays until it is closed.
#[cfg(not(target_family = "wasm"))]
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = crate::platform::desktop::open()?;
    plugins::assemble(&mut app, launch, plugins::all());
    app.run();
    Ok(())
}
