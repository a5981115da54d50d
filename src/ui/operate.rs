//! Hands the mouse, the keys and a screen reader's requests to the controls on the screen.

use accesskit::{Action, ActionData, ActionRequest};
use bevy::prelude::*;

use super::control::{Control, Kind, Shortcut};
use super::displaced::Displaced;
use super::intent::Intent;
use super::keys::{KeyPress, Keymap};
use super::navigation::BoardInView;
use super::pending::{Click, Input, PendingInput, Pointer};
use super::scroll::Scroll;
use super::viewport::Viewport;
use super::{El, Layout, Scrolls, UseField};
use crate::platform::time::Now;
use crate::settings::Settings;

/// The control that Enter presses. Only keys give the focus, so a click leaves nothing armed.
#[derive(Resource, Default)]
pub struct Focus(pub Option<String>);

/// The controls that this step's input can reach, from the back to the front.
#[derive(Resource, Default)]
pub struct Controls(Vec<Control>);

impl Controls {
    /// The innermost first, each with its rows to a notch of the wheel.
    pub(super) fn lists_at(
        &self,
        layout: &Layout,
        at: Option<Vec2>,
    ) -> impl Iterator<Item = (&'static str, f32)> {
        self.0.iter().rev().filter_map(move |control| match control.kind {
            Kind::List(id, rows) if layout.is_at(id, at) => Some((id, rows)),
            _ => None,
        })
    }
}

/// Whether the input could be for a control. Only then is the screen built, to list them.
pub fn needs_controls(
    pending: Res<PendingInput>,
    pointer: Res<Pointer>,
    layout: Res<Layout>,
) -> bool {
    match pending.0 {
        Some(Input::Key(_) | Input::ScreenReader(..)) => true,
        Some(Input::Pressed(..) | Input::Released(_) | Input::Wheel(_)) => {
            layout.0.keys().any(|id| layout.is_at(id, pointer.position))
        }
        _ => false,
    }
}

pub fn list_controls(In(screen): In<El>, mut controls: ResMut<Controls>) {
    controls.0 = screen.controls().into_iter().cloned().collect();
}

#[derive(Default)]
pub(super) struct Clicks {
    /// The control that the button went down on.
    held: Option<Control>,
    /// The last click, and the control that it went to.
    last: Option<(Click, String)>,
}

pub(super) fn use_pointer(
    mut clicks: Local<Clicks>,
    (mut pending, mut focus, controls): (ResMut<PendingInput>, ResMut<Focus>, Res<Controls>),
    (pointer, layout, viewport, now): (Res<Pointer>, Res<Layout>, Res<Viewport>, Res<Now>),
    (scrolls, displaced): (Res<Scrolls>, Res<Displaced>),
    mut commands: Commands,
) {
    let at = pointer.position;
    let click = Click(at.unwrap_or_default() / viewport.unit, now.elapsed);
    let mut under = controls.0.iter().rev().filter(|control| layout.is_at(&control.id, at));
    let drag = |held: &Control| {
        let (slider, rect) = held.slider().zip(layout.rect(&held.id))?;
        let fraction = (at? - rect.min) / rect.size().max(Vec2::ONE);
        Some(slider.set((slider.value_at)(fraction.clamp(Vec2::ZERO, Vec2::ONE))))
    };
    let intent = match (&pending.0, &clicks.held) {
        (Some(Input::Pressed(MouseButton::Left, _)), _) => {
            let target = under.find(|control| control.is_clickable());
            // The second half of a double click must not land on whatever the first half uncovered.
            let is_second_half = clicks.last.as_ref().is_some_and(|(last, id)| {
                click.doubles(*last) && target.is_none_or(|target| target.id != *id)
            });
            let is_too_new = target
                .zip(at)
                .is_some_and(|(target, at)| displaced.is_newcomer(&target.id, at, &now));
            let is_stray = is_second_half || is_too_new;
            (focus.0, clicks.held) = (None, target.filter(|_| !is_stray).cloned());
            if target.is_none() && !is_stray {
                return;
            }
            // A finger may yet go on to scroll, so nothing happens until it is lifted.
            let is_field = |held: &mut Control| matches!(held.kind, Kind::Field(_));
            match clicks.held.take_if(|held| is_field(held) && !pointer.is_finger) {
                _ if pointer.is_finger => None,
                Some(Control { kind: Kind::Field(field), .. }) => {
                    Some(UseField::Press(field, click).into())
                }
                _ => clicks.held.as_ref().and_then(drag),
            }
        }
        (Some(Input::Moved), Some(held)) => drag(held),
        (Some(Input::Cancelled), _) => return clicks.held = None,
        (Some(Input::Released(MouseButton::Left)), Some(held)) => {
            let slid = drag(held).filter(|_| pointer.is_finger);
            // The screen may have changed while the button was down.
            let same = under.find(|control| control.id == held.id && control.press.is_some());
            clicks.last = same.map(|control| (click, control.id.clone()));
            clicks.held = None;
            same.and_then(|control| control.press.clone()).or(slid)
        }
        (Some(Input::Wheel(notches)), _) => {
            let lists: Vec<_> = controls.lists_at(&layout, at).collect();
            let movable = lists.iter().find(|(id, _)| scrolls.can_move(id, -notches));
            let Some(&(id, rows)) = movable.or(lists.first()) else { return };
            Some(Scroll::By(id, -notches * rows).into())
        }
        _ => return,
    };
    pending.0 = None;
    intent.unwrap_or_default().send(&mut commands);
}

