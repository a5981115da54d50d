//! Runs the live game's clock while its player can act.

use std::time::Duration;

use bevy::prelude::*;

use super::Computers;
use crate::app::board::{Board, BoardWriter};
use crate::app::navigation::InView;
use crate::app::time::Waker;
use crate::play::Expected;

/// The computer's clock runs only while it thinks: not while it starts, or waits to be followed.
pub(super) fn run_clock(mut board: BoardWriter, computers: Res<Computers>, in_view: InView) {
    let Some(game) = board.live() else { return };
    let can_act = game.is_human(game.to_act()) || computers.is_thinking(&board);
    board.run_clock(can_act && in_view.shows_board(), board.now.elapsed);
}

/// The next frame is due when the seconds shown change.
pub(super) fn wake_for_tick(board: Res<Board>, waker: Res<Waker>, in_view: InView) {
    let game = board.live().filter(|game| game.expects() != Expected::Nothing);
    if let Some(clock) = game.and_then(|game| game.info().clock).filter(|_| in_view.shows_board()) {
        let left = clock.left[board.actor()].saturating_sub(Duration::from_nanos(1));
        waker.after(Duration::from_nanos(u64::from(left.subsec_nanos()) + 1));
    }
}
