//! Text to and from the system's clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// Stands in for the system's clipboard, where it is present.
#[derive(Resource, Default)]
pub struct PrivateClipboard(String);

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    #[cfg(not(target_family = "wasm"))]
    system: ResMut<'w, bevy::clipboard::Clipboard>,
    private: Option<ResMut<'w, PrivateClipboard>>,
}

impl Clipboard<'_> {
    /// Empty if there is no text to be had. A page has to ask for it, and hears it later.
    pub fn read(&mut self) -> String {
        #[cfg(not(target_family = "wasm"))]
        if self.private.is_none() {
            return self.system.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
        }
        self.private.as_ref().map(|private| private.0.clone()).unwrap_or_default()
    }

    /// Says whether the text was taken.
    pub fn write(&mut self, text: String) -> bool {
        match &mut self.private {
            Some(private) => {
                private.0 = text;
                true
            }
            #[cfg(not(target_family = "wasm"))]
            None => self.system.set_text(text).is_ok(),
            #[cfg(target_family = "wasm")]
            None => super::browser::copy(&text),
        }
    }
}
