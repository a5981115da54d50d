//! Reads the window's events, and runs one step of the game for each, in the order that they came.

use std::iter::once;

use bevy::a11y::ActionRequest;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use crate::game::input::fingers::Fingers;
use crate::schedule::Step;
use crate::ui::keys::{HeldKeys, KeyNames};
use crate::ui::pending::{Input, PageInput, PendingInput, Pointer};

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const PIXELS_PER_NOTCH: f32 = 50.0;

/// Each of the frame's inputs, and then none, with where the pointer was and whether it was a finger.
pub(super) type Inputs = Vec<(Option<Input>, Option<Vec2>, bool)>;

pub(super) fn read_events(
    (mut events, mut requests): (MessageReader<WindowEvent>, MessageReader<ActionRequest>),
    (mut held, mut names): (Local<HeldKeys>, ResMut<KeyNames>),
    (window, ids): (Single<&Window, With<PrimaryWindow>>, Query<&Name>),
    (pointer, mut fingers, mut page): (Res<Pointer>, Local<Fingers>, MessageReader<PageInput>),
) -> Inputs {
    let (mut inputs, mut position) = (Inputs::new(), pointer.position);
    let mut is_finger = pointer.is_finger;
    // What was typed comes before the click that leaves its field.
    inputs.extend(page.read().map(|input| (Some(input.0.clone()), position, is_finger)));
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held = HeldKeys::default(),
            WindowEvent::CursorLeft(_) => position = None,
            WindowEvent::CursorMoved(moved) => {
                (position, is_finger) = (Some(moved.position * window.scale_factor()), false);
                // Of a run of moves only the last counts.
                inputs.pop_if(|(input, ..)| matches!(input, Some(Input::Moved)));
            }
            WindowEvent::TouchInput(touch) => {
                let at = touch.position * window.scale_factor();
                let meant = fingers.follow(touch.id, touch.phase, at).into_iter();
                inputs.extend(meant.map(|(input, at)| (Some(input), Some(at), true)));
                (position, is_finger) = ((!fingers.are_lifted()).then_some(at), true);
            }
            _ => {}
        }
        let Some(input) = translate(event, &mut held) else { continue };
        if let Input::Key(press) = &input {
            names.learn(press);
        }
        inputs.push((Some(input), position, is_finger));
    }
    let spoken = requests.read().filter_map(|request| {
        let id = ids.get(Entity::try_from_bits(request.target_node.0)?).ok()?;
        Some(Some(Input::ScreenReader(id.into(), request.0.clone())))
    });
    inputs.extend(spoken.chain(once(None)).map(|input| (input, position, is_finger)));
    inputs
}

fn translate(event: &WindowEvent, held: &mut HeldKeys) -> Option<Input> {
    Some(match event {
        WindowEvent::KeyboardInput(key) => Input::Key(held.follow(key)?),
        WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => {
            Input::Composing(value.clone(), *cursor)
        }
        WindowEvent::Ime(Ime::Commit { value, .. }) => Input::Composed(value.clone()),
        WindowEvent::CursorMoved(_) => Input::Moved,
        WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
            Input::Pressed(click.button, held.modifiers())
        }
        WindowEvent::MouseButtonInput(click) => Input::Released(click.button),
        WindowEvent::MouseWheel(wheel) => Input::Wheel(match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / PIXELS_PER_NOTCH,
        }),
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Input::Dropped(path_buf.clone())
        }
        _ => return None,
    })
}

/// Only a system with the whole world can run a schedule.
pub(super) fn run_steps(In(inputs): In<Inputs>, world: &mut World) {
    for (input, position, is_finger) in inputs {
        let mut pointer = world.resource_mut::<Pointer>();
        (pointer.position, pointer.is_finger) = (position, is_finger);
        match input {
            Some(Input::Pressed(..)) => pointer.is_down = true,
            Some(Input::Released(_) | Input::Cancelled) => pointer.is_down = false,
            _ => {}
        }
        pointer.is_in_use |= matches!(input, Some(Input::Moved));
        world.resource_mut::<PendingInput>().0 = input;
        world.run_schedule(Step);
        world.run_schedule(StateTransition);
    }
}
