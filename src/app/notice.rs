//! What the player is told: a note that fades, or an alert that waits to be read.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::schedule::FrameSystems;
use super::time::{Now, Waker};

const NOTE_TIME: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(dismiss_alert)
        .add_systems(Update, fade_note.in_set(FrameSystems::Prepare));
}

#[derive(Event, Clone)]
pub struct DismissAlert;

#[derive(Resource, Default)]
pub struct Notices {
    note: Option<String>,
    note_since: Option<Duration>,
    pub alerts: VecDeque<String>,
}

impl Notices {
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    pub fn tell(&mut self, text: String) {
        (self.note, self.note_since) = (Some(text), None);
    }

    pub fn clear_note(&mut self) {
        self.note = None;
    }

    pub fn alert(&mut self, text: String) {
        if !self.alerts.contains(&text) {
            self.alerts.push_back(text);
        }
    }
}

fn dismiss_alert(_: On<DismissAlert>, mut notices: ResMut<Notices>) {
    notices.alerts.pop_front();
}

fn fade_note(mut notices: ResMut<Notices>, now: Res<Now>, waker: Res<Waker>) {
    if notices.note.is_some() {
        let since = *notices.note_since.get_or_insert(now.elapsed);
        match NOTE_TIME.checked_sub(now.since(since)).filter(|left| !left.is_zero()) {
            Some(left) => waker.after(left),
            None => notices.clear_note(),
        }
    }
}
