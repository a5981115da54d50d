//! The input of the present step. The first system that has a use for it takes it.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_rules::Point;

use super::keys::{KeyPress, Modifiers};

/// How far a hand may slip in a click, or between the two of a double click, in layout pixels.
pub const SLIP: f32 = 6.0;
const FINGER_SLIP: f32 = 10.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Where a button went down, in layout pixels, and when.
#[derive(Clone, Copy)]
pub struct Click(pub Vec2, pub Duration);

impl Click {
    pub fn doubles(self, first: Self) -> bool {
        self.0.distance(first.0) <= SLIP && self.1.saturating_sub(first.1) < DOUBLE_CLICK
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyPress),
    /// Text that an input method is still composing, with its own selection.
    Composing(String, Option<(usize, usize)>),
    Composed(String),
    Moved,
    Pressed(MouseButton, Modifiers),
    Released(MouseButton),
    /// The press has turned out to be a scroll or a pinch, and no release will come.
    Cancelled,
    /// Two fingers have spread by this factor, and moved by so many physical pixels.
    Pinched(f32, Vec2),
    /// Notches away from the player.
    Wheel(f32),
    Dropped(PathBuf),
    /// All the text of the open field, which the page's own field has changed.
    #[cfg(target_family = "wasm")]
    Typed(String),
    #[cfg(target_family = "wasm")]
    Pasted(String),
    /// Whether the browser has let the game write to the clipboard.
    #[cfg(target_family = "wasm")]
    Copied(bool),
    /// What a screen reader asks of the control with this id.
    ScreenReader(String, accesskit::ActionRequest),
}

/// Input that comes from a browser's page, and not through the window.
#[derive(Message)]
pub struct PageInput(pub Input);

#[derive(Resource, Default)]
pub struct PendingInput(pub Option<Input>);

impl PendingInput {
    pub fn key(&self) -> Option<&KeyPress> {
        match &self.0 {
            Some(Input::Key(key)) => Some(key),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// In physical pixels from the top left; none outside the window.
    pub position: Option<Vec2>,
    /// The mouse was used more recently than a key cursor.
    pub is_in_use: bool,
    pub is_finger: bool,
    /// It is pressed, whoever took the press.
    pub is_down: bool,
    /// The point that a finger has chosen, with the board's revision then.
    pub aimed: Option<(Point, u64)>,
}

impl Pointer {
    /// How far it may move in a click, in layout pixels.
    pub fn slip(&self) -> f32 {
        if self.is_finger { FINGER_SLIP } else { SLIP }
    }

    pub fn aimed_in(&self, revision: u64) -> Option<Point> {
        self.aimed.filter(|it| it.1 == revision && self.is_finger && self.is_in_use).map(|it| it.0)
    }
}
