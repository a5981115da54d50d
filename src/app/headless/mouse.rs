//! Moving, clicking and scrolling with the mouse. Positions are in physical pixels.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use wuzi_rules::Point;

use super::Headless;
use crate::ui::Layout;

/// So much time passes before a click or a touch, so that two of them are not a double click.
pub(super) const PAUSE_BEFORE_PRESS: Duration = Duration::from_millis(450);
/// [`Headless::reach`] turns the wheel at most this often.
const MOST_SCROLLS: usize = 4;
/// This many lines of the wheel move a page by about its own height.
const LINES_PER_PAGE: f32 = 3.0;

impl Headless {
    /// Scrolls to the element with this id if it is out of view, and clicks it.
    #[track_caller]
    pub fn click(&mut self, id: &str) {
        let center = self.reach(id);
        self.drag(center, center);
    }

    /// Clicks where a point's cell is drawn.
    pub fn click_point(&mut self, point: Point) {
        let position = self.drawn_at(point);
        self.drag(position, position);
    }

    /// Presses the left button in one place, and releases it in another.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.simulation.advance(PAUSE_BEFORE_PRESS);
        self.queue_pointer(from);
        self.queue_button(ButtonState::Pressed);
        self.queue_pointer(to);
        self.queue_button(ButtonState::Released);
        self.settle();
    }

    /// Turns the wheel up by some lines, or down if they are negative.
    pub fn wheel(&mut self, position: Vec2, lines: f32) {
        self.queue_pointer(position);
        self.queue(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: lines,
            window: self.window,
            phase: TouchPhase::Moved,
        });
        self.settle();
    }

    /// Returns whether all of an element can be seen without scrolling.
    pub fn is_in_view(&self, id: &str) -> bool {
        let Some(drawn) = self.resource::<Layout>().0.get(id) else { return false };
        let window = Rect::from_corners(Vec2::ZERO, self.window().physical_size().as_vec2());
        let room = drawn.clip.map_or(window, |clip| clip.intersect(window)).inflate(0.5);
        room.contains(drawn.rect.min) && room.contains(drawn.rect.max)
    }

    /// Turns the wheel until an element of a page or a dialog is in view, and returns its centre.
    #[track_caller]
    pub fn reach(&mut self, id: &str) -> Vec2 {
        let Some(rect) = self.rect(id) else { panic!("no {id} among: {}", self.text()) };
        let mut center = rect.center();
        for _ in 0..MOST_SCROLLS {
            // A row of a list is gone if the wheel has moved that list, and not the page.
            let Some(&drawn) = self.resource::<Layout>().0.get(id) else { break };
            center = drawn.rect.center();
            if drawn.clip.is_none_or(|clip| clip.contains(center)) {
                break;
            }
            let Some(page) = self.rect("sheet").or(self.rect("page")) else { break };
            let lines = LINES_PER_PAGE * (page.center().y - center.y) / page.height();
            self.wheel(page.min + 0.5, lines);
        }
        center
    }

    /// Queues a move of the pointer.
    pub fn queue_pointer(&mut self, position: Vec2) {
        let position = position / self.window().scale_factor();
        self.queue(CursorMoved { window: self.window, position, delta: None });
    }

    /// Queues a press or a release of the left button.
    pub fn queue_button(&mut self, state: ButtonState) {
        self.queue(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }
}
