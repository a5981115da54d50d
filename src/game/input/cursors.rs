//! The keys that move the players' cursors.

use bevy::prelude::*;
use wuzi_rules::{Color, Point, Size};

use super::Place;
use crate::game::board::{BoardEvent, BoardWriter, Cursors};
use crate::settings::Settings;
use crate::ui::Focus;
use crate::ui::keys::Stroke;
use crate::ui::navigation::BoardInView;
use crate::ui::pending::{PendingInput, Pointer};
use crate::ui::viewport::Viewport;

pub fn move_cursors(
    (mut pending, mut cursors): (ResMut<PendingInput>, ResMut<Cursors>),
    (mut viewport, mut pointer, mut focus): (ResMut<Viewport>, ResMut<Pointer>, ResMut<Focus>),
    (mut board, settings, in_view): (BoardWriter, Res<Settings>, BoardInView),
    mut commands: Commands,
) {
    let Some(press) = pending.key().filter(|_| in_view.shows_board()) else { return };
    let Some((owner, stroke)) = settings.keys.stroke(press) else { return };
    // In a replay the arrows walk through the game.
    if board.replay().is_some() && owner == Color::White {
        return;
    }
    let (is_repeat, cursor) = (press.is_repeat, board.cursor_owner());
    pending.0 = None;
    if board.is_game_over() || board.is_watched() {
        return;
    } else if board.has_two_cursors() && owner != cursor {
        return board.report(BoardEvent::OutOfTurn);
    }
    (cursors.is_in_use, pointer.is_in_use, focus.0) = (true, false, None);
    let (size, turn) = (board.rules().size(), viewport.turn);
    let point =
        turn.inverse().apply(size, stepped(size, viewport.seen(cursors.points[cursor]), stroke));
    cursors.points[cursor] = point;
    viewport.reveal(point);
    if stroke != Stroke::Place || is_repeat {
        return;
    }
    match board.live().is_some_and(|game| !game.is_human(game.to_act())) {
        true => board.report(BoardEvent::OutOfTurn),
        false => commands.trigger(Place(point)),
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
