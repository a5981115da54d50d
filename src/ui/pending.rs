//! The input of the present step. The first system that has a use for it takes it.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_rules::Point;

use super::keys::{KeyPress, Modifiers};

/// The mouse may move this many layout pixels in a click, or between the two of a double click.
pub(super) const CLICK_TOLERANCE: f32 = 6.0;
/// A finger may move this many layout pixels in a tap.
const TAP_TOLERANCE: f32 = 10.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

/// Where a click was, in layout pixels, and when.
#[derive(Clone, Copy)]
pub struct Click {
    pub position: Vec2,
    pub time: Duration,
}

impl Click {
    /// Says whether this click makes a double click with an earlier one.
    pub(super) fn is_double_of(self, first: Self) -> bool {
        self.position.distance(first.position) <= CLICK_TOLERANCE
            && self.time.saturating_sub(first.time) < DOUBLE_CLICK_TIME
    }
}

/// One event from the keyboard, the pointer, the system or a screen reader.
#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyPress),
    /// Text that an input method is still composing, with its own selection.
    Composing(String, Option<(usize, usize)>),
    /// Text that an input method has finished.
    Composed(String),
    /// The pointer has moved. [`Pointer`] has its new position.
    Moved,
    Pressed(MouseButton, Modifiers),
    Released(MouseButton),
    /// The press has turned out to be a scroll or a pinch, and no release will come.
    Cancelled,
    /// Two fingers have spread by this factor, and moved by so many physical pixels.
    Pinched(f32, Vec2),
    /// The wheel has turned this many notches away from the player.
    Wheel(f32),
    /// A file has been dropped on the window.
    Dropped(PathBuf),
    /// All the text of the open field, which the page's own field has changed.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page sends it"))]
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

/// The step's input, until a system takes it and leaves `None`.
#[derive(Resource, Default)]
pub struct PendingInput(pub Option<Input>);

impl PendingInput {
    /// Returns the input, if it is a key press.
    pub fn key(&self) -> Option<&KeyPress> {
        match &self.0 {
            Some(Input::Key(key)) => Some(key),
            _ => None,
        }
    }
}

/// The state of the mouse, or of the finger that acts as one.
#[derive(Resource, Default)]
pub struct Pointer {
    /// The position in physical pixels from the top left, or `None` outside the window.
    pub position: Option<Vec2>,
    /// Whether the pointer was used more recently than a key cursor.
    pub is_in_use: bool,
    pub is_finger: bool,
    /// Whether the pointer is pressed, whichever system took the press.
    pub is_down: bool,
    /// The point that has been aimed at, with the board's revision then.
    pub aimed: Option<(Point, u64)>,
}

impl Pointer {
    /// Returns how far the pointer may move in a click, in layout pixels.
    pub fn click_tolerance(&self) -> f32 {
        if self.is_finger { TAP_TOLERANCE } else { CLICK_TOLERANCE }
    }

    /// Returns the point that has been aimed at, unless the board has changed since.
    pub fn aimed_in(&self, revision: u64) -> Option<Point> {
        let (point, aimed_revision) = self.aimed?;
        (aimed_revision == revision && self.is_in_use).then_some(point)
    }
}
