//! The coach in the window: each of its services runs as a job, and keeps its answer in a resource.

pub mod analysis;
pub mod hint;
pub mod insight;
pub mod progress;
pub mod puzzle;
pub mod review;

use std::time::Duration;

use bevy::prelude::*;

use super::board::Board;
use super::time::{Now, Waker};
use super::{Step, StepSystems, storage};
use crate::rules::Point;

const DEMO_PACE: Duration = Duration::from_millis(650);

pub(super) fn plugin(app: &mut App) {
    storage::keep::<progress::Progress>(app);
    app.init_resource::<insight::Insight>()
        .init_resource::<hint::Hinting>()
        .init_resource::<review::Reviewing>()
        .init_resource::<analysis::Analysis>()
        .init_resource::<puzzle::Solving>()
        .init_resource::<Demo>()
        .add_systems(
            Step,
            (hint::hear_hint, review::hear_review, puzzle::hear_judgement)
                .in_set(StepSystems::Input),
        )
        .add_systems(
            Step,
            (
                run_demo,
                insight::study_position,
                insight::search_marks,
                review::review_finished_game,
                analysis::run_analysis,
                puzzle::judge_move,
                progress::count_result,
            )
                .chain()
                .in_set(StepSystems::React),
        );
}

/// Numbered stones that appear one by one over the position, until the board changes.
#[derive(Resource, Default)]
pub struct Demo {
    /// It starts with the side to move.
    line: Vec<Point>,
    /// The depth of the move that it is about.
    pub subject: Option<usize>,
    /// The board's revision and the time, from the first step in which it shows.
    began: Option<(u64, Duration)>,
    shown: usize,
}

impl Demo {
    pub fn new(line: Vec<Point>, subject: Option<usize>) -> Self {
        Self { line, subject, began: None, shown: 0 }
    }

    pub fn stones(&self) -> &[Point] {
        &self.line[..self.shown]
    }
}

fn run_demo(mut demo: ResMut<Demo>, board: Res<Board>, now: Res<Now>, waker: Res<Waker>) {
    let (revision, began) = *demo.began.get_or_insert((board.revision(), now.elapsed));
    if revision != board.revision() {
        *demo = Demo::default();
    }
    let beats = now.since(began).div_duration_f32(DEMO_PACE) as u32 + 1;
    demo.shown = demo.line.len().min(beats as usize);
    if demo.shown < demo.line.len() {
        waker.after((DEMO_PACE * beats).saturating_sub(now.since(began)));
    }
}
