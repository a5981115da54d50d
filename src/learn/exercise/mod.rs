//! Solving an exercise: the player's moves, and taking them back.

mod judging;
mod panel;

use bevy::prelude::*;
use wuzi_coach::Attempt;

pub(super) use self::judging::engine_jobs;
use crate::game::board::{BoardEvent, BoardWriter, Content, Mode};
use crate::game::input::Place;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((judging::plugin, panel::plugin))
        .add_observer(play_move.run_if(in_state(Mode::Exercise)))
        .add_observer(take_back.run_if(in_state(Mode::Exercise)));
}

/// Takes back the player's moves in an exercise.
#[derive(Event, Clone, Copy)]
enum TakeBack {
    OneMove,
    All,
}

/// Plays the player's move. After a wrong move, a click on any point takes that back instead.
fn play_move(place: On<Place>, mut board: BoardWriter, mut commands: Commands) {
    if board.puzzle().is_some_and(Attempt::is_wrong) {
        commands.trigger(TakeBack::OneMove);
        return;
    }
    let Place(point) = *place;
    board.place_outside_game(point);
}

/// Takes back the player's last move, or all of them.
fn take_back(event: On<TakeBack>, mut board: BoardWriter) {
    let Content::Puzzle(attempt) = board.content_mut() else { return };
    match *event {
        TakeBack::OneMove => attempt.take_back(),
        TakeBack::All => attempt.start_again(),
    }
    board.report(BoardEvent::TakenBack);
}
