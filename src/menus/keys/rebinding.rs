//! Giving an action another key.

use bevy::prelude::*;

use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::keys::{BindError, KeyAction};
use crate::ui::navigation::{Navigated, Screen};
use crate::ui::pending::{Input, PendingInput};

pub(super) fn plugin(app: &mut App) {
    let capture = capture_key.run_if(in_state(Screen::Keys));
    app.init_resource::<Rebinding>()
        .add_observer(wait_for_key)
        .add_observer(stop_waiting)
        .add_systems(Step, capture.in_set(StepSystems::Rebinding));
}

/// Asks for the next key that is pressed to be bound to this action.
#[derive(Event, Clone, Copy)]
pub(super) struct Rebind(pub KeyAction);

/// The action that waits for a key, and why the last key was refused.
#[derive(Resource, Default)]
pub(super) struct Rebinding {
    pub action: Option<KeyAction>,
    pub refusal: Option<BindError>,
}

fn wait_for_key(rebind: On<Rebind>, mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding { action: Some(rebind.0), refusal: None };
}

/// Gives up waiting when the screen is left, or when something opens over it.
fn stop_waiting(_: On<Navigated>, mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding::default();
}

/// Binds the next key to the action that waits for one. Esc or a click cancels the wait.
fn capture_key(
    mut pending: ResMut<PendingInput>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
) {
    let Some(action) = rebinding.action else { return };
    // A click is left for the control that it is on.
    if matches!(pending.0, Some(Input::Pressed(..))) {
        *rebinding = Rebinding::default();
        return;
    }
    // A key is taken, so that nothing else acts on it.
    let key = pending.0.take_if(|input| matches!(input, Input::Key(_)));
    let Some(Input::Key(press)) = key else { return };
    if press.is_repeat {
        return;
    }
    if press.code == KeyCode::Escape {
        *rebinding = Rebinding::default();
        return;
    }
    match settings.keys.bind(action, &press) {
        Ok(()) => *rebinding = Rebinding::default(),
        Err(refusal) => rebinding.refusal = Some(refusal),
    }
}
