//! Reads the window's events, and runs one step of the game for each, in the order that they came.

use bevy::a11y::ActionRequest;
use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::fingers::Fingers;
use crate::platform::time::Waker;
use crate::schedule::{FrameSystems, Step};
use crate::ui::keys::{HeldKeys, KeyNames};
use crate::ui::pending::{Input, PageInput, PendingInput, Pointer};

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const PIXELS_PER_NOTCH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingInput>();
    app.init_resource::<Pointer>();
    app.init_resource::<KeyNames>();
    app.add_message::<PageInput>();
    app.add_systems(Update, read_events.pipe(run_steps).in_set(FrameSystems::Steps));
    app.add_systems(Last, request_frame.run_if(on_message::<ActionRequest>));
}

/// The input of one step, with the pointer as it was at that moment.
struct StepInput {
    /// The frame's last step has no input.
    input: Option<Input>,
    pointer: PointerState,
}

/// Where the pointer is, in physical pixels, and whether it is a finger.
#[derive(Clone, Copy)]
struct PointerState {
    position: Option<Vec2>,
    is_finger: bool,
}

/// The places that input comes from.
#[derive(SystemParam)]
struct InputSources<'w, 's> {
    page: MessageReader<'w, 's, PageInput>,
    window: MessageReader<'w, 's, WindowEvent>,
    screen_reader: MessageReader<'w, 's, ActionRequest>,
}

/// Lists the steps of this frame: one for each input, and then one with none.
fn read_events(
    mut sources: InputSources,
    mut held_keys: Local<HeldKeys>,
    mut fingers: Local<Fingers>,
    mut key_names: ResMut<KeyNames>,
    last_pointer: Res<Pointer>,
    window: Single<&Window, With<PrimaryWindow>>,
    control_ids: Query<&Name>,
) -> Vec<StepInput> {
    let mut steps = Vec::new();
    let mut pointer =
        PointerState { position: last_pointer.position, is_finger: last_pointer.is_finger };

    // What was typed into a browser's page comes before the click that leaves its field.
    for PageInput(input) in sources.page.read() {
        steps.push(StepInput { input: Some(input.clone()), pointer });
    }

    for event in sources.window.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held_keys = HeldKeys::default(),
            WindowEvent::CursorLeft(_) => pointer.position = None,
            WindowEvent::CursorMoved(moved) => {
                let position = moved.position * window.scale_factor();
                pointer = PointerState { position: Some(position), is_finger: false };
                // Of a run of moves only the last counts.
                steps.pop_if(|step| matches!(step.input, Some(Input::Moved)));
            }
            WindowEvent::TouchInput(touch) => {
                let position = touch.position * window.scale_factor();
                let gesture = fingers.follow(touch.id, touch.phase, position);
                pointer = PointerState { position: Some(gesture.position), is_finger: true };
                for input in gesture.inputs {
                    steps.push(StepInput { input: Some(input), pointer });
                }
                pointer.position = if fingers.are_lifted() { None } else { Some(position) };
            }
            _ => {}
        }
        if let Some(input) = translate(event, &mut held_keys) {
            if let Input::Key(press) = &input {
                key_names.learn(press);
            }
            steps.push(StepInput { input: Some(input), pointer });
        }
    }

    for request in sources.screen_reader.read() {
        if let Some(control) = Entity::try_from_bits(request.target_node.0)
            && let Ok(id) = control_ids.get(control)
        {
            let input = Input::ScreenReader(id.into(), request.0.clone());
            steps.push(StepInput { input: Some(input), pointer });
        }
    }

    steps.push(StepInput { input: None, pointer });
    steps
}

/// Returns the input that a keyboard's or a mouse's event stands for.
fn translate(event: &WindowEvent, held_keys: &mut HeldKeys) -> Option<Input> {
    let input = match event {
        WindowEvent::KeyboardInput(key) => Input::Key(held_keys.follow(key)?),
        WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => {
            Input::Composing(value.clone(), *cursor)
        }
        WindowEvent::Ime(Ime::Commit { value, .. }) => Input::Composed(value.clone()),
        WindowEvent::CursorMoved(_) => Input::Moved,
        WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
            Input::Pressed(click.button, held_keys.modifiers())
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
    };
    Some(input)
}

/// Runs the [`Step`] schedule for each input. Only a system with the whole world can do that.
fn run_steps(In(steps): In<Vec<StepInput>>, world: &mut World) {
    for step in steps {
        let mut pointer = world.resource_mut::<Pointer>();
        pointer.position = step.pointer.position;
        pointer.is_finger = step.pointer.is_finger;
        match step.input {
            Some(Input::Pressed(..)) => pointer.is_down = true,
            Some(Input::Released(_) | Input::Cancelled) => pointer.is_down = false,
            Some(Input::Moved) => pointer.is_in_use = true,
            _ => {}
        }
        world.resource_mut::<PendingInput>().0 = step.input;
        world.run_schedule(Step);
        world.run_schedule(StateTransition);
    }
}

/// Asks for another frame, because Bevy passes a screen reader's request on too late for this one.
fn request_frame(waker: Res<Waker>) {
    waker.now();
}
