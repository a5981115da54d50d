//! Remembers where buttons have just been, so that a press meant for one does not land on another
//! that has taken its place.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;

use crate::platform::time::Now;
use crate::ui::tree::{Drawn, MeasureSystems};
use crate::ui::{Layout, Scrolls};

/// A person needs about this long to see that a button has changed, and to hold their hand back.
pub(super) const REACTION_TIME: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClickableControls>()
        .init_resource::<Displaced>()
        .add_systems(PostUpdate, track_controls.after(MeasureSystems));
}

/// The ids of the controls that can be clicked in this frame, from the back to the front.
#[derive(Resource, Default)]
pub struct ClickableControls(pub Vec<String>);

/// The places that controls have left lately, the oldest first.
#[derive(Resource, Default)]
pub(super) struct Displaced(Vec<FormerPlace>);

/// Where a control was, until it moved or went away.
struct FormerPlace {
    id: String,
    place: Drawn,
    left_at: Duration,
}

impl FormerPlace {
    fn is_recent(&self, now: &Now) -> bool {
        now.since(self.left_at) < REACTION_TIME
    }
}

impl Displaced {
    /// Says whether another control was at this position a moment ago, and this one was not.
    pub fn has_replaced_another(&self, id: &str, position: Vec2, now: &Now) -> bool {
        // The oldest place is the one that the player was looking at.
        self.0
            .iter()
            .find(|former| former.is_recent(now) && former.place.contains(position))
            .is_some_and(|former| former.id != id)
    }
}

/// Notices when any list scrolls.
#[derive(Default)]
struct ScrollWatch {
    offsets: HashMap<&'static str, f32>,
    last_scroll: Option<Duration>,
}

impl ScrollWatch {
    fn has_just_scrolled(&mut self, scrolls: &Scrolls, now: &Now) -> bool {
        for (list, offset) in scrolls.offsets() {
            let before = self.offsets.insert(list, offset);
            if before.is_some_and(|before| before != offset) {
                self.last_scroll = Some(now.elapsed);
            }
        }
        self.last_scroll == Some(now.elapsed)
    }
}

/// Records the old place of each control that has moved or gone since the last frame.
fn track_controls(
    mut places: Local<HashMap<String, Drawn>>,
    mut scroll_watch: Local<ScrollWatch>,
    mut clickable: ResMut<ClickableControls>,
    mut displaced: ResMut<Displaced>,
    layout: Res<Layout>,
    scrolls: Res<Scrolls>,
    now: Res<Now>,
) {
    let old_places = std::mem::take(&mut *places);
    for id in clickable.0.drain(..) {
        if let Some(&place) = layout.0.get(&id) {
            places.insert(id, place);
        }
    }
    displaced.0.retain(|former| former.is_recent(&now));
    // A player who scrolls has moved the buttons themselves, and follows them.
    if scroll_watch.has_just_scrolled(&scrolls, &now) {
        return;
    }
    for (id, place) in old_places {
        if places.get(&id) != Some(&place) {
            displaced.0.push(FormerPlace { id, place, left_at: now.elapsed });
        }
    }
}