pub(super) fn use_keys(
    (mut pending, mut focus, mut controls): (ResMut<PendingInput>, ResMut<Focus>, ResMut<Controls>),
    (settings, layout, in_view): (Res<Settings>, Res<Layout>, BoardInView),
    mut commands: Commands,
) {
    let controls = std::mem::take(&mut controls.0);
    let stops: Vec<&Control> = controls.iter().filter(|control| control.is_focusable).collect();
    let find = |id: &String| controls.iter().find(|control| control.id == *id);
    let intent = match &pending.0 {
        Some(Input::ScreenReader(id, request)) if request.action == Action::Focus => {
            return focus.0 = Some(id.clone());
        }
        Some(Input::ScreenReader(id, request)) => {
            find(id).and_then(|control| serve(control, request))
        }
        Some(Input::Key(press)) => {
            let focused = focus.0.as_ref().and_then(find).filter(|control| control.is_focusable);
            let own = focused.and_then(|control| on_focused(control, press, in_view.shows_board()));
            own.or_else(|| by_shortcut(&controls, press, &settings.keys)).or_else(|| {
                let next = next_focus(&stops, focused, press, &layout)?;
                focus.0 = Some(next.id.clone());
                // After Tab, typing goes into a field at once.
                let opens = press.code == KeyCode::Tab && matches!(next.kind, Kind::Field(_));
                next.press.clone().filter(|_| opens)
            })
        }
        _ => return,
    };
    pending.0 = None;
    intent.unwrap_or_default().send(&mut commands);
}

/// What a screen reader's request means for a control.
fn serve(control: &Control, request: &ActionRequest) -> Option<Intent> {
    match (request.action, &request.data, &control.kind) {
        (Action::Click, ..) => control.press.clone(),
        (Action::Increment, ..) => control.step(1.0),
        (Action::Decrement, ..) => control.step(-1.0),
        (Action::SetValue, Some(ActionData::NumericValue(value)), Kind::Slider(slider)) => {
            value.is_finite().then(|| slider.set(*value as f32))
        }
        (Action::SetValue, Some(ActionData::Value(text)), Kind::Field(field)) => {
            Some(field.enter(text))
        }
        _ => None,
    }
}

fn on_focused(control: &Control, press: &KeyPress, shows_board: bool) -> Option<Intent> {
    let is_chosen = matches!(control.kind, Kind::Choice(true));
    match press.code {
        KeyCode::Enter if !is_chosen && !press.is_repeat => control.press.clone(),
        // Space places stones, so on the board it never presses a button.
        KeyCode::Space if !shows_board && !press.is_repeat => control.press.clone(),
        KeyCode::ArrowLeft => control.step(-1.0),
        KeyCode::ArrowRight => control.step(1.0),
        _ => None,
    }
}

fn by_shortcut(controls: &[Control], press: &KeyPress, keys: &Keymap) -> Option<Intent> {
    let bound = keys.shortcut(press);
    let matches = |shortcut: &Shortcut| match *shortcut {
        Shortcut::Bound(action) => bound == Some(action) && (!press.is_repeat || action.repeats()),
        Shortcut::Key(code) => {
            let repeats = !matches!(code, KeyCode::Enter | KeyCode::Escape);
            code == press.code && press.is_plain() && (!press.is_repeat || repeats)
        }
        Shortcut::Command(code) => {
            code == press.by_symbol() && press.modifiers.command && !press.is_repeat
        }
    };
    controls.iter().rev().find(|control| control.shortcuts.iter().any(matches))?.press.clone()
}

/// Tab goes in reading order, and an arrow to the nearest control that way.
fn next_focus<'a>(
    stops: &[&'a Control],
    focused: Option<&Control>,
    press: &KeyPress,
    layout: &Layout,
) -> Option<&'a Control> {
    let way = match press.code {
        KeyCode::Tab if press.is_plain() && !stops.is_empty() => {
            let at = stops.iter().position(|stop| focused.is_some_and(|f| f.id == stop.id));
            let index = match press.modifiers.shift {
                true => at.unwrap_or(0) + stops.len() - 1,
                false => at.map_or(0, |at| at + 1),
            };
            return Some(stops[index % stops.len()]);
        }
        KeyCode::ArrowUp => Vec2::NEG_Y,
        KeyCode::ArrowDown => Vec2::Y,
        KeyCode::ArrowLeft => Vec2::NEG_X,
        KeyCode::ArrowRight => Vec2::X,
        _ => return None,
    };
    let Some(from) = focused.and_then(|focused| layout.rect(&focused.id)) else {
        return stops.first().copied();
    };
    let distance = |stop: &Control| {
        let to = layout.rect(&stop.id)?;
        let offset = to.center() - from.center();
        let gap = offset.abs() - to.half_size() - from.half_size();
        let (ahead, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()).max(0.0));
        let drift = offset.dot(way.perp()).abs();
        // Left and right keep to their row; up and down take the next row, wherever it lies.
        let aside_cost = if way.y == 0.0 { 10.0 } else { 0.1 };
        (offset.dot(way) > 0.0 && ahead > -1.0).then_some(ahead + aside_cost * aside + 0.02 * drift)
    };
    let ranked = stops.iter().filter_map(|&stop| Some((distance(stop)?, stop)));
    ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, stop)| stop)
}
