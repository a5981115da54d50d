//! Stepping through the moves of the game on the board.

use bevy::prelude::*;
use wuzi_study::Seek;

use super::BoardWriter;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_position);
}

/// Asks for another position of the game, in a replay of it.
#[derive(Event, Clone, Copy)]
pub struct Browse(pub Seek);

/// Shows the position that was asked for.
fn show_position(browse: On<Browse>, mut board: BoardWriter) {
    let Browse(to) = *browse;
    board.seek(to);
}
