//! What a key is called on the screen.

use std::collections::HashMap;

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_words::{Words, t};

use super::press::key_name;
use super::{CursorKey, KeyAction, KeyPress, Keymap};

/// The letters on this keyboard. No platform tells them in advance, so they are learnt from use.
#[derive(Resource, Default)]
pub struct KeyNames(HashMap<KeyCode, KeyCode>);

impl KeyNames {
    /// Notes which letter the pressed key has.
    pub fn learn(&mut self, press: &KeyPress) {
        if press.symbol.is_some_and(|symbol| symbol.is_ascii_alphabetic()) {
            self.0.insert(press.code, press.by_symbol());
            // The common layouts differ by pairs of keys that have changed places.
            self.0.entry(press.by_symbol()).or_insert(press.code);
        }
    }

    /// Returns the names of the keys that move a player's cursor, and of the one that places.
    pub fn of_player(&self, words: &Words, keys: &Keymap, side: Side) -> (String, String) {
        let label = |cursor_key| self.label(words, keys, KeyAction::Player(side, cursor_key));
        (CursorKey::MOVES.map(label).join(" "), label(CursorKey::Place))
    }

    /// Returns the name of an action's key, as it is printed on this keyboard.
    pub fn label(&self, words: &Words, map: &Keymap, action: KeyAction) -> String {
        let key = map.key(action);
        let lies_on_players_key = self.0.iter().any(|(&position, &letter)| {
            letter == key && matches!(map.action(position), Some(KeyAction::Player(..)))
        });
        let by_position = matches!(action, KeyAction::Player(..)) || lies_on_players_key;
        match self.0.get(&key) {
            Some(&letter) if by_position => key_label(words, letter),
            _ => key_label(words, key),
        }
    }
}

/// Returns the name that a key has on a US keyboard.
pub fn key_label(words: &Words, key: KeyCode) -> String {
    let label = match key {
        KeyCode::Space => return t!(words, "key-space"),
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowRight => "→",
        KeyCode::Escape => "Esc",
        KeyCode::Equal => "+",
        KeyCode::Minus => "−",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        KeyCode::Semicolon => ";",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        other => return key_name(other).replace("Numpad", "Num "),
    };
    label.into()
}
