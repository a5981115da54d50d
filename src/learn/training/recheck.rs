//! Each player's stored drills are proved again in the background, once. An earlier release may
//! have stored a defence that loses.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{Puzzle, PuzzleKind};
use wuzi_engine::Stop;
use wuzi_rules::Point;

use crate::platform::job::{Job, Request, Workers};
use crate::saving::progress::Progress;

#[derive(Resource, Default)]
pub struct Recheck {
    /// The drills that have been proved in this run, each by its id and its solution.
    proved: HashSet<(String, Point)>,
    job: Job<ProveDrill, ()>,
}

#[derive(Serialize, Deserialize)]
pub struct ProveDrill(Puzzle);

impl Request for ProveDrill {
    /// The drill as it was, and what it should be.
    type Answer = (Puzzle, Option<Puzzle>);

    fn serve(self, stop: &Stop, answer: &dyn Fn(Self::Answer)) {
        let mended = self.0.proved_again(stop);
        answer((self.0, mended));
    }
}

fn key(drill: &Puzzle) -> (String, Point) {
    (drill.id().to_owned(), drill.solution()[0])
}

pub fn recheck_drills(
    mut recheck: ResMut<Recheck>,
    mut progress: ResMut<Progress>,
    workers: Res<Workers>,
) {
    if let Some((drill, mended)) = recheck.job.answer(()) {
        if mended.as_ref() == Some(&drill) {
            recheck.proved.insert(key(&drill));
        } else if progress.drills().any(|stored| *stored == drill) {
            progress.mend_drill(drill.id(), mended);
        }
    }
    if progress.are_drills_proved || recheck.job.is_busy() || recheck.job.has_failed(()) {
        return;
    }
    let defences: Vec<&Puzzle> =
        progress.drills().filter(|drill| drill.kind() == PuzzleKind::Defend).collect();
    if let Some(&drill) = defences.iter().find(|drill| !recheck.proved.contains(&key(drill))) {
        recheck.job.start((), ProveDrill(drill.clone()), &workers);
    } else if !defences.is_empty() {
        progress.are_drills_proved = true;
    }
}
