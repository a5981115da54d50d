//! Starting the next game, after the end of this one or in the middle of it.

use bevy::prelude::*;
use wuzi_engine::Level;

use crate::game::board::{Board, BoardEvent, BoardWriter, Open};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_again);
    app.add_observer(restart);
}

/// Asks for another game, once this one is over.
#[derive(Event, Clone, Copy)]
pub enum PlayAgain {
    /// The series goes on, with the same players and their score.
    SameOpponent,
    /// A new series begins against this level, which the settings take too.
    Against(Level),
}

/// Asks for the next game of the series at any time. Undo brings this game back.
#[derive(Event, Clone, Copy)]
pub struct Restart;

/// Opens the next game. The phase then goes back to `Playing`, because that game has no result.
fn play_again(
    asked: On<PlayAgain>,
    board: Res<Board>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let Some(game) = board.live() else { return };
    let next_game = match *asked {
        PlayAgain::SameOpponent => game.next_game(),
        PlayAgain::Against(level) => {
            settings.game.level = level;
            game.next_game_against(level)
        }
    };
    commands.trigger(Open::live(next_game));
}

/// Replaces the game with the next one, and keeps the old one for Undo.
fn restart(_: On<Restart>, mut board: BoardWriter) {
    board.replace(Board::restarted);
    if board.has_previous() {
        board.report(BoardEvent::Restarted);
    }
}

/// Brings back the game that a restart replaced, if that is what Undo means now. Says whether it did.
pub fn undo_restart(board: &mut BoardWriter) -> bool {
    let Some(game) = board.live() else { return false };
    // Two computers start at once, so Undo takes their restart back even after some moves.
    let is_running_by_itself = !game.has_human() && !game.is_paused() && game.finish().is_none();
    let means_restart = board.has_previous() && (is_running_by_itself || !game.can_undo());
    if means_restart {
        board.replace(Board::into_previous);
        board.report(BoardEvent::RestartUndone);
    }
    means_restart
}
