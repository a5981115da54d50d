//! Stepping through the moves of the game on the board.

use bevy::prelude::*;
use wuzi_study::Seek;

use super::BoardWriter;

/// Shows another position of the game, in a replay of it.
#[derive(Event, Clone, Copy)]
pub struct Browse(pub Seek);

pub(super) fn browse(browse: On<Browse>, mut board: BoardWriter) {
    board.seek(browse.0);
}
