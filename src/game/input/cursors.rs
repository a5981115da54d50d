//! The keys that move the players' cursors, and place a stone under them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_rules::{Color, Point, Size};

use super::Place;
use crate::game::board::{BoardEvent, BoardWriter, Cursors};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::Focus;
use crate::ui::keys::CursorKey;
use crate::ui::navigation::BoardInView;
use crate::ui::pending::{PendingInput, Pointer};
use crate::ui::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, use_cursor_keys.in_set(StepSystems::Cursors));
}

/// Takes a player's key, and moves their cursor or places their stone.
fn use_cursor_keys(
    mut pending: ResMut<PendingInput>,
    mut cursor: CursorMover,
    mut board: BoardWriter,
    settings: Res<Settings>,
    in_view: BoardInView,
    mut commands: Commands,
) {
    if !in_view.shows_board() {
        return;
    }
    let Some(press) = pending.key() else { return };
    let Some((key_owner, cursor_key)) = settings.keys.cursor_key(press) else { return };
    // White's keys are the arrows, which step through a replay or a solution.
    let shows_solution = board.puzzle().is_some_and(|attempt| attempt.solution().is_some());
    if (board.replay().is_some() || shows_solution) && key_owner == Color::White {
        return;
    }
    let wants_stone = cursor_key == CursorKey::Place && !press.is_repeat;
    pending.0 = None;

    if board.is_game_over() || board.is_watched() {
        return;
    }
    if board.has_two_cursors() && key_owner != board.cursor_owner() {
        board.report(BoardEvent::OutOfTurn);
        return;
    }
    let point = cursor.step(board.cursor_owner(), cursor_key, board.rules().size());
    if !wants_stone {
        return;
    }
    if board.live().is_some_and(|game| !game.is_human(game.to_act())) {
        board.report(BoardEvent::OutOfTurn);
    } else {
        commands.trigger(Place(point));
    }
}

/// Everything that changes when a key cursor moves.
#[derive(SystemParam)]
struct CursorMover<'w> {
    cursors: ResMut<'w, Cursors>,
    viewport: ResMut<'w, Viewport>,
    pointer: ResMut<'w, Pointer>,
    focus: ResMut<'w, Focus>,
}

impl CursorMover<'_> {
    /// Moves a player's cursor, brings it into view, and returns its point. The cursor takes over
    /// from the mouse, and from any control that had the focus.
    fn step(&mut self, owner: Color, cursor_key: CursorKey, size: Size) -> Point {
        self.cursors.is_in_use = true;
        self.pointer.is_in_use = false;
        self.focus.0 = None;
        // The board may be turned, and Up must still mean up on the screen.
        let on_screen = self.viewport.shown_point(self.cursors.points[owner]);
        let point =
            self.viewport.symmetry.inverse().apply(size, neighbor(size, on_screen, cursor_key));
        self.cursors.points[owner] = point;
        self.viewport.reveal(point);
        point
    }
}

/// Returns the point that is one step away, wrapping round at the edges.
fn neighbor(size: Size, Point { x, y }: Point, cursor_key: CursorKey) -> Point {
    let width = size.width();
    let height = size.height();
    match cursor_key {
        CursorKey::Up => Point::new(x, (y + height - 1) % height),
        CursorKey::Left => Point::new((x + width - 1) % width, y),
        CursorKey::Down => Point::new(x, (y + 1) % height),
        CursorKey::Right => Point::new((x + 1) % width, y),
        CursorKey::Place => Point::new(x, y),
    }
}
