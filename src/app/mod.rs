//! Puts the game together from its plugins, and runs it.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(feature = "testing")]
mod headless;
mod plugins;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{WindowError, run};
#[cfg(feature = "testing")]
#[doc(hidden)]
pub use headless::Headless;
// Only a browser and the tests ask for this list, but every build compiles it.
#[doc(hidden)]
pub use plugins::engine_jobs;
pub use wuzi_words::Language;

pub use crate::launch::{Launch, StartWith};
