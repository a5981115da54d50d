//! What the player is told: a note that fades, or an alert that waits to be read or answered.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::intent::Intent;
use crate::platform::time::{Now, Waker};
use crate::schedule::FrameSystems;

const NOTE_TIME: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(dismiss_alert)
        .add_systems(Update, fade_note.in_set(FrameSystems::Prepare));
}

#[derive(Event, Clone)]
pub struct DismissAlert;

#[derive(Clone)]
pub struct Alert {
    pub text: String,
    /// Each with its message. Enter gives the first, and Esc the last. With none, it has only OK.
    pub answers: Vec<(&'static str, Intent)>,
}

#[derive(Resource, Default)]
pub struct Notices {
    note: Option<String>,
    note_since: Option<Duration>,
    pub alerts: VecDeque<Alert>,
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
        if self.alerts.iter().all(|alert| alert.text != text) {
            self.alerts.push_back(Alert { text, answers: Vec::new() });
        }
    }

    /// A question comes before whatever else is waiting.
    pub fn ask(&mut self, text: String, answers: impl Into<Vec<(&'static str, Intent)>>) {
        self.alerts.push_front(Alert { text, answers: answers.into() });
    }

    pub fn has_question(&self) -> bool {
        self.alerts.iter().any(|alert| !alert.answers.is_empty())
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
