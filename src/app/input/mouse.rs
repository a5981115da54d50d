//! The mouse on the board: a click places a stone, a drag pans, and the wheel zooms.

use bevy::prelude::*;

use super::{Input, Pending, Pointer};
use crate::app::turn::{Attention, MoveWanted};
use crate::app::view::Viewport;

/// How far a hand may slip in a click, in layout pixels.
const SLIP: f32 = 6.0;

pub(super) struct Grip {
    start: Vec2,
    last: Vec2,
    is_drag: bool,
}

pub(super) fn use_board(
    mut grip: Local<Option<Grip>>,
    mut viewport: ResMut<Viewport>,
    mut wanted: MessageWriter<MoveWanted>,
    (pending, pointer, attention): (Res<Pending>, Res<Pointer>, Attention),
) {
    if !attention.is_on_board() {
        *grip = None;
        return;
    }
    let Some(at) = pointer.position else {
        grip.take_if(|_| matches!(pending.0, Some(Input::Released(_))));
        return;
    };
    let is_on_board = viewport.slab().contains(at);
    match pending.0 {
        Some(Input::Pressed(_)) => {
            *grip = is_on_board.then_some(Grip { start: at, last: at, is_drag: false });
        }
        Some(Input::Wheel(notches)) if is_on_board => viewport.zoom(notches, Some(at)),
        Some(Input::Moved) => {
            let Some(grip) = grip.as_mut() else { return };
            grip.is_drag |= viewport.is_cropped() && grip.start.distance(at) > SLIP * viewport.unit;
            if grip.is_drag {
                viewport.pan(at - std::mem::replace(&mut grip.last, at));
            }
        }
        Some(Input::Released(button)) => {
            let click = grip.take().filter(|grip| !grip.is_drag && button == MouseButton::Left);
            let Some(click) = click else { return };
            let is_steady = click.start.distance(at) <= SLIP * viewport.unit;
            let point = viewport.point_at(click.start);
            if let Some(point) = point.filter(|_| is_steady || viewport.point_at(at) == point) {
                wanted.write(MoveWanted(point));
            }
        }
        _ => {}
    }
}
