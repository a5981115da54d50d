//! A key press, with the modifiers that were held for it.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::reflect::enums::DynamicEnum;
use bevy::reflect::{FromReflect, Typed};

/// The modifier keys that are held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    /// Whether Control, or Command on a Mac, is held.
    pub command: bool,
    pub alt: bool,
}

/// The modifier keys that are down, each with what it meant when it was pressed.
#[derive(Default)]
pub struct HeldKeys(Vec<(KeyCode, Key)>);

impl HeldKeys {
    pub fn modifiers(&self) -> Modifiers {
        let is_held = |wanted: Key| self.0.iter().any(|(_, meaning)| *meaning == wanted);
        let command = is_held(Key::Control) || is_held(Key::Super);
        Modifiers { shift: is_held(Key::Shift), command, alt: is_held(Key::Alt) }
    }

    /// Follows a key, and returns it if it is a press of anything but a modifier.
    pub fn follow(&mut self, key: &KeyboardInput) -> Option<KeyPress> {
        self.0.retain(|(code, _)| *code != key.key_code);
        match &key.logical_key {
            _ if !key.state.is_pressed() => {}
            meaning @ (Key::Shift | Key::Control | Key::Super | Key::Alt) => {
                self.0.push((key.key_code, meaning.clone()));
            }
            Key::AltGraph | Key::CapsLock | Key::Meta => {}
            _ => return Some(KeyPress::new(key, self.modifiers())),
        }
        None
    }
}

/// A press of any key but a modifier.
#[derive(Clone, Debug)]
pub struct KeyPress {
    /// The key's position, named as on a US keyboard.
    pub code: KeyCode,
    /// The character on the key, in upper case.
    pub symbol: Option<char>,
    /// The text that the key types.
    pub text: String,
    pub is_repeat: bool,
    pub modifiers: Modifiers,
}

impl KeyPress {
    fn new(key: &KeyboardInput, modifiers: Modifiers) -> Self {
        let symbol = match &key.logical_key {
            Key::Character(text) => text.chars().next().map(|c| c.to_ascii_uppercase()),
            _ => None,
        };
        // These go by meaning, as they may have been moved to another key, such as Caps Lock.
        let code = match (&key.logical_key, key.key_code) {
            (Key::Enter, _) | (_, KeyCode::NumpadEnter) => KeyCode::Enter,
            (Key::Escape, _) => KeyCode::Escape,
            (Key::Backspace, _) => KeyCode::Backspace,
            (_, code) => code,
        };
        Self {
            code,
            symbol,
            text: key.text.as_deref().unwrap_or_default().into(),
            is_repeat: key.repeat,
            modifiers,
        }
    }

    /// Returns the key that has this one's character on a US keyboard or, failing that, its position.
    pub fn by_symbol(&self) -> KeyCode {
        match self.symbol {
            Some('+' | '=') => KeyCode::Equal,
            Some('-') => KeyCode::Minus,
            Some(symbol) => key_named(&symbol.to_string()).unwrap_or(self.code),
            None => self.code,
        }
    }

    /// Says whether the key was pressed with no modifier but Shift.
    pub fn is_plain(&self) -> bool {
        !self.modifiers.command && !self.modifiers.alt
    }
}

fn short_name(variant: &str) -> &str {
    variant.strip_prefix("Key").or(variant.strip_prefix("Digit")).unwrap_or(variant)
}

/// Returns a key's name in the settings file, such as `W`, `0`, `Space` or `ArrowUp`.
pub(super) fn key_name(key: KeyCode) -> String {
    short_name(&format!("{key:?}")).into()
}

/// Returns the key that has this name in the settings file, in upper or lower case.
pub fn key_named(name: &str) -> Option<KeyCode> {
    let variants = KeyCode::type_info().as_enum().ok()?.variant_names();
    let variant = variants.iter().find(|&&v| short_name(v).eq_ignore_ascii_case(name));
    let variant = variant.filter(|&&variant| variant != "Unidentified")?;
    KeyCode::from_reflect(&DynamicEnum::new(*variant, ()))
}
