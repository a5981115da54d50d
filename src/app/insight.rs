//! What is marked on the board for the player's sake, worked out once for each position.

use bevy::prelude::*;

use super::board::{Board, Mode};
use super::{Step, StepSystems};
use crate::rules::Point;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Insight>().add_systems(Step, study_position.in_set(StepSystems::React));
}

#[derive(Resource, Default)]
pub struct Insight {
    revision: u64,
    /// Black's forbidden points, unless the game is strict.
    pub fouls: Vec<Point>,
}

fn study_position(mut insight: ResMut<Insight>, board: Res<Board>) {
    if insight.revision == board.revision() {
        return;
    }
    let hides_fouls =
        board.mode() == Mode::Play && (board.info().strict || board.finish().is_some());
    let fouls = if hides_fouls { Vec::new() } else { board.game().forbidden_points() };
    let fouls = fouls.into_iter().map(|(point, _)| point).collect();
    *insight = Insight { revision: board.revision(), fouls };
}
