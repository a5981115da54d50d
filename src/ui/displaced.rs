//! Remembers where buttons have just been, so that a press meant for one does not land on another
//! that has taken its place.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;

use super::{Drawn, Layout, Scrolls};
use crate::platform::time::Now;

/// A person needs about this long to see that a button has changed, and to hold their hand back.
const REACTION_TIME: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
pub struct Displaced {
    /// The ids of the controls that can be pressed in this frame.
    pub(super) pressable: Vec<String>,
    /// Where each of them was drawn in the frame before.
    places: HashMap<String, Drawn>,
    /// The places that controls have left lately, each with the control's id and the moment.
    left: Vec<(String, Drawn, Duration)>,
    /// How far each list had been scrolled, and when one of them last moved.
    scrolled: HashMap<&'static str, f32>,
    last_scroll: Option<Duration>,
}

impl Displaced {
    /// Whether another control was at this position a moment ago, and this one was not.
    pub(super) fn is_newcomer(&self, id: &str, position: Vec2, now: &Now) -> bool {
        let mut recent = self.left.iter().filter(|(_, place, when)| {
            now.since(*when) < REACTION_TIME && place.contains(position)
        });
        // The oldest place comes first, and is what the player was looking at.
        recent.next().is_some_and(|(former, ..)| former != id)
    }
}

pub(super) fn follow_controls(
    displaced: ResMut<Displaced>,
    (layout, scrolls, now): (Res<Layout>, Res<Scrolls>, Res<Now>),
) {
    let Displaced { pressable, places, left, scrolled, last_scroll } = displaced.into_inner();
    for (&list, rows) in &scrolls.0 {
        if scrolled.insert(list, rows.first).is_some_and(|before| before != rows.first) {
            *last_scroll = Some(now.elapsed);
        }
    }
    let drawn = pressable.drain(..).filter_map(|id| layout.0.get(&id).map(|&place| (id, place)));
    let before = std::mem::replace(places, drawn.collect());
    left.retain(|(.., when)| now.since(*when) < REACTION_TIME);
    // A player who scrolls has moved the buttons themselves, and follows them.
    if *last_scroll == Some(now.elapsed) {
        return;
    }
    for (id, place) in before {
        if places.get(&id) != Some(&place) {
            left.push((id, place, now.elapsed));
        }
    }
}
