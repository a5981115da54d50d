//! Runs the live game's clock while its player can act.

use bevy::prelude::*;
use wuzi_play::Expected;

use super::Computers;
use crate::game::board::BoardWriter;
use crate::platform::time::{Waker, until_next_second};
use crate::ui::navigation::BoardInView;

/// The computer's clock runs only while it thinks: not while it starts, nor in the pause after.
pub fn run_clock(
    mut board: BoardWriter,
    (computers, waker, in_view): (Res<Computers>, Res<Waker>, BoardInView),
) {
    let Some(game) = board.live().filter(|game| !game.is_remote()) else { return };
    let can_act = game.is_human(game.to_act()) || computers.is_thinking(&board);
    let should_run = can_act && game.expects() != Expected::Nothing && in_view.shows_board();
    board.run_clock(should_run, board.now.awake);
    // The next frame is due when the seconds shown change.
    if let Some(clock) = board.info().clock.filter(|_| should_run) {
        waker.after(until_next_second(clock.left[board.actor()]));
    }
}
