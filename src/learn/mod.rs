//! Learning: hints, the review of a game, lessons, puzzles, drills and the player's progress.
//!
//! The coach's work is done by `wuzi_coach`. Here each of its services runs as a job, and keeps its
//! answer in a resource that the screens and the marks read.

mod demo;
mod exercise;
mod gains;
mod hint;
mod marks;
mod next_game;
mod path;
mod review;
mod screens;
mod training;

use bevy::prelude::*;

use crate::feature::Feature;
use crate::platform::job::WorkerJob;
use crate::schedule::{Step, StepSystems};

pub const FEATURE: Feature = Feature { plugin, engine_jobs };

fn plugin(app: &mut App) {
    use AnswerSystems::*;
    let answers = (Hint, Suggestion, Review, Judgement).chain();
    app.configure_sets(Step, answers.in_set(StepSystems::Answers)).add_plugins((
        demo::plugin,
        exercise::plugin,
        gains::plugin,
        hint::plugin,
        marks::plugin,
        next_game::plugin,
        path::plugin,
        review::plugin,
        screens::plugin,
        training::plugin,
    ));
}

/// The systems that write the coach's answers to the board. They take turns, so that the events of
/// one are handled before the next changes the board again.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum AnswerSystems {
    Hint,
    Suggestion,
    Review,
    Judgement,
}

fn engine_jobs() -> Vec<WorkerJob> {
    [
        demo::engine_jobs(),
        exercise::engine_jobs(),
        hint::engine_jobs(),
        review::engine_jobs(),
        training::engine_jobs(),
    ]
    .concat()
}
