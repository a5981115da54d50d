//! What each key does, on any keyboard layout.
//!
//! Players' keys go by position, so that they keep their shape on every layout. Shortcuts go by
//! letter, unless that letter lies on a player's key; then they too go by position.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_rules::Color;

use super::press::key_name;
use super::{KeyPress, key_named};

/// What one of a player's own keys does: it moves their cursor, or places a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorKey {
    Up,
    Left,
    Down,
    Right,
    Place,
}

impl CursorKey {
    pub const MOVES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
}

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    Player(Color, CursorKey),
    Undo,
    Redo,
    Restart,
    Hint,
    Yes,
    No,
    MoveNow,
    Pause,
    Mute,
    ZoomIn,
    ZoomOut,
    Fit,
}

/// Each action, with its name in the settings and its usual key.
pub const ACTIONS: [(KeyAction, &str, KeyCode); 22] = [
    (KeyAction::Player(Color::Black, CursorKey::Up), "black-up", KeyCode::KeyW),
    (KeyAction::Player(Color::Black, CursorKey::Left), "black-left", KeyCode::KeyA),
    (KeyAction::Player(Color::Black, CursorKey::Down), "black-down", KeyCode::KeyS),
    (KeyAction::Player(Color::Black, CursorKey::Right), "black-right", KeyCode::KeyD),
    (KeyAction::Player(Color::Black, CursorKey::Place), "black-place", KeyCode::KeyZ),
    (KeyAction::Player(Color::White, CursorKey::Up), "white-up", KeyCode::ArrowUp),
    (KeyAction::Player(Color::White, CursorKey::Left), "white-left", KeyCode::ArrowLeft),
    (KeyAction::Player(Color::White, CursorKey::Down), "white-down", KeyCode::ArrowDown),
    (KeyAction::Player(Color::White, CursorKey::Right), "white-right", KeyCode::ArrowRight),
    (KeyAction::Player(Color::White, CursorKey::Place), "white-place", KeyCode::Space),
    (KeyAction::Undo, "undo", KeyCode::KeyU),
    (KeyAction::Redo, "redo", KeyCode::KeyR),
    (KeyAction::Restart, "restart", KeyCode::KeyQ),
    (KeyAction::Hint, "hint", KeyCode::KeyH),
    (KeyAction::Yes, "yes", KeyCode::KeyY),
    (KeyAction::No, "no", KeyCode::KeyN),
    (KeyAction::MoveNow, "move-now", KeyCode::KeyG),
    (KeyAction::Pause, "pause", KeyCode::KeyP),
    (KeyAction::Mute, "mute", KeyCode::KeyM),
    (KeyAction::ZoomIn, "zoom-in", KeyCode::Equal),
    (KeyAction::ZoomOut, "zoom-out", KeyCode::Minus),
    (KeyAction::Fit, "fit", KeyCode::Digit0),
];

/// Keys whose meaning is fixed.
const RESERVED: [KeyCode; 8] = [
    KeyCode::Escape,
    KeyCode::Enter,
    KeyCode::Tab,
    KeyCode::Backspace,
    KeyCode::Home,
    KeyCode::End,
    KeyCode::PageUp,
    KeyCode::PageDown,
];

impl KeyAction {
    /// Returns the action's name in the settings file.
    pub fn name(self) -> &'static str {
        let (_, name, _) = ACTIONS[self.index()];
        name
    }

    /// Says whether holding the key down repeats the action.
    pub fn repeats(self) -> bool {
        match self {
            Self::Player(_, cursor_key) => cursor_key != CursorKey::Place,
            other => matches!(other, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut),
        }
    }

    fn index(self) -> usize {
        ACTIONS.iter().position(|&(action, ..)| action == self).expect("every action is listed")
    }
}

/// A key for each action. No two share one, once the clashes in a settings file are settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>", into = "BTreeMap<String, String>")]
pub struct Keymap([KeyCode; ACTIONS.len()]);

/// The reason why a key cannot be bound to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindError {
    Reserved,
    Taken(KeyAction),
}

impl Default for Keymap {
    fn default() -> Self {
        Self(ACTIONS.map(|(.., key)| key))
    }
}

impl Keymap {
    pub fn key(&self, action: KeyAction) -> KeyCode {
        self.0[action.index()]
    }

    /// Returns the player whose key this is, and what it does.
    pub fn cursor_key(&self, press: &KeyPress) -> Option<(Color, CursorKey)> {
        match self.action(press.code) {
            Some(KeyAction::Player(color, cursor_key)) if press.is_plain() => {
                Some((color, cursor_key))
            }
            _ => None,
        }
    }

    /// Returns the shortcut on this key. Where players' keys are in use, ask for a cursor key first.
    pub fn shortcut(&self, press: &KeyPress) -> Option<KeyAction> {
        let is_shortcut = |action: &KeyAction| !matches!(action, KeyAction::Player(..));
        if !press.is_plain() {
            return None;
        }
        match self.action(press.by_symbol()) {
            Some(KeyAction::Player(..)) => self.action(press.code).filter(is_shortcut),
            by_letter => by_letter,
        }
    }

    /// Binds the pressed key to an action, unless it is reserved or taken.
    pub fn bind(&mut self, action: KeyAction, press: &KeyPress) -> Result<(), BindError> {
        let has_name = key_named(&key_name(press.code)).is_some();
        if RESERVED.contains(&press.code) || !has_name || !press.is_plain() {
            return Err(BindError::Reserved);
        }
        let cursor_key =
            self.cursor_key(press).map(|(color, cursor_key)| KeyAction::Player(color, cursor_key));
        let letter_is_free = self.action(press.by_symbol()).is_none();
        let key = match action {
            KeyAction::Player(..) => press.code,
            _ if letter_is_free => press.by_symbol(),
            _ => press.code,
        };
        match cursor_key.or(self.shortcut(press)).or(self.action(key)) {
            Some(other) if other != action => return Err(BindError::Taken(other)),
            Some(_) => {}
            None => self.0[action.index()] = key,
        }
        Ok(())
    }

    /// Returns the names of each two actions that share a key.
    pub(crate) fn clashes(&self) -> Vec<[&'static str; 2]> {
        let clash = |&(action, name, _): &(KeyAction, &'static str, KeyCode)| {
            let first = self.action(self.key(action)).filter(|&first| first != action)?;
            Some([first.name(), name])
        };
        ACTIONS.iter().filter_map(clash).collect()
    }

    pub(super) fn action(&self, key: KeyCode) -> Option<KeyAction> {
        let index = self.0.iter().position(|&bound| bound == key)?;
        let (action, ..) = ACTIONS[index];
        Some(action)
    }
}

impl From<Keymap> for BTreeMap<String, String> {
    fn from(map: Keymap) -> Self {
        ACTIONS.iter().map(|&(action, name, _)| (name.into(), key_name(map.key(action)))).collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for Keymap {
    type Error = String;

    fn try_from(names: BTreeMap<String, String>) -> Result<Self, String> {
        let mut map = Self::default();
        for (action, key) in names {
            let index = ACTIONS.iter().position(|&(_, name, _)| name == action);
            let index = index.ok_or(format!("there is no action called {action:?}"))?;
            let code = key_named(&key).filter(|code| !RESERVED.contains(code));
            map.0[index] = code.ok_or(format!("{key:?} is not a key that can be bound"))?;
        }
        Ok(map)
    }
}
