//! Giving an action another key.

use bevy::prelude::*;

use crate::settings::Settings;
use crate::ui::keys::{BindError, KeyAction};
use crate::ui::navigation::Navigated;
use crate::ui::pending::{Input, PendingInput};

/// The next key is for this action.
#[derive(Event, Clone, Copy)]
pub struct Rebind(pub KeyAction);

/// The action that waits for a key, and why the last key was refused.
#[derive(Resource, Default)]
pub struct Rebinding {
    pub action: Option<KeyAction>,
    pub refusal: Option<BindError>,
}

pub fn wait_for_key(rebind: On<Rebind>, mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding { action: Some(rebind.0), refusal: None };
}

pub fn stop_waiting(_: On<Navigated>, mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding::default();
}

/// While an action waits, the next key is for it and for nothing else.
pub fn capture_key(
    mut pending: ResMut<PendingInput>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
) {
    let Some(action) = rebinding.action else { return };
    match pending.0.take_if(|input| matches!(input, Input::Key(_))) {
        Some(Input::Key(press)) if press.is_repeat => {}
        Some(Input::Key(press)) if press.code != KeyCode::Escape => {
            rebinding.refusal = settings.keys.bind(action, &press).err();
            rebinding.action = rebinding.refusal.map(|_| action);
        }
        Some(_) => *rebinding = Rebinding::default(),
        None if matches!(pending.0, Some(Input::Pressed(..))) => *rebinding = Rebinding::default(),
        None => {}
    }
}
