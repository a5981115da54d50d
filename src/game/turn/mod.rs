//! Turn management: plays a person's stone or action in a live game, and lets the computer and the
//! clock take their turns.
//!
//! Whose turn it is, and what they may do, is decided by [`LiveGame`](wuzi_play::LiveGame).

mod clock;
mod computer;
mod draw;
mod kept_player;

use bevy::prelude::*;
use wuzi_play::{Action, Seat};

pub use self::computer::{Computers, MoveNow};
use super::board::{BoardWriter, Mode};
use super::input::Place;
use super::win::undo_restart;
use crate::platform::job::Portable;
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    let is_live_game = || in_state(Mode::Local).or_else(in_state(Mode::Remote));
    let hear_and_charge = (computer::hear_computer, clock::run_clock).chain();
    let act = (draw::answer_offer, computer::run_computer, clock::run_clock);
    app.init_resource::<Computers>()
        .add_observer(place_stone.run_if(is_live_game()))
        .add_observer(act_in_game.run_if(is_live_game()))
        .add_observer(computer::move_now)
        .add_systems(Step, hear_and_charge.in_set(StepSystems::Clock))
        .add_systems(Step, act.chain().in_set(StepSystems::Turn));
}

pub(super) fn engine_jobs() -> Vec<Portable> {
    let think = Portable { has_own_worker: true, ..Portable::of::<computer::Think>() };
    vec![think, Portable::of::<draw::WeighOffer>()]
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

fn act_in_game(act: On<Act>, mut board: BoardWriter) {
    let Act(seat, action) = *act;
    if action == Action::Undo && undo_restart(&mut board) {
        return;
    }
    // A control is offered only while its action would be taken, so a refusal needs no words.
    board.act(seat, action).ok();
}
