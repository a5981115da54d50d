//! Moving the view by button or key.

use bevy::prelude::*;
use wuzi_rules::Point;

use crate::game::board::{Board, Cursors};
use crate::ui::viewport::Viewport;

#[derive(Event, Clone, Copy)]
pub enum MoveView {
    /// In by so many steps, or out.
    Zoom(f32),
    Fit,
    At(Point),
}

pub fn look(
    look: On<MoveView>,
    mut viewport: ResMut<Viewport>,
    (board, cursors): (Res<Board>, Res<Cursors>),
) {
    match *look {
        // On the key cursor if it is in use, and otherwise on the last stone while that is in view.
        MoveView::Zoom(steps) => {
            let cursor = cursors.is_in_use.then(|| cursors.active(&board));
            let point = cursor.or(board.last_stone().map(|(point, _)| point));
            let anchor = point.map(|point| viewport.cell(point).center());
            let anchor = anchor.filter(|&at| viewport.opening().contains(at));
            viewport.zoom(steps, anchor);
        }
        MoveView::Fit => viewport.fit(),
        MoveView::At(point) => viewport.reveal(point),
    }
}
