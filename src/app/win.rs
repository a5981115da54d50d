//! Win and draw detection: enters the [`Phase::GameOver`] state, and leaves it on undo or restart.

use bevy::prelude::*;

use super::board::{Board, Mode};
use super::sound::Cue;
use super::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Phase>().add_systems(Step, detect_end.in_set(StepSystems::Win));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Playing,
    GameOver,
}

fn detect_end(
    board: Res<Board>,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
    mut cues: MessageWriter<Cue>,
    mut last_in_play: Local<u64>,
) {
    let finish = board.finish().filter(|_| board.mode() == Mode::Play);
    let wanted = if finish.is_some() { Phase::GameOver } else { Phase::Playing };
    if *phase.get() != wanted {
        next.set(wanted);
    }
    // A result sounds as it happens, and not again on coming back to it.
    let just_ended = std::mem::take(&mut *last_in_play) == board.sitting();
    match finish {
        None if board.mode() == Mode::Play => *last_in_play = board.sitting(),
        Some(finish) if just_ended => {
            cues.write(match finish.winner() {
                None => Cue::Draw,
                Some(winner) if board.lone_human() == Some(!winner) => Cue::Lose,
                Some(_) => Cue::Win,
            });
        }
        _ => {}
    }
}
