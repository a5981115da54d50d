//! Runs a local game's clock while its player can act.

use bevy::prelude::*;
use wuzi_play::Expected;

use super::Computers;
use crate::game::board::{BoardWriter, Mode};
use crate::platform::time::{Waker, until_next_second};
use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::BoardInView;

pub(super) fn plugin(app: &mut App) {
    // The clock runs before a step's moves, to charge the mover, and after them, for the next player.
    for set in [StepSystems::Clock, StepSystems::NextClock] {
        app.add_systems(Step, run_clock.run_if(in_state(Mode::Local)).in_set(set));
    }
}

/// Starts or stops the clock. A computer is charged only while it thinks: not while it starts up,
/// nor in the pause before its move is shown.
fn run_clock(
    mut board: BoardWriter,
    computers: Res<Computers>,
    waker: Res<Waker>,
    in_view: BoardInView,
) {
    let Some(game) = board.live() else { return };
    let can_act = game.is_human(game.to_act()) || computers.is_thinking(&board);
    let should_run = can_act && game.expects() != Expected::Nothing && in_view.shows_board();
    board.run_clock(should_run, board.now.awake);
    if should_run && let Some(clock) = board.info().clock {
        // The next frame is due when the seconds that are shown change.
        waker.after(until_next_second(clock.left[board.color_to_act()]));
    }
}
