//! The replay, in which the player steps through a game and tries moves of their own.

mod panel;

use bevy::prelude::*;
use wuzi_rules::Point;

use crate::game::board::{BoardWriter, Mode};
use crate::game::input::Place;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panel::plugin)
        .add_observer(try_move.run_if(in_state(Mode::Replay)))
        .add_observer(play_stone);
}

/// Plays a move in a replay or a study, whichever tool the study has chosen.
#[derive(Event, Clone, Copy)]
pub(super) struct PlayStone(pub Point);

/// Takes a click on a replay's board as a move to try.
fn try_move(place: On<Place>, mut commands: Commands) {
    commands.trigger(PlayStone(place.0));
}

/// Plays the move, or reports why the rules refuse it.
fn play_stone(play: On<PlayStone>, mut board: BoardWriter) {
    let point = play.0;
    board.place_outside_game(point);
}
