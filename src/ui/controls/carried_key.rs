//! Keeps a key from carrying over to the screen that it has just opened.
//!
//! N leaves a finished game, and on the start screen it quits. A quick second press was meant for
//! the screen that has gone.

use std::time::Duration;

use bevy::prelude::*;

use super::displaced::REACTION_TIME;
use crate::platform::time::Now;
use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::Navigated;
use crate::ui::pending::{Input, PendingInput};

pub(super) fn plugin(app: &mut App) {
    let drop_carried_key =
        drop_carried_key.after(StepSystems::Files).before(StepSystems::Rebinding);
    app.init_resource::<LastKey>()
        .add_observer(note_navigation)
        .add_systems(Step, drop_carried_key);
}

/// The last key that was pressed, unless there has been a click since.
#[derive(Resource, Default)]
struct LastKey {
    code: Option<KeyCode>,
    time: Duration,
    /// Whether the screen, or what lies over it, has changed since.
    has_navigated: bool,
}

fn note_navigation(_: On<Navigated>, mut last: ResMut<LastKey>) {
    last.has_navigated = true;
}

fn drop_carried_key(mut pending: ResMut<PendingInput>, mut last: ResMut<LastKey>, now: Res<Now>) {
    let code = match &pending.0 {
        Some(Input::Key(press)) => Some(press.code),
        Some(Input::Pressed(..)) => None,
        _ => return,
    };
    // These keys only ever lead back, and are pressed several times on purpose.
    let can_carry = !matches!(code, None | Some(KeyCode::Escape | KeyCode::BrowserBack));
    let is_carried = can_carry
        && last.has_navigated
        && last.code == code
        && now.since(last.time) < REACTION_TIME;
    *last = LastKey { code, time: now.elapsed, has_navigated: is_carried };
    if is_carried {
        pending.0 = None;
    }
}
