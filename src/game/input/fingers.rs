//! Touches as inputs: one finger is the mouse with its button down, and two pinch.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::ui::pending::Input;

/// The fingers that are on the screen.
#[derive(Default)]
pub(super) struct Fingers {
    /// The fingers, in the order that they came down.
    down: Vec<Finger>,
    /// Whether a second finger has come down. If so, nothing is pressed until all are lifted.
    has_pinched: bool,
}

/// One finger on the screen.
#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    position: Vec2,
}

/// The inputs that one touch event stands for, and where they happen.
pub(super) struct Gesture {
    pub inputs: Vec<Input>,
    pub position: Vec2,
}

/// The middle of two fingers, and how far apart they are.
struct Pinch {
    center: Vec2,
    distance: f32,
}

impl Fingers {
    /// Records a finger's event, and returns what it means.
    pub fn follow(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> Gesture {
        let index = self.down.iter().position(|finger| finger.id == id);
        let inputs = match (phase, index) {
            (TouchPhase::Started, _) => self.press(Finger { id, position }),
            (_, None) => Vec::new(),
            (TouchPhase::Moved, Some(index)) => return self.slide(index, position),
            (_, Some(index)) => self.lift(index, phase),
        };
        Gesture { inputs, position }
    }

    pub fn are_lifted(&self) -> bool {
        self.down.is_empty()
    }

    fn press(&mut self, finger: Finger) -> Vec<Input> {
        self.down.retain(|other| other.id != finger.id);
        self.down.push(finger);
        self.has_pinched = self.down.len() > 1;
        if self.has_pinched {
            vec![Input::Cancelled]
        } else {
            vec![Input::Moved, Input::Pressed(MouseButton::Left, default())]
        }
    }

    fn slide(&mut self, index: usize, position: Vec2) -> Gesture {
        let before = self.pinch();
        self.down[index].position = position;
        if let Some(before) = before
            && let Some(after) = self.pinch()
        {
            let spread = after.distance / before.distance;
            let input = Input::Pinched(spread, after.center - before.center);
            return Gesture { inputs: vec![input], position: after.center };
        }
        let inputs = if self.has_pinched { Vec::new() } else { vec![Input::Moved] };
        Gesture { inputs, position }
    }

    fn lift(&mut self, index: usize, phase: TouchPhase) -> Vec<Input> {
        self.down.remove(index);
        let is_tap = phase == TouchPhase::Ended && !self.has_pinched;
        if is_tap { vec![Input::Released(MouseButton::Left)] } else { vec![Input::Cancelled] }
    }

    /// Returns the pinch of the first two fingers, if two are down.
    fn pinch(&self) -> Option<Pinch> {
        let [first, second, ..] = self.down[..] else { return None };
        Some(Pinch {
            center: first.position.midpoint(second.position),
            distance: first.position.distance(second.position).max(1.0),
        })
    }
}
