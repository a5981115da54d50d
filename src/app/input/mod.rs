//! Input: the mouse, the key cursors and typed points all end in one message, `MoveWanted`.
//!
//! Window events are handed out one at a time, in order. The first system that has a use for an
//! event takes it, so nothing reacts twice.

pub mod cursors;
pub mod key_names;
pub mod keymap;
pub mod mouse;
pub mod typed;

use std::path::PathBuf;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use self::key_names::KeyNames;
use self::keymap::{KeyPress, Modifiers};
use super::{FrameSystems, Step, StepSystems, files, screens, ui};

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const PIXELS_PER_NOTCH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pending>()
        .init_resource::<Pointer>()
        .init_resource::<Modifiers>()
        .init_resource::<KeyNames>()
        .init_resource::<cursors::Cursors>()
        .add_systems(Update, run_steps.in_set(FrameSystems::Steps))
        .add_systems(
            Step,
            (
                screens::capture_key,
                ui::edit_field,
                cursors::move_cursors,
                ui::operate_controls,
                mouse::use_board,
                files::open_dropped,
            )
                .chain()
                .in_set(StepSystems::Input),
        )
        .add_systems(Step, cursors::center_cursors.in_set(StepSystems::React));
}

#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyPress),
    /// From an input method: text that is still being composed, or is done.
    Composed {
        text: String,
        is_final: bool,
    },
    Moved,
    Pressed(MouseButton),
    Released(MouseButton),
    /// Notches away from the player.
    Wheel(f32),
    Dropped(PathBuf),
}

/// The event of this step, until a system takes it.
#[derive(Resource, Default)]
pub struct Pending(pub Option<Input>);

impl Pending {
    pub fn key(&self) -> Option<&KeyPress> {
        match &self.0 {
            Some(Input::Key(key)) => Some(key),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// In physical pixels from the top left; none outside the window.
    pub position: Option<Vec2>,
    /// The mouse was used more recently than a key cursor.
    pub is_in_use: bool,
}

fn run_steps(world: &mut World, mut cursor: Local<MessageCursor<WindowEvent>>) {
    let events: Vec<WindowEvent> = cursor.read(world.resource()).cloned().collect();
    for (index, event) in events.iter().enumerate() {
        let is_move = |event: &WindowEvent| matches!(event, WindowEvent::CursorMoved(_));
        let mut later = events[index + 1..].iter();
        let next = later.find(|event| !matches!(event, WindowEvent::MouseMotion(_)));
        if is_move(event) && next.is_some_and(is_move) {
            continue;
        }
        if let Some(input) = translate(world, event) {
            step(world, Some(input));
        }
    }
    step(world, None);
}

fn step(world: &mut World, input: Option<Input>) {
    world.resource_mut::<Pending>().0 = input;
    world.run_schedule(Step);
    world.run_schedule(StateTransition);
}

fn translate(world: &mut World, event: &WindowEvent) -> Option<Input> {
    match event {
        WindowEvent::KeyboardInput(key) => return press(world, key).map(Input::Key),
        WindowEvent::KeyboardFocusLost(_) => world.insert_resource(Modifiers::default()),
        WindowEvent::Ime(Ime::Preedit { value, .. }) => {
            return Some(Input::Composed { text: value.clone(), is_final: false });
        }
        WindowEvent::Ime(Ime::Commit { value, .. }) => {
            return Some(Input::Composed { text: value.clone(), is_final: true });
        }
        WindowEvent::CursorMoved(moved) => {
            let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
            let position = moved.position * windows.single(world).ok()?.scale_factor();
            *world.resource_mut() = Pointer { position: Some(position), is_in_use: true };
            return Some(Input::Moved);
        }
        WindowEvent::CursorLeft(_) => world.resource_mut::<Pointer>().position = None,
        WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
            return Some(Input::Pressed(click.button));
        }
        WindowEvent::MouseButtonInput(click) => return Some(Input::Released(click.button)),
        WindowEvent::MouseWheel(wheel) => {
            return Some(Input::Wheel(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_PER_NOTCH,
            }));
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            return Some(Input::Dropped(path_buf.clone()));
        }
        _ => {}
    }
    None
}

fn press(world: &mut World, key: &KeyboardInput) -> Option<KeyPress> {
    let mut modifiers = world.resource_mut::<Modifiers>();
    if modifiers.track(key) || !key.state.is_pressed() {
        return None;
    }
    let press = KeyPress::new(key, *modifiers);
    world.resource_mut::<KeyNames>().learn(&press);
    Some(press)
}
