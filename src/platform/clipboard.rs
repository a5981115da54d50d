//! Text to and from the system's clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// Stands in for the system's clipboard, where it is present.
#[derive(Resource, Default)]
pub struct PrivateClipboard(String);

/// Whether the clipboard has taken the text that was given to [`Clipboard::copy`].
#[derive(Event)]
pub struct Copied(pub bool);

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

    /// Writes a text, and triggers [`Copied`].
    #[cfg(not(target_family = "wasm"))]
    pub fn copy(&mut self, text: String, commands: &mut Commands) {
        commands.trigger(Copied(self.write(text)));
    }

    /// Asks the browser to write a text. [`Copied`] is triggered when it has answered.
    #[cfg(target_family = "wasm")]
    pub fn copy(&mut self, text: String, _: &mut Commands) {
        super::browser::copy(&text);
    }

    /// Says whether the text was taken. In a page it never is: the page's own field cuts and copies.
    pub fn write(&mut self, text: String) -> bool {
        match &mut self.private {
            Some(private) => {
                private.0 = text;
                true
            }
            #[cfg(not(target_family = "wasm"))]
            None => self.system.set_text(text).is_ok(),
            #[cfg(target_family = "wasm")]
            None => false,
        }
    }
}
