//! Hands the mouse and the keys to the controls on the screen.

use std::time::Duration;

use bevy::prelude::*;

use super::element::{Control, Handler, Shortcut};
use super::{El, Layout, Ui};
use crate::app::input::keymap::KeyPress;
use crate::app::input::{Input, Pending, Pointer};
use crate::app::screens;
use crate::app::settings::Settings;
use crate::app::time::Now;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// The control that Enter presses. Only keys give the focus, so a click leaves nothing armed.
#[derive(Resource, Default)]
pub struct Focus(pub Option<String>);

/// The control under the pointer.
#[derive(Resource, Default)]
pub struct Hover(pub Option<String>);

#[derive(Default)]
pub struct Clicks {
    /// The control that the button went down on.
    held: Option<Control>,
    /// The last control clicked, with the place and the time.
    last: Option<(String, Vec2, Duration)>,
}

pub fn operate_controls(world: &mut World, mut clicks: Local<Clicks>) {
    let Some(input) = world.resource::<Pending>().0.clone() else { return };
    let at = world.resource::<Pointer>().position;
    let is_taken = match input {
        Input::Key(press) => press_key(world, &press),
        Input::Pressed(MouseButton::Left) => clicks.press(world, at),
        Input::Moved => clicks.drag(world, at),
        Input::Released(MouseButton::Left) => clicks.release(world, at),
        Input::Wheel(notches) if is_over_panel(world, at) => {
            let tree = Ui::build(world);
            let controls = tree.controls();
            let wheel = under(&controls, world.resource(), at).find_map(|c| c.wheel.clone());
            run(world, wheel, notches)
        }
        _ => false,
    };
    if is_taken {
        world.resource_mut::<Pending>().0 = None;
    }
}

/// The controls under a position, the front one first.
fn under<'a>(
    controls: &'a [&'a Control],
    layout: &'a Layout,
    at: Option<Vec2>,
) -> impl Iterator<Item = &'a Control> {
    controls.iter().rev().copied().filter(move |control| {
        layout.0.get(&control.id).zip(at).is_some_and(|(rect, at)| rect.contains(at))
    })
}

/// The control that a click here would go to.
pub(super) fn clickable<'a>(
    controls: &'a [&'a Control],
    layout: &'a Layout,
    at: Option<Vec2>,
) -> Option<&'a Control> {
    under(controls, layout, at).find(|control| control.press.is_some() || control.drag.is_some())
}

/// Only then is it worth building the screen to see which control is there.
fn is_over_panel(world: &World, at: Option<Vec2>) -> bool {
    at.is_some_and(|at| world.resource::<Layout>().0.values().any(|rect| rect.contains(at)))
}

fn run<T>(world: &mut World, handler: Option<Handler<T>>, value: T) -> bool {
    handler.map(|handler| handler(world, value)).is_some()
}

impl Clicks {
    fn press(&mut self, world: &mut World, at: Option<Vec2>) -> bool {
        world.resource_mut::<Focus>().0 = None;
        let tree = is_over_panel(world, at).then(|| Ui::build(world));
        let controls = tree.as_ref().map(El::controls).unwrap_or_default();
        self.held = clickable(&controls, world.resource(), at).cloned();
        // The second half of a double click must not land on whatever the first half uncovered.
        if let Some((id, place, time)) = &self.last
            && Some(*place) == at
            && world.resource::<Now>().since(*time) < DOUBLE_CLICK
            && self.held.as_ref().is_none_or(|held| held.id != *id)
        {
            self.held = None;
            return true;
        }
        self.drag(world, at)
    }

    fn drag(&self, world: &mut World, at: Option<Vec2>) -> bool {
        let Some(held) = &self.held else { return false };
        if let Some((rect, at)) = world.resource::<Layout>().0.get(&held.id).zip(at) {
            let fraction = (at - rect.min) / rect.size().max(Vec2::ONE);
            run(world, held.drag.clone(), fraction.clamp(Vec2::ZERO, Vec2::ONE));
        }
        true
    }

    fn release(&mut self, world: &mut World, at: Option<Vec2>) -> bool {
        let Some(held) = self.held.take() else { return false };
        // The screen may have changed while the button was down.
        let tree = Ui::build(world);
        let controls = tree.controls();
        let same = under(&controls, world.resource(), at).find(|control| control.id == held.id);
        if run(world, same.and_then(|control| control.press.clone()), ()) {
            self.last = at.map(|at| (held.id, at, world.resource::<Now>().elapsed));
        }
        true
    }
}

fn press_key(world: &mut World, press: &KeyPress) -> bool {
    let tree = Ui::build(world);
    let controls = tree.controls();
    let focus = world.resource::<Focus>().0.clone();
    let focused =
        controls.iter().copied().find(|c| c.is_focusable && Some(&c.id) == focus.as_ref());
    // Space places stones, so on the board it never presses a button.
    let is_on_board = screens::is_on_board(&Ui::new(world));
    let used = match (press.code, focused) {
        (KeyCode::Enter, Some(control)) if !control.is_selected && !press.is_repeat => {
            run(world, control.press.clone(), ())
        }
        (KeyCode::Space, Some(control)) if !is_on_board && !press.is_repeat => {
            run(world, control.press.clone(), ())
        }
        (KeyCode::ArrowLeft, Some(control)) => run(world, control.nudge.clone(), -1),
        (KeyCode::ArrowRight, Some(control)) => run(world, control.nudge.clone(), 1),
        _ => false,
    };
    if used {
        return true;
    }
    let bound = world.resource::<Settings>().keys.shortcut(press);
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
    if let Some(control) = controls.iter().rev().find(|c| c.shortcuts.iter().any(matches)) {
        return run(world, control.press.clone(), ());
    }
    let stops: Vec<&Control> = controls.iter().copied().filter(|c| c.is_focusable).collect();
    let next = next_focus(&stops, focused, press, world.resource()).map(|next| next.id.clone());
    next.map(|id| world.resource_mut::<Focus>().0 = Some(id)).is_some()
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
    let Some(from) = focused.and_then(|focused| layout.0.get(&focused.id)) else {
        return stops.first().copied();
    };
    let distance = |stop: &Control| {
        let to = layout.0.get(&stop.id)?;
        let offset = to.center() - from.center();
        let gap = offset.abs() - to.half_size() - from.half_size();
        let (ahead, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()).max(0.0));
        let drift = offset.dot(way.perp()).abs();
        // Left and right keep to their row; up and down take the next row, wherever it lies.
        let straying = if way.y == 0.0 { 10.0 } else { 0.1 };
        (offset.dot(way) > 0.0 && ahead > -1.0).then_some(ahead + straying * aside + 0.02 * drift)
    };
    let ranked = stops.iter().filter_map(|&stop| Some((distance(stop)?, stop)));
    ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, stop)| stop)
}
