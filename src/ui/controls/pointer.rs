//! Hands clicks, touches, drags and the wheel to the controls.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::displaced::Displaced;
use super::{Control, ControlKind, ControlSystems, Controls, Focus};
use crate::platform::time::Now;
use crate::schedule::Step;
use crate::ui::intent::Intent;
use crate::ui::pending::{Click, Input, PendingInput, Pointer};
use crate::ui::scroll::Scroll;
use crate::ui::viewport::Viewport;
use crate::ui::{Layout, Scrolls, UseField};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, (handle_clicks, handle_wheel).chain().in_set(ControlSystems::Pointer));
}

/// The pointer, with what it takes to say where on the screen it is, and when.
#[derive(SystemParam)]
pub struct PointerOnScreen<'w> {
    pub pointer: Res<'w, Pointer>,
    pub layout: Res<'w, Layout>,
    pub viewport: Res<'w, Viewport>,
    pub now: Res<'w, Now>,
}

impl PointerOnScreen<'_> {
    /// Returns the pointer's position in layout pixels.
    pub fn position(&self) -> Vec2 {
        self.pointer.position.unwrap_or_default() / self.viewport.unit
    }

    /// Returns a click at the pointer's position, at this moment.
    pub fn click(&self) -> Click {
        Click { position: self.position(), time: self.now.elapsed }
    }

    /// Says whether the pointer is over a named element.
    pub fn is_over(&self, name: &str) -> bool {
        self.layout.is_at(name, self.pointer.position)
    }

    /// Returns the intent that moves a slider to the pointer, or `None` for any other control.
    fn drag(&self, control: &Control) -> Option<Intent> {
        let slider = control.slider()?;
        let rect = self.layout.rect(&control.id)?;
        let fraction = (self.pointer.position? - rect.min) / rect.size().max(Vec2::ONE);
        let value = (slider.value_at)(fraction.clamp(Vec2::ZERO, Vec2::ONE));
        Some(slider.move_to(value))
    }
}

/// What is remembered from one of the pointer's events to the next.
#[derive(Default)]
struct ClickState {
    /// The control that the button went down on.
    held: Option<Control>,
    /// The last click, and the id of the control that it pressed.
    last: Option<(Click, String)>,
}

impl ClickState {
    /// Says whether a click ends a double click whose first half pressed some other control.
    fn is_stray_double(&self, click: Click, target: Option<&Control>) -> bool {
        self.last.as_ref().is_some_and(|(last, id)| {
            click.is_double_of(*last) && target.is_none_or(|target| target.id != *id)
        })
    }

    /// Takes hold of a control. The mouse opens a field, or moves a slider, at once.
    fn press(&mut self, control: &Control, screen: &PointerOnScreen) -> Option<Intent> {
        // A finger may yet go on to scroll, so nothing happens until it is lifted.
        if screen.pointer.is_finger {
            self.held = Some(control.clone());
            return None;
        }
        if let ControlKind::Field(field) = &control.kind {
            return Some(UseField::Press(field.clone(), screen.click()).into());
        }
        self.held = Some(control.clone());
        screen.drag(control)
    }

    /// Lets go of the held control, which is pressed if the pointer is still on it.
    fn release(&mut self, controls: &Controls, screen: &PointerOnScreen) -> Option<Intent> {
        let held = self.held.take()?;
        // The screen may have changed while the button was down, so the control is looked up again.
        let clicked = controls
            .at(&screen.layout, screen.pointer.position)
            .find(|control| control.id == held.id && control.on_press.is_some());
        self.last = clicked.map(|control| (screen.click(), control.id.clone()));
        match clicked {
            Some(control) => control.on_press.clone(),
            None if screen.pointer.is_finger => screen.drag(&held),
            None => None,
        }
    }
}

/// Presses a control when the button goes down and comes up on it, and drags sliders.
fn handle_clicks(
    mut state: Local<ClickState>,
    mut pending: ResMut<PendingInput>,
    mut focus: ResMut<Focus>,
    controls: Res<Controls>,
    displaced: Res<Displaced>,
    screen: PointerOnScreen,
    mut commands: Commands,
) {
    let position = screen.pointer.position;
    let intent = match (&pending.0, &state.held) {
        (Some(Input::Pressed(MouseButton::Left, _)), _) => {
            focus.0 = None;
            state.held = None;
            let target = controls.at(&screen.layout, position).find(|under| under.is_clickable());
            let has_just_appeared = target.zip(position).is_some_and(|(target, position)| {
                displaced.has_replaced_another(&target.id, position, &screen.now)
            });
            if has_just_appeared || state.is_stray_double(screen.click(), target) {
                // The press was meant for something that has gone, so it is swallowed.
                None
            } else if let Some(target) = target {
                state.press(target, &screen)
            } else {
                return;
            }
        }
        (Some(Input::Moved), Some(held)) => screen.drag(held),
        (Some(Input::Released(MouseButton::Left)), Some(_)) => state.release(&controls, &screen),
        (Some(Input::Cancelled), _) => {
            state.held = None;
            return;
        }
        _ => return,
    };
    pending.0 = None;
    if let Some(intent) = intent {
        intent.send(&mut commands);
    }
}

/// Scrolls the innermost list under the pointer that can move the way that the wheel turns.
fn handle_wheel(
    mut pending: ResMut<PendingInput>,
    controls: Res<Controls>,
    scrolls: Res<Scrolls>,
    screen: PointerOnScreen,
    mut commands: Commands,
) {
    let Some(Input::Wheel(notches)) = pending.0 else { return };
    let lists = controls.lists_at(&screen.layout, screen.pointer.position);
    let movable = lists.iter().find(|list| scrolls.can_move(list.id, -notches));
    if let Some(list) = movable.or(lists.first()) {
        pending.0 = None;
        commands.trigger(Scroll::By(list.id, -notches * list.rows_per_notch));
    }
}
