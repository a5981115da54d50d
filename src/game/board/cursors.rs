//! Where the players' key cursors are.

use bevy::prelude::*;
use wuzi_rules::{ByColor, Point};

use super::{Board, PerBoard};

#[derive(Resource, Clone, Copy)]
pub struct Cursors {
    pub points: ByColor<Point>,
    /// A cursor key has been pressed on this board.
    pub is_in_use: bool,
}

impl Cursors {
    pub fn centered(board: &Board) -> Self {
        Self { points: ByColor::from_fn(|_| board.rules().size().center()), is_in_use: false }
    }

    /// The one that the keys move now.
    pub fn active(&self, board: &Board) -> Point {
        self.points[board.cursor_owner()]
    }
}

pub(super) fn place_cursors(
    mut cursors: ResMut<Cursors>,
    mut kept: Local<PerBoard<Cursors>>,
    board: Res<Board>,
) {
    if kept.leave(&board, *cursors) {
        *cursors = kept.take(&board).unwrap_or(Cursors::centered(&board));
    }
}
