//! Win detection, and everything that the end of a game sets off.
//!
//! The referee finds the winning line as each stone is played, in `Game::win_at`
//! (`crates/rules/src/game.rs`). [`detect_end`] turns that into the [`Phase::GameOver`] state, and
//! the rest follows from the state: the result's sound and the celebration start on entering it,
//! the panel shows the result while it lasts, and `restart.rs` leads out of it.

mod card;
mod celebration;
mod panel;
mod restart;

use bevy::prelude::*;
use wuzi_play::Event;
use wuzi_record::Finish;

pub use self::card::{play_again_button, result_card};
pub(super) use self::celebration::stars;
pub(super) use self::panel::game_over_panel;
pub(super) use self::restart::undo_restart;
pub use self::restart::{PlayAgain, Restart};
use super::board::{Board, BoardEvent, Mode};
use super::feedback::Sounds;
use crate::platform::speaker::Cue;
use crate::schedule::{Step, StepSystems, apply_states};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>();
    app.init_resource::<LastEnding>();
    app.add_plugins((celebration::plugin, restart::plugin));
    app.add_observer(record_ending);
    app.add_systems(Step, detect_end.run_if(state_exists::<Phase>).in_set(StepSystems::Win));
    app.add_systems(OnEnter(Phase::GameOver), play_result_sound.run_if(has_just_ended));
}

/// Whether the live game goes on. This state exists only while the board holds one.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Local | Mode::Remote)]
pub enum Phase {
    /// The game has no result yet.
    #[default]
    Playing,
    /// The game has been won, drawn, resigned or lost on time.
    GameOver,
}

/// Enters [`Phase::GameOver`] when the game has a result, and leaves it after an undo or a restart.
fn detect_end(
    board: Res<Board>,
    mut checked_revision: Local<u64>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    if *checked_revision == board.revision() {
        return;
    }
    *checked_revision = board.revision();
    // `set` enters the state again when one finished game takes the place of another.
    if board.is_game_over() {
        next_phase.set(Phase::GameOver);
    } else {
        NextState::set_if_neq(&mut next_phase, Phase::Playing);
    }
    commands.queue(apply_states);
}

/// When a game last ended.
#[derive(Resource, Default)]
struct LastEnding {
    revision: u64,
}

/// Remembers the position in which a game ends, for [`has_just_ended`].
fn record_ending(event: On<BoardEvent>, board: Res<Board>, mut ending: ResMut<LastEnding>) {
    if matches!(*event, BoardEvent::Game(Event::Ended(_))) {
        ending.revision = board.revision();
    }
}

/// Tells a game that has just ended from a finished one that the player has come back to.
fn has_just_ended(board: Res<Board>, ending: Res<LastEnding>) -> bool {
    ending.revision == board.revision()
}

/// Plays the sound of a win, a loss or a draw.
fn play_result_sound(board: Res<Board>, sounds: Sounds) {
    let cue = match board.finish().and_then(Finish::winner) {
        None => Cue::Draw,
        Some(_) if board.is_lost() => Cue::Lose,
        Some(_) => Cue::Win,
    };
    sounds.play(cue);
}
