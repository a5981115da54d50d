//! The desktop's clipboard, which answers at once.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::platform::clipboard::{Copied, Pasted};

/// The desktop's half of `platform::clipboard::Clipboard`.
#[derive(SystemParam)]
pub struct SystemClipboard<'w> {
    clipboard: ResMut<'w, bevy::clipboard::Clipboard>,
}

impl SystemClipboard<'_> {
    pub fn read(&mut self) -> String {
        self.clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default()
    }

    pub fn write(&mut self, text: String) -> bool {
        self.clipboard.set_text(text).is_ok()
    }

    pub fn copy(&mut self, text: String, commands: &mut Commands) {
        commands.trigger(Copied { has_succeeded: self.write(text) });
    }

    pub fn paste(&mut self, commands: &mut Commands) {
        commands.trigger(Pasted { text: self.read() });
    }
}
