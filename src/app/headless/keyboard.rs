//! Pressing keys, and typing.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::Headless;
use crate::ui::keys::key_named;

/// Whatever is not a Latin letter is typed on this key, to which nothing is bound.
const UNBOUND_KEY: &str = "F13";

impl Headless {
    /// Presses keys of a US keyboard, all within one frame: `"d z ArrowLeft ControlLeft+s"`.
    pub fn keys(&mut self, names: &str) {
        for chord in names.split_whitespace() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                for name in chord.split('+') {
                    self.queue_key(name, name.parse().ok(), state, false);
                }
            }
        }
        self.settle();
    }

    /// Types into the open field, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        for symbol in text.chars() {
            let key = if symbol.is_ascii_alphabetic() {
                symbol.to_string()
            } else {
                UNBOUND_KEY.to_string()
            };
            self.queue_key(&key, Some(symbol), ButtonState::Pressed, false);
        }
        self.keys("Enter");
    }

    /// Queues a press or a release. `name` is the key's position, and `symbol` is what it types.
    pub fn queue_key(
        &mut self,
        name: &str,
        symbol: Option<char>,
        state: ButtonState,
        repeat: bool,
    ) {
        let key_code = key_named(name).unwrap_or_else(|| panic!("there is no key {name}"));
        let text = symbol.map(|symbol| symbol.to_string().into());
        let logical_key = match key_code {
            KeyCode::ControlLeft => Key::Control,
            KeyCode::ShiftLeft => Key::Shift,
            _ => text.clone().map_or(Key::Process, Key::Character),
        };
        let window = self.window;
        self.queue(KeyboardInput { key_code, logical_key, state, text, repeat, window });
    }
}
