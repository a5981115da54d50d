//! What a box does: the intents that it carries, and the keys that send them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::ui::Field;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;

/// The part of an element that takes input.
#[derive(Clone)]
pub struct Control {
    /// The id is unique on its screen. It is empty for a shortcut with nothing to see.
    pub id: String,
    /// What a screen reader calls the control.
    pub label: String,
    pub kind: ControlKind,
    pub shortcuts: Vec<Shortcut>,
    /// The intent that is sent by a click, by a shortcut, or by Enter while the control has the focus.
    pub on_press: Option<Intent>,
    pub is_focusable: bool,
}

/// The kinds of control, each with its state.
#[derive(Clone)]
pub enum ControlKind {
    Button,
    Toggle {
        is_on: bool,
    },
    /// One of a group of buttons, of which one is chosen.
    Choice {
        is_chosen: bool,
    },
    Slider(Slider),
    Field(Field),
    List(ListControl),
}

/// A key that presses a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// The key that the player has bound to this action.
    Bound(KeyAction),
    /// A fixed key by itself.
    Key(KeyCode),
    /// A key together with Control, or with Command on a Mac.
    Command(KeyCode),
}

/// The window of a list, which the wheel and a swipe scroll.
#[derive(Clone, Copy)]
pub struct ListControl {
    pub id: &'static str,
    pub rows_per_notch: f32,
}

/// A number that the pointer drags, and that the left and right arrows step.
#[derive(Clone)]
pub struct Slider {
    pub value: f32,
    /// The lowest and the highest value.
    pub range: (f32, f32),
    pub step: f32,
    /// Returns the value for the pointer at a fraction of the control's width and height.
    pub value_at: Arc<dyn Fn(Vec2) -> f32 + Send + Sync>,
    /// Returns the intent that sets a new value.
    pub intent: Arc<dyn Fn(f32) -> Intent + Send + Sync>,
}

impl Slider {
    /// Returns the intent that moves the slider to a value, or as near to it as the range allows.
    pub(super) fn move_to(&self, value: f32) -> Intent {
        let (min, max) = self.range;
        (self.intent)(value.clamp(min, max))
    }
}

impl Control {
    pub fn new(
        id: impl Into<String>,
        label: String,
        kind: ControlKind,
        on_press: Option<Intent>,
    ) -> Self {
        let id = id.into();
        let is_focusable = !id.is_empty() && !matches!(kind, ControlKind::List(_));
        Self { id, label, kind, shortcuts: Vec::new(), on_press, is_focusable }
    }

    pub fn is_clickable(&self) -> bool {
        self.on_press.is_some() || self.slider().is_some()
    }

    pub(super) fn slider(&self) -> Option<&Slider> {
        if let ControlKind::Slider(slider) = &self.kind { Some(slider) } else { None }
    }

    pub(super) fn list(&self) -> Option<ListControl> {
        if let ControlKind::List(list) = self.kind { Some(list) } else { None }
    }

    /// Returns the intent that moves a slider by some of its steps.
    pub(super) fn step(&self, steps: f32) -> Option<Intent> {
        let slider = self.slider()?;
        Some(slider.move_to(slider.value + steps * slider.step))
    }
}
