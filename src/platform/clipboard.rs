//! Text to and from the system's clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::native::clipboard::SystemClipboard;

/// While this resource is present, as in a test, it stands in for the system's clipboard.
#[derive(Resource, Default)]
pub struct PrivateClipboard(String);

/// The answer to [`Clipboard::copy`].
#[derive(Event)]
pub struct Copied {
    pub has_succeeded: bool,
}

/// The answer to [`Clipboard::paste`].
#[derive(Event)]
pub struct Pasted {
    /// The clipboard's text, which is empty if there is none to be had.
    pub text: String,
}

/// The clipboard. A page can use it only through [`Self::copy`] and [`Self::paste`].
#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: SystemClipboard<'w>,
    private: Option<ResMut<'w, PrivateClipboard>>,
}

impl Clipboard<'_> {
    /// Returns the clipboard's text, which is empty if there is none to be had at once.
    pub fn read(&mut self) -> String {
        match &self.private {
            Some(private) => private.0.clone(),
            None => self.system.read(),
        }
    }

    /// Writes a text at once, and says whether it was taken.
    pub fn write(&mut self, text: String) -> bool {
        match &mut self.private {
            Some(private) => {
                private.0 = text;
                true
            }
            None => self.system.write(text),
        }
    }

    /// Writes a text, and triggers [`Copied`] now or when the browser has answered.
    pub fn copy(&mut self, text: String, commands: &mut Commands) {
        if self.private.is_some() {
            commands.trigger(Copied { has_succeeded: self.write(text) });
        } else {
            self.system.copy(text, commands);
        }
    }

    /// Asks for the clipboard's text, and triggers [`Pasted`] now or when the browser has answered.
    pub fn paste(&mut self, commands: &mut Commands) {
        if self.private.is_some() {
            commands.trigger(Pasted { text: self.read() });
        } else {
            self.system.paste(commands);
        }
    }
}
