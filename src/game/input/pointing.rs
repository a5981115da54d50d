//! The mouse and fingers on the board: a click places a stone, a drag pans, and the wheel or a
//! pinch zooms. Where points are too small for a finger, or the player asks to confirm moves, one
//! press aims, and a second one or the Place button places.

use bevy::prelude::*;
use wuzi_rules::Point;
use wuzi_words::t;

use super::Place;
use crate::game::board::Board;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::language::Wording;
use crate::ui::navigation::BoardInView;
use crate::ui::notice::Notices;
use crate::ui::pending::{Input, PendingInput, Pointer};
use crate::ui::sizes::height;
use crate::ui::viewport::{Viewport, ZOOM_STEP};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, point_at_board.in_set(StepSystems::Pointer));
    app.add_observer(aim_or_place);
}

/// A button or a finger that went down on the board, and is still held.
struct Press {
    start: Vec2,
    /// Where the pointer was when it last panned the board.
    last: Vec2,
    is_drag: bool,
}

/// A press has chosen a point that needs to be confirmed.
#[derive(Event)]
struct Touched {
    point: Point,
    /// Whether the finger slid to the point, which only aims at it.
    has_slid: bool,
}

/// Says whether a press only aims at a point, and the stone waits to be confirmed.
pub fn needs_aim(is_finger: bool, viewport: &Viewport, board: &Board, settings: &Settings) -> bool {
    let is_too_small = is_finger && viewport.cell_size() < height::TOUCH * viewport.scale_factor;
    is_too_small || (settings.confirm_moves && has_place_button(board))
}

/// Says whether a move counts, as it does in a game or an exercise. Their panels have Place.
fn has_place_button(board: &Board) -> bool {
    board.live().is_some() || board.puzzle().is_some()
}

/// Turns the pointer's input into a stone, a pan or a zoom.
fn point_at_board(
    mut press: Local<Option<Press>>,
    mut viewport: ResMut<Viewport>,
    mut pointer: ResMut<Pointer>,
    pending: Res<PendingInput>,
    (board, settings): (Res<Board>, Res<Settings>),
    in_view: BoardInView,
    mut commands: Commands,
) {
    if !in_view.shows_board() {
        *press = None;
        return;
    }
    let Some(input) = &pending.0 else { return };
    let Some(position) = pointer.position else {
        if matches!(input, Input::Released(_)) {
            *press = None;
        }
        return;
    };
    let is_on_board = viewport.outline().contains(position);
    let click_tolerance = pointer.click_tolerance() * viewport.unit;
    let needs_aim = needs_aim(pointer.is_finger, &viewport, &board, &settings);
    match *input {
        Input::Pressed(..) if is_on_board => {
            *press = Some(Press { start: position, last: position, is_drag: false });
        }
        Input::Released(MouseButton::Left) => {
            let Some(press) = press.take() else { return };
            let Some(point) = press.chosen_point(position, click_tolerance, &viewport) else {
                return;
            };
            if needs_aim {
                commands.trigger(Touched { point, has_slid: press.is_drag });
            } else {
                commands.trigger(Place(point));
            }
        }
        Input::Pressed(..) | Input::Released(_) | Input::Cancelled => *press = None,
        Input::Moved => {
            let Some(press) = press.as_mut() else { return };
            let can_drag = viewport.is_cropped() || needs_aim;
            if can_drag && press.start.distance(position) > click_tolerance {
                press.is_drag = true;
            }
            if press.is_drag && viewport.is_cropped() {
                viewport.pan(position - press.last);
                press.last = position;
            } else if press.is_drag {
                pointer.aimed = viewport.point_at(position).map(|point| (point, board.revision()));
            }
        }
        Input::Wheel(notches) if is_on_board => viewport.zoom(notches, Some(position)),
        Input::Pinched(spread, shift) if is_on_board => {
            viewport.pan(shift);
            viewport.zoom(spread.log(ZOOM_STEP), Some(position));
        }
        _ => {}
    }
}

impl Press {
    /// Returns the point that this press chooses when it is released at `end`, if any.
    fn chosen_point(&self, end: Vec2, tolerance: f32, viewport: &Viewport) -> Option<Point> {
        if self.is_drag {
            // A drag pans a zoomed board, and aims on any other.
            return if viewport.is_cropped() { None } else { viewport.point_at(end) };
        }
        let point = viewport.point_at(self.start)?;
        let is_steady =
            self.start.distance(end) <= tolerance || viewport.point_at(end) == Some(point);
        is_steady.then_some(point)
    }
}

/// Aims at a point on the first touch, and places a stone on the second. Where there is no Place
/// button, a note explains this until the player has done it once.
fn aim_or_place(
    touched: On<Touched>,
    mut has_learnt: Local<bool>,
    mut pointer: ResMut<Pointer>,
    mut notices: ResMut<Notices>,
    board: Res<Board>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let Touched { point, has_slid } = *touched;
    let is_second_touch = pointer.aimed_in(board.revision()) == Some(point) && !has_slid;
    let is_playable = board.check(point).is_ok() || board.study().is_some();
    pointer.aimed = None;
    if is_second_touch {
        if !*has_learnt {
            *has_learnt = true;
            notices.clear_note();
        }
        commands.trigger(Place(point));
    } else if is_playable {
        pointer.aimed = Some((point, board.revision()));
        if !*has_learnt && !has_place_button(&board) {
            notices.show_note(t!(
                words,
                "tap-again",
                point = board.rules().size().point_name(point)
            ));
        }
    } else if !has_slid {
        // A touch that can place no stone needs no aim: it is refused, or means something else.
        commands.trigger(Place(point));
    }
}
