//! The mouse and fingers on the board: a click places a stone, a drag pans, and the wheel or a
//! pinch zooms. Where points are too small for a finger, a touch aims and a second places.

use bevy::prelude::*;
use wuzi_rules::Point;
use wuzi_words::t;

use super::Place;
use crate::game::board::Board;
use crate::ui::language::Wording;
use crate::ui::navigation::BoardInView;
use crate::ui::notice::Notices;
use crate::ui::pending::{Input, PendingInput, Pointer};
use crate::ui::sizes::height;
use crate::ui::viewport::{Viewport, ZOOM_STEP};

pub struct Press {
    start: Vec2,
    last: Vec2,
    is_drag: bool,
}

/// A finger has been lifted from a small point.
#[derive(Event)]
pub struct Touched {
    point: Point,
    /// It slid there, which only aims.
    has_slid: bool,
}

pub fn use_board(
    mut press: Local<Option<Press>>,
    (mut viewport, mut pointer): (ResMut<Viewport>, ResMut<Pointer>),
    mut commands: Commands,
    (pending, board, in_view): (Res<PendingInput>, Res<Board>, BoardInView),
) {
    if !in_view.shows_board() {
        *press = None;
        return;
    }
    let Some(at) = pointer.position else {
        press.take_if(|_| matches!(pending.0, Some(Input::Released(_))));
        return;
    };
    let (is_on_board, slip) = (viewport.outline().contains(at), pointer.slip() * viewport.unit);
    let needs_aim = pointer.is_finger && viewport.pitch() < height::TOUCH * viewport.scale_factor;
    match pending.0 {
        Some(Input::Pressed(..)) => {
            *press = is_on_board.then_some(Press { start: at, last: at, is_drag: false });
        }
        Some(Input::Cancelled) => *press = None,
        Some(Input::Wheel(notches)) if is_on_board => viewport.zoom(notches, Some(at)),
        Some(Input::Pinched(spread, shift)) if is_on_board => {
            viewport.pan(shift);
            viewport.zoom(spread.log(ZOOM_STEP), Some(at));
        }
        Some(Input::Moved) => {
            let Some(press) = press.as_mut() else { return };
            press.is_drag |=
                (viewport.is_cropped() || needs_aim) && press.start.distance(at) > slip;
            if press.is_drag && viewport.is_cropped() {
                viewport.pan(at - std::mem::replace(&mut press.last, at));
            } else if press.is_drag {
                pointer.aimed = viewport.point_at(at).map(|point| (point, board.revision()));
            }
        }
        Some(Input::Released(MouseButton::Left)) => {
            let Some(Press { start, is_drag, .. }) = press.take() else { return };
            let point = viewport.point_at(if is_drag { at } else { start });
            let is_steady = start.distance(at) <= slip || viewport.point_at(at) == point;
            match point.filter(|_| is_steady && !(is_drag && viewport.is_cropped())) {
                Some(point) if needs_aim => commands.trigger(Touched { point, has_slid: is_drag }),
                Some(point) => commands.trigger(Place(point)),
                None => {}
            }
        }
        Some(Input::Released(_)) => *press = None,
        _ => {}
    }
}

/// A touch that could place no stone needs no aim: it is refused, or means something else.
pub fn aim_or_place(
    touched: On<Touched>,
    (mut pointer, mut notices): (ResMut<Pointer>, ResMut<Notices>),
    (board, words): (Res<Board>, Res<Wording>),
    mut knows_how: Local<bool>,
    mut commands: Commands,
) {
    let Touched { point, has_slid } = *touched;
    let is_second = pointer.aimed_in(board.revision()) == Some(point) && !has_slid;
    let is_usable = board.check(point).is_ok() || board.study().is_some();
    pointer.aimed = (is_usable && !is_second).then_some((point, board.revision()));
    if is_second && !std::mem::replace(&mut *knows_how, true) {
        notices.clear_note();
    }
    if is_second || !(is_usable || has_slid) {
        commands.trigger(Place(point));
    } else if is_usable && !*knows_how {
        notices.tell(t!(words, "tap-again", point = board.rules().size().point_name(point)));
    }
}
