//! The player's results, kept in `progress.toml`. It listens to the board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::{Board, BoardEvent};
use crate::practice::Results;
use crate::store::Document;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count_results);
}

#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(Results);

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: i64 = 1;
}

fn count_results(event: On<BoardEvent>, mut progress: ResMut<Progress>, board: Res<Board>) {
    match (event.event(), board.live()) {
        (BoardEvent::Solved(puzzle), _) => _ = progress.solved.insert(puzzle.id().into()),
        (BoardEvent::Game(_) | BoardEvent::Opened, Some(game)) => progress.count(game),
        _ => {}
    }
}
