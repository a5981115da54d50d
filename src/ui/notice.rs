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

/// Closes the alert that is shown.
#[derive(Event, Clone)]
pub struct DismissAlert;

/// A message in a dialog, which waits to be read or answered.
#[derive(Clone)]
pub struct Alert {
    pub text: String,
    /// The buttons' message ids and intents. Enter gives the first answer, and Esc the last.
    /// An alert with no answers has an OK button.
    pub answers: Vec<(&'static str, Intent)>,
}

/// The current note, and the alerts that are waiting. The first alert is the one shown.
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

    /// Shows a note, in place of any other.
    pub fn show_note(&mut self, text: String) {
        self.note = Some(text);
        self.note_since = None;
    }

    pub fn clear_note(&mut self) {
        self.note = None;
    }

    /// Queues an alert, unless one with the same text is waiting.
    pub fn alert(&mut self, text: String) {
        if self.alerts.iter().all(|alert| alert.text != text) {
            self.alerts.push_back(Alert { text, answers: Vec::new() });
        }
    }

    /// Asks a question, ahead of whatever else is waiting.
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

/// Clears the note when its time is up, and wakes the window for that moment.
fn fade_note(mut notices: ResMut<Notices>, now: Res<Now>, waker: Res<Waker>) {
    if notices.note.is_none() {
        return;
    }
    let since = *notices.note_since.get_or_insert(now.elapsed);
    let time_left = NOTE_TIME.saturating_sub(now.since(since));
    if time_left.is_zero() {
        notices.clear_note();
    } else {
        waker.after(time_left);
    }
}
