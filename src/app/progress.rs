//! The player's results, kept in `progress.toml`. It listens to the board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::{Board, BoardEvent};
use super::schedule::{Step, StepSystems};
use crate::practice::Results;
use crate::store::Document;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, count_results.in_set(StepSystems::React));
}

#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(Results);

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: i64 = 1;
}

fn count_results(
    mut events: MessageReader<BoardEvent>,
    mut progress: ResMut<Progress>,
    board: Res<Board>,
) {
    for event in events.read() {
        match (event, board.live()) {
            (BoardEvent::Solved(puzzle), _) => _ = progress.solved.insert(puzzle.id().into()),
            (BoardEvent::Game(_), Some(game)) => progress.count(game),
            _ => {}
        }
    }
}
