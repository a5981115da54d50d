//! Turn management: plays a person's stone or action in a live game, and lets the computer and the
//! clock take their turns.
//!
//! [`LiveGame`](wuzi_play::LiveGame) decides whose turn it is, and what they may do. A person's
//! turn is all in this file. The computer's is in `computer.rs`.

mod clock;
mod computer;
mod draw;
mod player_handle;
mod think;

use bevy::prelude::*;
use wuzi_play::{Action, Seat};

pub(super) use self::computer::{Computers, MoveNow};
use super::board::{BoardWriter, Mode};
use super::input::Place;
use super::win::undo_restart;
use crate::platform::job::WorkerJob;

pub(super) fn plugin(app: &mut App) {
    let in_live_game = || in_state(Mode::Local).or_else(in_state(Mode::Remote));
    app.add_plugins((computer::plugin, clock::plugin, draw::plugin));
    app.add_observer(place_stone.run_if(in_live_game()));
    app.add_observer(take_action.run_if(in_live_game()));
}

/// Asks for a person's action in a live game, such as an undo, a pause or a resignation.
#[derive(Event, Clone, Copy)]
pub struct Act(pub Seat, pub Action);

/// Plays a stone for the player whose turn it is, if that is a person and the rules allow it.
fn place_stone(place: On<Place>, mut board: BoardWriter) {
    let Place(point) = *place;
    if board.accepts_stone(point)
        && let Some(game) = board.live()
    {
        let seat = game.to_act();
        let action = game.action_at(point);
        board.act(seat, action).ok();
    }
}

/// Takes a person's action. Just after a restart, Undo brings the old game back instead.
fn take_action(act: On<Act>, mut board: BoardWriter) {
    let Act(seat, action) = *act;
    if action == Action::Undo && undo_restart(&mut board) {
        return;
    }
    // A control is offered only while its action would be taken, so a refusal needs no words.
    board.act(seat, action).ok();
}

pub(super) fn engine_jobs() -> Vec<WorkerJob> {
    let think = WorkerJob { has_own_worker: true, ..WorkerJob::of::<think::Think>() };
    vec![think, WorkerJob::of::<draw::WeighOffer>()]
}
