//! Controls, and how the pointer, the keys and a screen reader work them.
//!
//! A step whose input could be for a control builds the screen to list its [`Controls`]. The input
//! is then offered to the [`ControlSystems`] in turn, and the control that it reaches sends its intent.

mod carried_key;
mod control;
mod displaced;
mod focus;
mod keyboard;
mod pointer;

use bevy::prelude::*;

pub(super) use self::control::{Control, ControlKind, ListControl};
pub use self::control::{Shortcut, Slider};
pub(super) use self::displaced::ClickableControls;
pub use self::focus::Focus;
pub(super) use self::pointer::PointerOnScreen;
use super::pending::{Input, PendingInput, Pointer};
use super::screens::build_window;
use super::{El, Layout};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    let order = (ControlSystems::Swipe, ControlSystems::Pointer, ControlSystems::Keyboard).chain();
    let list_controls = build_window.pipe(list_controls).run_if(input_may_reach_control);
    app.init_resource::<Controls>()
        .add_plugins((
            carried_key::plugin,
            displaced::plugin,
            focus::plugin,
            keyboard::plugin,
            pointer::plugin,
        ))
        .configure_sets(Step, order.in_set(StepSystems::Controls))
        .add_systems(Step, list_controls.in_set(StepSystems::ListControls));
}

/// The systems that can take a step's input for a control, in the order that they are offered it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum ControlSystems {
    Swipe,
    Pointer,
    Keyboard,
}

/// The controls that this step's input can reach, from the back to the front.
#[derive(Resource, Default)]
pub(super) struct Controls(Vec<Control>);

impl Controls {
    /// Returns the controls at a position, from the front to the back.
    fn at(&self, layout: &Layout, position: Option<Vec2>) -> impl Iterator<Item = &Control> {
        self.0.iter().rev().filter(move |control| layout.is_at(&control.id, position))
    }

    /// Returns the lists at a position, the innermost first.
    pub fn lists_at(&self, layout: &Layout, position: Option<Vec2>) -> Vec<ListControl> {
        self.at(layout, position).filter_map(Control::list).collect()
    }
}

/// Says whether the input could be for a control. Only then is the screen built, to list them.
fn input_may_reach_control(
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

fn list_controls(In(window): In<El>, mut controls: ResMut<Controls>) {
    controls.0 = window.controls().into_iter().cloned().collect();
}
