//! Proving each player's stored drills again, once, in the background.
//!
//! A stored defence may be one that loses. Such a drill is mended, or dropped if it cannot be.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{Puzzle, PuzzleKind};
use wuzi_engine::Stop;
use wuzi_rules::Point;

use crate::platform::job::{Job, Request, Workers};
use crate::saving::progress::Progress;
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    let recheck = (receive_proof, start_next_proof).chain();
    app.init_resource::<Recheck>().add_systems(Step, recheck.in_set(StepSystems::React));
}

/// The job that proves one drill at a time, and the drills that it has proved since the launch.
#[derive(Resource, Default)]
struct Recheck {
    proved: HashSet<DrillKey>,
    job: Job<ProveDrill, ()>,
}

/// What a proved drill is known by. One that has been given another solution is proved again.
#[derive(PartialEq, Eq, Hash)]
struct DrillKey {
    id: String,
    first_move: Point,
}

impl DrillKey {
    fn of(drill: &Puzzle) -> Self {
        Self { id: drill.id().to_owned(), first_move: drill.solution()[0] }
    }
}

/// A request to prove a drill again.
#[derive(Serialize, Deserialize)]
pub(super) struct ProveDrill {
    drill: Puzzle,
}

/// The outcome of proving a drill again.
#[derive(Serialize, Deserialize)]
pub(super) struct Proof {
    /// The drill as it was stored.
    drill: Puzzle,
    /// The drill as it should be, or `None` if it should be dropped.
    mended: Option<Puzzle>,
}

impl Request for ProveDrill {
    type Answer = Proof;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Proof)) {
        let mended = self.drill.proved_again(stop);
        answer(Proof { drill: self.drill, mended });
    }
}

/// Notes a drill that has been proved, or mends one that has not, if the player still has it.
fn receive_proof(mut recheck: ResMut<Recheck>, mut progress: ResMut<Progress>) {
    let Some(Proof { drill, mended }) = recheck.job.answer(()) else { return };
    if mended.as_ref() == Some(&drill) {
        recheck.proved.insert(DrillKey::of(&drill));
    } else if progress.drills().any(|stored| *stored == drill) {
        progress.mend_drill(drill.id(), mended);
    }
}

/// Starts to prove the next defence, or records that all of them have been proved.
fn start_next_proof(
    mut recheck: ResMut<Recheck>,
    mut progress: ResMut<Progress>,
    workers: Res<Workers>,
) {
    if progress.are_drills_proved || recheck.job.is_busy() || recheck.job.has_failed(()) {
        return;
    }
    let defences: Vec<&Puzzle> =
        progress.drills().filter(|drill| drill.kind() == PuzzleKind::Defend).collect();
    let unproved = defences.iter().find(|drill| !recheck.proved.contains(&DrillKey::of(drill)));
    if let Some(&drill) = unproved {
        recheck.job.start((), ProveDrill { drill: drill.clone() }, &workers);
    } else if !defences.is_empty() {
        progress.are_drills_proved = true;
    }
}
