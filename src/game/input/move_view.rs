//! Zooming and panning the view with a button or a key.

use bevy::prelude::*;
use wuzi_rules::Point;

use crate::game::board::{Board, Cursors};
use crate::ui::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_view);
}

/// Asks for another view of the board.
#[derive(Event, Clone, Copy)]
pub enum MoveView {
    /// Zooms in by this many steps, or out if the number is negative.
    Zoom(f32),
    /// Shows the whole board.
    Fit,
    /// Brings a point into view.
    Reveal(Point),
}

/// Changes the viewport as asked.
fn move_view(
    request: On<MoveView>,
    mut viewport: ResMut<Viewport>,
    board: Res<Board>,
    cursors: Res<Cursors>,
) {
    match *request {
        MoveView::Zoom(steps) => {
            let anchor = zoom_anchor(&viewport, &board, &cursors);
            viewport.zoom(steps, anchor);
        }
        MoveView::Fit => viewport.fit(),
        MoveView::Reveal(point) => viewport.reveal(point),
    }
}

/// Returns the place that stays still in a zoom: the key cursor if it is in use, or else the last
/// stone. Neither counts while it is out of view.
fn zoom_anchor(viewport: &Viewport, board: &Board, cursors: &Cursors) -> Option<Vec2> {
    let point = if cursors.is_in_use {
        cursors.active(board)
    } else {
        let (point, _) = board.last_stone()?;
        point
    };
    let center = viewport.cell(point).center();
    viewport.visible_grid().contains(center).then_some(center)
}
