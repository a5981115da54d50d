//! What a box does: the intents that it carries, and the keys that send them.

use std::sync::Arc;

use bevy::prelude::*;

use super::Field;
use super::intent::Intent;
use super::keys::KeyAction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// The key that the player has bound to this.
    Bound(KeyAction),
    Key(KeyCode),
    /// With Control, or Command on a Mac.
    Command(KeyCode),
}

#[derive(Clone)]
pub struct Control {
    /// Unique on its screen; empty for a shortcut with nothing to see.
    pub id: String,
    /// What a screen reader says.
    pub label: String,
    pub kind: Kind,
    pub shortcuts: Vec<Shortcut>,
    /// Sent by a click, a shortcut, or Enter while it has the focus.
    pub press: Option<Intent>,
    pub is_focusable: bool,
}

#[derive(Clone)]
pub enum Kind {
    Button,
    /// On or off.
    Toggle(bool),
    /// One of a group, and whether it is the chosen one.
    Choice(bool),
    Slider(Slider),
    Field(Field),
    /// The wheel scrolls the list with this id, by so many rows a notch.
    List(&'static str, f32),
}

/// A number that the pointer drags, and that left and right step.
#[derive(Clone)]
pub struct Slider {
    pub value: f32,
    pub range: (f32, f32),
    pub step: f32,
    /// The value for the pointer at this fraction of the control's width and height.
    pub value_at: Arc<dyn Fn(Vec2) -> f32 + Send + Sync>,
    pub intent: Arc<dyn Fn(f32) -> Intent + Send + Sync>,
}

impl Slider {
    pub(super) fn set(&self, value: f32) -> Intent {
        (self.intent)(value.clamp(self.range.0, self.range.1))
    }
}

impl Control {
    pub(super) fn new(
        id: impl Into<String>,
        label: String,
        kind: Kind,
        press: Option<Intent>,
    ) -> Self {
        let (id, shortcuts) = (id.into(), Vec::new());
        let is_focusable = !id.is_empty() && !matches!(kind, Kind::List(..));
        Self { id, label, kind, shortcuts, press, is_focusable }
    }

    pub(super) fn slider(&self) -> Option<&Slider> {
        if let Kind::Slider(slider) = &self.kind { Some(slider) } else { None }
    }

    /// Moves a slider by so many of its steps.
    pub(super) fn step(&self, steps: f32) -> Option<Intent> {
        self.slider().map(|slider| slider.set(slider.value + steps * slider.step))
    }

    pub(super) fn is_clickable(&self) -> bool {
        self.press.is_some() || self.slider().is_some()
    }
}
