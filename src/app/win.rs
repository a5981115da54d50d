//! Win and draw detection: enters the [`Phase::GameOver`] state, and leaves it on undo or restart.

use bevy::prelude::*;

use super::board::Board;
use super::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Phase>().add_systems(Step, detect_end.in_set(StepSystems::Win));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Playing,
    GameOver,
}

fn detect_end(board: Res<Board>, phase: Res<State<Phase>>, mut next: ResMut<NextState<Phase>>) {
    let wanted = if board.is_game_over() { Phase::GameOver } else { Phase::Playing };
    if *phase.get() != wanted {
        next.set(wanted);
    }
}
