//! Runs the game in a window.

use super::{Launch, plugins};
pub use crate::platform::desktop::WindowError;

/// Opens the window, and plays until it is closed.
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = crate::platform::desktop::open()?;
    plugins::assemble(&mut app, launch, plugins::all());
    app.run();
    Ok(())
}
