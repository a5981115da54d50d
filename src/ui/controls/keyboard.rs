//! Hands keys and a screen reader's requests to the controls.

use accesskit::{Action, ActionData, ActionRequest};
use bevy::prelude::*;

use super::focus::next_focus;
use super::{Control, ControlKind, ControlSystems, Controls, Focus, Shortcut};
use crate::schedule::Step;
use crate::settings::Settings;
use crate::ui::Layout;
use crate::ui::intent::Intent;
use crate::ui::keys::{KeyPress, Keymap};
use crate::ui::navigation::BoardInView;
use crate::ui::pending::{Input, PendingInput};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, handle_keys.in_set(ControlSystems::Keyboard));
}

/// Offers a key to the focused control and then to the shortcuts, or else moves the focus with it.
fn handle_keys(
    mut pending: ResMut<PendingInput>,
    mut focus: ResMut<Focus>,
    mut controls: ResMut<Controls>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    in_view: BoardInView,
    mut commands: Commands,
) {
    // This is the step's last use of the controls, and the next step must not find them.
    let controls = std::mem::take(&mut controls.0);
    let find = |id: &String| controls.iter().find(|control| control.id == *id);
    let intent = match &pending.0 {
        Some(Input::ScreenReader(id, request)) if request.action == Action::Focus => {
            focus.0 = Some(id.clone());
            return;
        }
        Some(Input::ScreenReader(id, request)) => {
            find(id).and_then(|control| request_intent(control, request))
        }
        Some(Input::Key(press)) => {
            let focused = focus.0.as_ref().and_then(find).filter(|control| control.is_focusable);
            let mut intent = focused
                .and_then(|control| focused_intent(control, press, in_view.shows_board()))
                .or_else(|| shortcut_intent(&controls, press, &settings.keys));
            if intent.is_none()
                && let Some(next) = next_focus(&controls, focused, press, &layout)
            {
                focus.0 = Some(next.id.clone());
                // Tab opens a field, so that typing goes into it at once.
                if press.code == KeyCode::Tab && matches!(next.kind, ControlKind::Field(_)) {
                    intent = next.on_press.clone();
                }
            }
            intent
        }
        _ => return,
    };
    pending.0 = None;
    if let Some(intent) = intent {
        intent.send(&mut commands);
    }
}

/// Returns what a screen reader's request means for a control.
fn request_intent(control: &Control, request: &ActionRequest) -> Option<Intent> {
    match (request.action, &request.data, &control.kind) {
        (Action::Click, ..) => control.on_press.clone(),
        (Action::Increment, ..) => control.step(1.0),
        (Action::Decrement, ..) => control.step(-1.0),
        (Action::SetValue, Some(ActionData::NumericValue(value)), ControlKind::Slider(slider)) => {
            value.is_finite().then(|| slider.move_to(*value as f32))
        }
        (Action::SetValue, Some(ActionData::Value(text)), ControlKind::Field(field)) => {
            Some(field.submit_text(text))
        }
        _ => None,
    }
}

/// Returns what a key means for the control that has the focus.
fn focused_intent(control: &Control, press: &KeyPress, shows_board: bool) -> Option<Intent> {
    let is_chosen = matches!(control.kind, ControlKind::Choice { is_chosen: true });
    match press.code {
        KeyCode::Enter if !is_chosen && !press.is_repeat => control.on_press.clone(),
        // Space places stones, so on the board it never presses a button.
        KeyCode::Space if !shows_board && !press.is_repeat => control.on_press.clone(),
        KeyCode::ArrowLeft => control.step(-1.0),
        KeyCode::ArrowRight => control.step(1.0),
        _ => None,
    }
}

/// Returns the intent of the frontmost control that has this key as a shortcut.
fn shortcut_intent(controls: &[Control], press: &KeyPress, keys: &Keymap) -> Option<Intent> {
    let bound = keys.shortcut(press);
    let is_pressed = |shortcut: &Shortcut| match *shortcut {
        Shortcut::Bound(action) => bound == Some(action) && (!press.is_repeat || action.repeats()),
        Shortcut::Key(code) => {
            let repeats = !matches!(code, KeyCode::Enter | KeyCode::Escape);
            code == press.code && press.is_plain() && (!press.is_repeat || repeats)
        }
        Shortcut::Command(code) => {
            code == press.by_symbol() && press.modifiers.command && !press.is_repeat
        }
    };
    let control = controls.iter().rfind(|control| control.shortcuts.iter().any(is_pressed))?;
    control.on_press.clone()
}
