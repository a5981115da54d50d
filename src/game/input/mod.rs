//! Input: a click, a touch, a key cursor and a typed point all end in one event, [`Place`].
//!
//! `events` hands the window's events out one at a time. The controls of the screen get the first
//! look at each, and what they leave comes to `pointing` and `cursors`.

#[cfg(target_family = "wasm")]
mod back;
mod cursors;
mod events;
mod fingers;
mod look;
mod pointing;
pub(super) mod typed_move;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use wuzi_rules::Point;

pub use self::look::MoveView;
use crate::platform::time::Waker;
use crate::schedule::{FrameSystems, Step, StepSystems};
use crate::ui::keys::KeyNames;
use crate::ui::pending::{PageInput, PendingInput, Pointer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingInput>()
        .init_resource::<Pointer>()
        .init_resource::<KeyNames>()
        .add_message::<PageInput>()
        .add_observer(look::look)
        .add_observer(pointing::aim_or_place)
        .add_systems(
            Update,
            events::read_events.pipe(events::run_steps).in_set(FrameSystems::Steps),
        )
        .add_systems(Step, cursors::move_cursors.in_set(StepSystems::Cursors))
        .add_systems(Step, pointing::use_board.in_set(StepSystems::Pointer))
        // Bevy passes a screen reader's requests on too late for the frame that finds them.
        .add_systems(Last, (|waker: Res<Waker>| waker.now()).run_if(on_message::<ActionRequest>));
    #[cfg(target_family = "wasm")]
    app.add_systems(Last, back::go_back);
}

/// A person wants a stone on this point. In a live game `turn` answers it, and in each other
/// [`Mode`](super::board::Mode) the feature that owns the mode does.
#[derive(Event, Clone, Copy)]
pub struct Place(pub Point);
