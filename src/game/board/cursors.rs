//! Where the players' key cursors are.

use bevy::prelude::*;
use wuzi_rules::{ByColor, Point};

use super::{Board, PerBoard};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Cursors::centered(&Board::default()));
    app.add_systems(Step, restore_cursors.in_set(StepSystems::React));
}

/// The cursors that the keys move over the board, one for each player.
#[derive(Resource, Clone, Copy)]
pub struct Cursors {
    pub points: ByColor<Point>,
    /// Whether a cursor key has been pressed on this board.
    pub is_in_use: bool,
}

impl Cursors {
    fn centered(board: &Board) -> Self {
        let center = board.rules().size().center();
        Self { points: ByColor::from_fn(|_| center), is_in_use: false }
    }

    /// Returns the point of the cursor that the keys move now.
    pub fn active(&self, board: &Board) -> Point {
        self.points[board.cursor_owner()]
    }
}

/// Centres the cursors on a new board, and puts them back on a board that the player returns to.
fn restore_cursors(
    mut cursors: ResMut<Cursors>,
    mut saved: Local<PerBoard<Cursors>>,
    board: Res<Board>,
) {
    if saved.is_other_board(&board) {
        *cursors = saved.switch_to(&board, *cursors).unwrap_or(Cursors::centered(&board));
    }
}
