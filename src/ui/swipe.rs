//! Scrolling by dragging a list, which glides on when it is let go.

use std::time::Duration;

use bevy::prelude::*;

use super::operate::Controls;
use super::pending::{Input, PendingInput, Pointer};
use super::viewport::Viewport;
use super::{Layout, Scrolls};
use crate::platform::time::{Now, Waker};
use crate::settings::Settings;

/// A glide loses most of its speed in this time, and ends below so many layout pixels a second.
const GLIDE_TIME: f32 = 0.35;
const LEAST_SPEED: f32 = 60.0;
/// The speed is that of the last stretch of about this long.
const STRETCH: Duration = Duration::from_millis(100);

pub(super) struct Swipe {
    /// The lists under the press, the innermost first.
    lists: Vec<&'static str>,
    /// The one that is moved, once the drag is seen to be a scroll.
    scrolled: Option<&'static str>,
    start: Vec2,
    /// The latest heights of the pointer, in layout pixels.
    trail: Vec<(Duration, f32)>,
}

/// The list that glides, its speed, and when it was last moved.
#[derive(Resource, Default)]
pub(super) struct Glide(Option<(&'static str, f32, Duration)>);

pub(super) fn follow_swipe(
    mut swipe: Local<Option<Swipe>>,
    (mut pending, mut scrolls, mut glide): (ResMut<PendingInput>, ResMut<Scrolls>, ResMut<Glide>),
    (pointer, controls, layout): (Res<Pointer>, Res<Controls>, Res<Layout>),
    (viewport, now, settings): (Res<Viewport>, Res<Now>, Res<Settings>),
) {
    let at = pointer.position.unwrap_or_default() / viewport.unit;
    match (&pending.0, &mut *swipe) {
        (Some(Input::Pressed(MouseButton::Left, _)), _) => {
            let lists = controls.lists_at(&layout, pointer.position).map(|list| list.0).collect();
            // A touch that catches a gliding list presses nothing in it.
            let scrolled =
                glide.0.take().map(|it| it.0).filter(|id| layout.is_at(id, pointer.position));
            pending.0.take_if(|_| scrolled.is_some());
            let new = Swipe { lists, scrolled, start: at, trail: vec![(now.elapsed, at.y)] };
            *swipe = (pointer.is_finger || viewport.is_narrow()).then_some(new);
        }
        // A text field may have taken the release.
        (Some(Input::Moved), _) if !pointer.is_down => *swipe = None,
        (Some(Input::Moved), Some(Swipe { scrolled: Some(id), trail, .. })) => {
            scrolls.by_pixels(id, trail.last().map_or(0.0, |last| last.1 - at.y));
            trail.retain(|&(time, _)| now.since(time) <= STRETCH);
            trail.push((now.elapsed, at.y));
            pending.0 = None;
        }
        (Some(Input::Moved), Some(Swipe { lists, scrolled, start, .. })) if !lists.is_empty() => {
            let way = *start - at;
            if way.length() <= pointer.slip() {
                pending.0 = None;
            } else if way.y.abs() > way.x.abs() {
                *scrolled = lists.iter().copied().find(|id| scrolls.can_move(id, way.y));
                pending.0 = Some(Input::Cancelled);
            } else {
                *swipe = None;
            }
        }
        (Some(Input::Released(_)), Some(Swipe { scrolled: Some(id), trail, .. })) => {
            let first = trail.iter().find(|&&(time, _)| now.since(time) <= STRETCH);
            let speed = first.map(|&(time, y)| (y - at.y) / now.since(time).as_secs_f32());
            let speed = speed.filter(|speed| speed.is_finite() && settings.animation);
            glide.0 = speed.map(|speed| (*id, speed, now.elapsed));
            (pending.0, *swipe) = (None, None);
        }
        (Some(Input::Released(_) | Input::Cancelled), _) => *swipe = None,
        _ => {}
    }
}

pub(super) fn glide(
    (mut glide, mut scrolls): (ResMut<Glide>, ResMut<Scrolls>),
    (now, waker): (Res<Now>, Res<Waker>),
) {
    glide.0.take_if(|(id, speed, _)| speed.abs() < LEAST_SPEED || !scrolls.can_move(id, *speed));
    if let Some((id, speed, moved)) = &mut glide.0 {
        let left = (-now.since(*moved).as_secs_f32() / GLIDE_TIME).exp();
        scrolls.by_pixels(id, *speed * GLIDE_TIME * (1.0 - left));
        (*speed, *moved) = (*speed * left, now.elapsed);
        waker.now();
    }
}
