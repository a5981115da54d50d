//! Scrolling by dragging a list, which glides on when it is let go.

use std::time::Duration;

use bevy::prelude::*;

use super::Scrolls;
use crate::platform::time::{Now, Waker};
use crate::schedule::{FrameSystems, Step};
use crate::settings::Settings;
use crate::ui::controls::{ControlSystems, Controls, ListControl, PointerOnScreen};
use crate::ui::navigation::Navigated;
use crate::ui::pending::{Input, PendingInput};

/// A glide loses most of its speed in this many seconds.
const GLIDE_TIME: f32 = 0.35;
/// A glide ends below this many layout pixels a second.
const MIN_SPEED: f32 = 60.0;
/// A swipe's speed is measured over its last stretch of about this long.
const SPEED_WINDOW: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gliding>()
        .add_observer(stop_glide)
        .add_systems(Step, follow_swipe.in_set(ControlSystems::Swipe))
        .add_systems(Update, advance_glide.in_set(FrameSystems::Prepare));
}

/// A press that may become a scroll, or has. Its positions are in layout pixels.
struct Swipe {
    /// The lists under the press, the innermost first.
    lists: Vec<ListControl>,
    /// The list that is moved, once the drag is seen to be a scroll.
    scrolled: Option<&'static str>,
    start: Vec2,
    /// The pointer's latest heights.
    trail: Vec<Sample>,
}

/// The pointer's height at one moment.
struct Sample {
    time: Duration,
    y: f32,
}

impl Swipe {
    /// Adds the pointer's new height to the trail, and returns how far up it has moved.
    fn move_to(&mut self, y: f32, now: &Now) -> f32 {
        let distance = self.trail.last().map_or(0.0, |last| last.y - y);
        self.trail.retain(|sample| now.since(sample.time) <= SPEED_WINDOW);
        self.trail.push(Sample { time: now.elapsed, y });
        distance
    }

    /// Returns the upward speed with which the pointer has reached this height.
    fn speed(&self, y: f32, now: &Now) -> Option<f32> {
        let first = self.trail.iter().find(|sample| now.since(sample.time) <= SPEED_WINDOW)?;
        let speed = (first.y - y) / now.since(first.time).as_secs_f32();
        speed.is_finite().then_some(speed)
    }
}

/// The list that is gliding, if any is.
#[derive(Resource, Default)]
struct Gliding(Option<Glide>);

/// The motion of a list that has been let go.
struct Glide {
    list: &'static str,
    speed: f32,
    moved_at: Duration,
}

fn stop_glide(_: On<Navigated>, mut gliding: ResMut<Gliding>) {
    gliding.0 = None;
}

/// Turns a vertical drag into a scroll, for a finger or in a narrow form.
fn follow_swipe(
    mut current: Local<Option<Swipe>>,
    mut pending: ResMut<PendingInput>,
    mut scrolls: ResMut<Scrolls>,
    mut gliding: ResMut<Gliding>,
    controls: Res<Controls>,
    settings: Res<Settings>,
    screen: PointerOnScreen,
) {
    let PointerOnScreen { pointer, layout, viewport, now } = &screen;
    let position = screen.position();
    match (&pending.0, &mut *current) {
        (Some(Input::Pressed(MouseButton::Left, _)), _) => {
            // A touch that catches a gliding list presses nothing in it.
            let caught = gliding.0.take().map(|glide| glide.list).filter(|id| screen.is_over(id));
            if caught.is_some() {
                pending.0 = None;
            }
            *current = (pointer.is_finger || viewport.is_narrow()).then(|| Swipe {
                lists: controls.lists_at(layout, pointer.position),
                scrolled: caught,
                start: position,
                trail: vec![Sample { time: now.elapsed, y: position.y }],
            });
        }
        // A text field may have taken the release.
        (Some(Input::Moved), _) if !pointer.is_down => *current = None,
        (Some(Input::Moved), Some(swipe)) if let Some(list) = swipe.scrolled => {
            scrolls.move_by_pixels(list, swipe.move_to(position.y, now));
            pending.0 = None;
        }
        (Some(Input::Moved), Some(swipe)) if !swipe.lists.is_empty() => {
            let pull = swipe.start - position;
            if pull.length() <= pointer.click_tolerance() {
                pending.0 = None;
            } else if pull.y.abs() > pull.x.abs() {
                let mut lists = swipe.lists.iter().map(|list| list.id);
                swipe.scrolled = lists.find(|id| scrolls.can_move(id, pull.y));
                pending.0 = Some(Input::Cancelled);
            } else {
                *current = None;
            }
        }
        (Some(Input::Released(_)), Some(swipe)) if let Some(list) = swipe.scrolled => {
            let speed = swipe.speed(position.y, now).filter(|_| settings.animation);
            gliding.0 = speed.map(|speed| Glide { list, speed, moved_at: now.elapsed });
            pending.0 = None;
            *current = None;
        }
        (Some(Input::Released(_) | Input::Cancelled), _) => *current = None,
        _ => {}
    }
}

/// Moves the gliding list, whose speed decays exponentially.
fn advance_glide(
    mut gliding: ResMut<Gliding>,
    mut scrolls: ResMut<Scrolls>,
    now: Res<Now>,
    waker: Res<Waker>,
) {
    let Some(glide) = &mut gliding.0 else { return };
    if glide.speed.abs() < MIN_SPEED || !scrolls.can_move(glide.list, glide.speed) {
        gliding.0 = None;
        return;
    }
    let decay = (-now.since(glide.moved_at).as_secs_f32() / GLIDE_TIME).exp();
    scrolls.move_by_pixels(glide.list, glide.speed * GLIDE_TIME * (1.0 - decay));
    glide.speed *= decay;
    glide.moved_at = now.elapsed;
    waker.now();
}
