//! Text to and from the system's clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// Stands in for the system's clipboard, where it is present.
#[derive(Resource, Default)]
pub struct PrivateClipboard(String);

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, bevy::clipboard::Clipboard>,
    private: Option<ResMut<'w, PrivateClipboard>>,
}

impl Clipboard<'_> {
    /// Empty if there is no text to be had.
    pub fn read(&mut self) -> String {
        match &self.private {
            Some(private) => private.0.clone(),
            None => self.system.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default(),
        }
    }

    /// Says whether the text was taken.
    pub fn write(&mut self, text: String) -> bool {
        let Some(private) = &mut self.private else { return self.system.set_text(text).is_ok() };
        private.0 = text;
        true
    }
}
