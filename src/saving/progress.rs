//! The player's progress, kept in `progress.toml`. It listens to the board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::progress;
use wuzi_store::Document;

use crate::game::board::{Board, BoardEvent};
use crate::platform::time::Now;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_results);
}

/// The results of the player's games and exercises.
#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(progress::Progress);

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: i64 = 4;
    const IS_PERSONAL: bool = true;
}

/// Records each change to a live game, and each exercise that is solved or missed, and a round's stars.
fn record_results(
    event: On<BoardEvent>,
    mut progress: ResMut<Progress>,
    board: Res<Board>,
    now: Res<Now>,
) {
    match event.event() {
        BoardEvent::Game(_) | BoardEvent::Opened => {
            if let Some(game) = board.live() {
                progress.record_game(game, now.today);
            } else if let Some(attempt) = board.puzzle().filter(|attempt| attempt.is_over()) {
                progress.record_stars(attempt);
            }
        }
        BoardEvent::Solved => {
            if let Some(attempt) = board.puzzle() {
                progress.record_solved(attempt, now.today);
            }
        }
        BoardEvent::WrongAnswer | BoardEvent::Annotated => {
            if let Some(attempt) = board.puzzle() {
                progress.record_miss(attempt, now.today);
            }
        }
        _ => {}
    }
}
