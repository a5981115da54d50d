//! The player's progress, kept in `progress.toml`. It listens to the board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::progress;
use wuzi_store::Document;

use crate::game::board::{Board, BoardEvent};
use crate::platform::time::Now;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count_results);
}

#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(progress::Progress);

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: i64 = 3;
    const IS_PERSONAL: bool = true;
}

fn count_results(
    event: On<BoardEvent>,
    mut progress: ResMut<Progress>,
    (board, now): (Res<Board>, Res<Now>),
) {
    match (event.event(), board.live(), board.puzzle()) {
        (BoardEvent::Game(_) | BoardEvent::Opened, Some(game), _) => {
            progress.record_game(game, now.today)
        }
        (BoardEvent::Solved, _, Some(it)) => progress.solve(it.exercise(), it.is_helped, now.today),
        (BoardEvent::WrongAnswer | BoardEvent::Annotated, _, Some(it)) if it.is_helped => {
            progress.miss(it.exercise(), now.today);
        }
        _ => {}
    }
}
