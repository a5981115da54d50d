//! The players' key cursors.

use bevy::prelude::*;

use super::keymap::Stroke;
use super::{Pending, Pointer};
use crate::app::board::{Board, Mode};
use crate::app::settings::Settings;
use crate::app::turn::{Attention, MoveWanted};
use crate::app::ui::Focus;
use crate::app::view::Viewport;
use crate::rules::{ByColor, Color, Point, Size};

#[derive(Resource)]
pub struct Cursors {
    pub points: ByColor<Point>,
    /// A cursor key has been pressed in this game.
    pub is_in_use: bool,
    sitting: u64,
}

impl Default for Cursors {
    fn default() -> Self {
        Self { points: ByColor::from_fn(|_| Point::new(0, 0)), is_in_use: false, sitting: 0 }
    }
}

/// Whether two people share the keyboard, each with a cursor and a set of keys.
pub fn is_shared(board: &Board) -> bool {
    board.mode() == Mode::Play && Color::BOTH.into_iter().all(|seat| board.is_human(seat))
}

/// Whose cursor the keys move. One person alone has Black's, whichever colour they play.
pub fn active_cursor(board: &Board) -> Color {
    if is_shared(board) { board.actor() } else { Color::Black }
}

pub(super) fn move_cursors(
    mut pending: ResMut<Pending>,
    mut cursors: ResMut<Cursors>,
    mut wanted: MessageWriter<MoveWanted>,
    (mut viewport, mut pointer, mut focus): (ResMut<Viewport>, ResMut<Pointer>, ResMut<Focus>),
    (board, settings, attention): (Res<Board>, Res<Settings>, Attention),
) {
    let Some(press) = pending.key().filter(|_| attention.is_on_board()) else { return };
    let Some((owner, stroke)) = settings.keys.stroke(press) else { return };
    // In a replay the arrows walk through the game.
    if board.mode() == Mode::Replay && owner == Color::White {
        return;
    }
    let is_repeat = press.is_repeat;
    pending.0 = None;
    let cursor = active_cursor(&board);
    let is_over = board.mode() == Mode::Play && board.finish().is_some();
    if is_over || !board.has_human() || (is_shared(&board) && owner != cursor) {
        return;
    }
    (cursors.is_in_use, pointer.is_in_use, focus.0) = (true, false, None);
    let point = stepped(board.rules().size(), cursors.points[cursor], stroke);
    cursors.points[cursor] = point;
    viewport.reveal(point);
    if stroke == Stroke::Place && !is_repeat {
        wanted.write(MoveWanted(point));
    }
}

/// One step, wrapping at the edges.
fn stepped(size: Size, Point { x, y }: Point, stroke: Stroke) -> Point {
    let (width, height) = (size.width(), size.height());
    match stroke {
        Stroke::Up => Point::new(x, (y + height - 1) % height),
        Stroke::Left => Point::new((x + width - 1) % width, y),
        Stroke::Down => Point::new(x, (y + 1) % height),
        Stroke::Right => Point::new((x + 1) % width, y),
        Stroke::Place => Point::new(x, y),
    }
}

pub(super) fn center_cursors(mut cursors: ResMut<Cursors>, board: Res<Board>) {
    if cursors.sitting != board.sitting() {
        let points = ByColor::from_fn(|_| board.rules().size().center());
        *cursors = Cursors { points, is_in_use: false, sitting: board.sitting() };
    }
}
