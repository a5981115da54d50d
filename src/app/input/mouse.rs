//! The mouse on the board: a click places a stone, a drag pans, and the wheel zooms.

use bevy::prelude::*;

use crate::app::navigation::InView;
use crate::app::pending::{Input, Pending, Pointer, SLIP};
use crate::app::turn::Place;
use crate::app::viewport::Viewport;

pub(super) struct Press {
    start: Vec2,
    last: Vec2,
    is_drag: bool,
}

pub(super) fn use_board(
    mut press: Local<Option<Press>>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
    (pending, pointer, in_view): (Res<Pending>, Res<Pointer>, InView),
) {
    if !in_view.shows_board() {
        *press = None;
        return;
    }
    let Some(at) = pointer.position else {
        press.take_if(|_| matches!(pending.0, Some(Input::Released(_))));
        return;
    };
    let is_on_board = viewport.outline().contains(at);
    match pending.0 {
        Some(Input::Pressed(..)) => {
            *press = is_on_board.then_some(Press { start: at, last: at, is_drag: false });
        }
        Some(Input::Wheel(notches)) if is_on_board => viewport.zoom(notches, Some(at)),
        Some(Input::Moved) => {
            let Some(press) = press.as_mut() else { return };
            press.is_drag |=
                viewport.is_cropped() && press.start.distance(at) > SLIP * viewport.unit;
            if press.is_drag {
                viewport.pan(at - std::mem::replace(&mut press.last, at));
            }
        }
        Some(Input::Released(button)) => {
            let click = press.take().filter(|press| !press.is_drag && button == MouseButton::Left);
            let Some(click) = click else { return };
            let is_steady = click.start.distance(at) <= SLIP * viewport.unit;
            let point = viewport.point_at(click.start);
            if let Some(point) = point.filter(|_| is_steady || viewport.point_at(at) == point) {
                commands.trigger(Place(point));
            }
        }
        _ => {}
    }
}
