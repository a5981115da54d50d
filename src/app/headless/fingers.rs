//! Touches, and scrolling to what is out of view.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Headless;
use crate::ui::Layout;

/// A gesture moves in so many steps, a frame apart.
const STEPS: u8 = 5;

impl Headless {
    /// Fingers that come down together, each go from one place to another, and are lifted.
    pub fn touch(&mut self, fingers: &[(Vec2, Vec2)]) {
        self.simulation.advance(Duration::from_millis(450));
        self.queue_fingers(TouchPhase::Started, fingers, 0.0);
        for step in (1..=STEPS).filter(|_| fingers.iter().any(|(from, to)| from != to)) {
            self.simulation.advance(Duration::from_millis(16));
            self.queue_fingers(TouchPhase::Moved, fingers, f32::from(step) / f32::from(STEPS));
            self.frames(1);
        }
        self.queue_fingers(TouchPhase::Ended, fingers, 1.0);
        self.frames(self.settling);
    }

    pub fn tap(&mut self, position: Vec2) {
        self.touch(&[(position, position)]);
    }

    fn queue_fingers(&mut self, phase: TouchPhase, fingers: &[(Vec2, Vec2)], done: f32) {
        for (id, (from, to)) in (0..).zip(fingers) {
            let position = from.lerp(*to, done) / self.window().scale_factor();
            self.queue(TouchInput { phase, position, window: self.window, force: None, id });
        }
    }

    /// Turns the wheel until an element of a page or a dialog is in view, and returns its middle.
    #[track_caller]
    pub fn reach(&mut self, id: &str) -> Vec2 {
        let mut middle =
            self.rect(id).unwrap_or_else(|| panic!("no {id} among: {}", self.text())).center();
        for _ in 0..4 {
            // A row of a list is gone once the wheel has moved that list instead.
            let Some(drawn) = self.app.world().resource::<Layout>().0.get(id).copied() else {
                break;
            };
            middle = drawn.rect.center();
            let is_hidden = drawn.clip.is_some_and(|clip| !clip.contains(middle));
            let Some(window) = self.rect("sheet").or(self.rect("page")).filter(|_| is_hidden)
            else {
                break;
            };
            self.wheel(window.min + 0.5, 3.0 * (window.center().y - middle.y) / window.height());
        }
        middle
    }
}
