//! Touches as inputs: one finger is the mouse with its button down, and two pinch.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::ui::pending::Input;

#[derive(Default)]
pub struct Fingers {
    /// Each with its id and its place, in the order that they came down.
    down: Vec<(u64, Vec2)>,
    /// A second finger has come down. Nothing is pressed until all have been lifted.
    has_pinched: bool,
}

impl Fingers {
    /// What a finger's event means, each input with where it happens.
    pub fn follow(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> Vec<(Input, Vec2)> {
        let before = self.pinch();
        let known = self.down.iter().position(|finger| finger.0 == id);
        let inputs = match (phase, known) {
            (TouchPhase::Started, _) => {
                self.down.retain(|finger| finger.0 != id);
                self.down.push((id, at));
                self.has_pinched = self.down.len() > 1;
                match self.has_pinched {
                    true => vec![Input::Cancelled],
                    false => vec![Input::Moved, Input::Pressed(MouseButton::Left, default())],
                }
            }
            (_, None) => Vec::new(),
            (TouchPhase::Moved, Some(index)) => {
                self.down[index].1 = at;
                if let Some(((from, was), (to, is))) = before.zip(self.pinch()) {
                    return vec![(Input::Pinched(is / was, to - from), to)];
                }
                Vec::from_iter((!self.has_pinched).then_some(Input::Moved))
            }
            (_, Some(index)) => {
                self.down.remove(index);
                let is_tap = phase == TouchPhase::Ended && !self.has_pinched;
                vec![if is_tap { Input::Released(MouseButton::Left) } else { Input::Cancelled }]
            }
        };
        inputs.into_iter().map(|input| (input, at)).collect()
    }

    pub fn are_lifted(&self) -> bool {
        self.down.is_empty()
    }

    /// The middle of the first two, and how far apart they are.
    fn pinch(&self) -> Option<(Vec2, f32)> {
        let [(_, one), (_, other), ..] = self.down[..] else { return None };
        Some((one.midpoint(other), one.distance(other).max(1.0)))
    }
}
