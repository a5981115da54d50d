//! Indexing a study's positions in the background, so that its transpositions can be found.

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_study::PositionIndex;

use crate::game::board::{Board, BoardWriter, Mode};
use crate::platform::job::{Job, Request, Workers};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    let systems = (receive_index, start_indexing.run_if(in_state(Mode::Study)));
    app.init_resource::<Indexing>().add_systems(Step, systems.chain().in_set(StepSystems::React));
}

/// The job that indexes the study. Its key is the board's id.
#[derive(Resource, Default)]
struct Indexing {
    job: Job<IndexPositions>,
}

/// A request to index every position of a record.
struct IndexPositions {
    record: Record,
}

impl Request for IndexPositions {
    type Answer = PositionIndex;

    fn serve(self, stop: &Stop, answer: &dyn Fn(PositionIndex)) {
        if let Some(index) = PositionIndex::of(&self.record, stop) {
            answer(index);
        }
    }
}

/// Gives a finished index to its record. If another board has been opened, this stops the job.
fn receive_index(mut indexing: ResMut<Indexing>, mut board: BoardWriter) {
    if let Some(index) = indexing.job.answer(board.id()) {
        board.edit_replay(|replay| replay.set_positions(index));
    }
}

/// Starts to index a study that has no index.
fn start_indexing(mut indexing: ResMut<Indexing>, board: Res<Board>, workers: Res<Workers>) {
    let Some(study) = board.study() else { return };
    let job = &mut indexing.job;
    let id = board.id();
    if study.positions().is_none() && !job.is_running(id) && !job.has_failed(id) {
        job.start(id, IndexPositions { record: study.record().clone() }, &workers);
    }
}
