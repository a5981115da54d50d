//! Taps, swipes and pinches. Positions are in physical pixels.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Headless;
use super::mouse::PAUSE_BEFORE_PRESS;

/// A gesture moves in this many steps, a frame apart.
const STEPS: u8 = 5;
const STEP_TIME: Duration = Duration::from_millis(16);

impl Headless {
    /// Puts fingers down together, moves each from one place to another, and lifts them.
    pub fn touch(&mut self, fingers: &[(Vec2, Vec2)]) {
        self.simulation.advance(PAUSE_BEFORE_PRESS);
        self.queue_fingers(TouchPhase::Started, fingers, 0.0);
        if fingers.iter().any(|(from, to)| from != to) {
            for step in 1..=STEPS {
                self.simulation.advance(STEP_TIME);
                self.queue_fingers(TouchPhase::Moved, fingers, f32::from(step) / f32::from(STEPS));
                self.frames(1);
            }
        }
        self.queue_fingers(TouchPhase::Ended, fingers, 1.0);
        self.settle();
    }

    pub fn tap(&mut self, position: Vec2) {
        self.touch(&[(position, position)]);
    }

    /// Queues a message for each finger. `progress` is the share of its way that it has gone.
    fn queue_fingers(&mut self, phase: TouchPhase, fingers: &[(Vec2, Vec2)], progress: f32) {
        for (id, (from, to)) in (0..).zip(fingers) {
            let position = from.lerp(*to, progress) / self.window().scale_factor();
            self.queue(TouchInput { phase, position, window: self.window, force: None, id });
        }
    }
}
