//! Charges real time to the player to move.

use std::time::Duration;

use bevy::prelude::*;

use super::Attention;
use crate::app::board::Board;
use crate::app::time::{Now, Waker};

/// The time of the last step, if the game was running when that step ended.
#[derive(Resource, Default)]
pub(super) struct RunningSince(Option<Duration>);

/// Runs before anything else can change whose turn it is.
pub(super) fn charge_time(mut board: ResMut<Board>, running: Res<RunningSince>, now: Res<Now>) {
    if let Some(since) = running.0 {
        board.spend(now.since(since));
    }
}

pub(super) fn watch_clock(
    mut running: ResMut<RunningSince>,
    attention: Attention,
    (board, now, waker): (Res<Board>, Res<Now>, Res<Waker>),
) {
    running.0 = attention.is_running(&board).then_some(now.elapsed);
    if let (Some(_), Some(clock)) = (running.0, board.info().clock) {
        // The next frame is due when the seconds shown change.
        let left = clock.left[board.actor()].saturating_sub(Duration::from_nanos(1));
        waker.after(Duration::from_nanos(u64::from(left.subsec_nanos()) + 1));
    }
}
