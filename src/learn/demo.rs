//! A demonstration: imagined stones appear one by one over the position, until the board changes.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::{MoveEffect, ReviewedMove};
use wuzi_engine::Stop;
use wuzi_record::MoveReview;
use wuzi_rules::{Game, Point};
use wuzi_study::Seek;

use crate::game::board::{Board, BoardWriter};
use crate::game::view::HideImaginedStones;
use crate::platform::job::{Job, Request, WorkerJob, Workers};
use crate::platform::time::{Now, Waker};
use crate::schedule::{Step, StepSystems};

/// The time from one imagined stone to the next.
const STONE_INTERVAL: Duration = Duration::from_millis(650);
/// The time for each stone of an error's line, which comes with a sentence to read.
const EXPLAINED_STONE_INTERVAL: Duration = Duration::from_millis(1100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demo>()
        .add_observer(start_demo)
        .add_observer(stop_demo)
        .add_systems(Step, advance_demo.in_set(DemoSystems).in_set(StepSystems::React));
}

pub(super) fn engine_jobs() -> Vec<WorkerJob> {
    vec![WorkerJob::of::<FindBetterLine>()]
}

/// The systems that move the [`Demo`] on. A system that reads it runs after them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DemoSystems;

/// Asks for a demonstration of an error that the review has found.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Demonstrate {
    /// The error's depth in the game's line.
    pub depth: usize,
    pub line: DemoLine,
}

/// The line to show for an error.
#[derive(Clone, Copy, PartialEq)]
pub enum DemoLine {
    /// The line that refutes the move that was played.
    Played,
    /// The line that starts with the better move.
    Better,
}

/// The line of imagined stones that is being shown. It is empty while there is none.
#[derive(Resource, Default)]
pub struct Demo {
    /// What each of the line's moves does, starting with one of the side to move.
    moves: Vec<MoveEffect>,
    /// The number of moves that have appeared so far.
    shown_count: usize,
    /// The error that is being demonstrated. The refutation of a wrong answer has none.
    pub subject: Option<Demonstrate>,
    /// The board's revision that the line belongs to.
    revision: u64,
    started_at: Duration,
    job: Job<FindBetterLine>,
}

impl Demo {
    /// Starts to show these moves over the position on the board.
    pub fn new(moves: Vec<Point>, board: &BoardWriter) -> Self {
        let moves = coach::line_effects(board.game(), &moves);
        Self { moves, revision: board.revision(), started_at: board.now.elapsed, ..default() }
    }

    /// Returns the imagined stones that have appeared so far.
    pub fn stones(&self) -> Vec<Point> {
        self.moves[..self.shown_count].iter().map(|effect| effect.point).collect()
    }

    /// Returns the last of those stones that makes a threat, or else the first, with its index.
    pub fn key_stone(&self) -> Option<(usize, &MoveEffect)> {
        let shown = &self.moves[..self.shown_count];
        let index = shown.iter().rposition(MoveEffect::attacks).unwrap_or(0);
        Some((index, shown.get(index)?))
    }
}

/// A request for the line that follows the better move, as far as it has threats.
#[derive(Serialize, Deserialize)]
struct FindBetterLine {
    /// The position before the error.
    game: Game,
    review: MoveReview,
}

impl Request for FindBetterLine {
    type Answer = Vec<MoveEffect>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Vec<MoveEffect>)) {
        let line = coach::better_line(&self.game, &self.review, stop);
        answer(coach::line_effects(&self.game, &coach::up_to_last_threat(&self.game, &line)));
    }
}

/// Goes to the position of an error, and starts to show the line that was asked for.
fn start_demo(
    event: On<Demonstrate>,
    mut demo: ResMut<Demo>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    let Demonstrate { depth, line } = *event;
    let Some(error) = ReviewedMove::at(&board, depth) else { return };
    if line == DemoLine::Better {
        // The better move appears at once, while a job looks for the rest of its line.
        board.seek(Seek::Depth(depth - 1));
        *demo = Demo::new(vec![error.review.best], &board);
        let request = FindBetterLine { game: board.game().clone(), review: error.review };
        demo.job.start(board.revision(), request, &workers);
    } else {
        board.seek(Seek::Depth(depth));
        *demo = Demo::new(coach::up_to_last_threat(board.game(), &error.review.refutation), &board);
    }
    demo.subject = Some(*event);
}

/// Takes the imagined stones off the board.
fn stop_demo(_: On<HideImaginedStones>, mut demo: ResMut<Demo>) {
    *demo = Demo::default();
}

/// Shows the stones that are due, and wakes the window when the next one is.
fn advance_demo(mut demo: ResMut<Demo>, board: Res<Board>, now: Res<Now>, waker: Res<Waker>) {
    if demo.revision != board.revision() {
        *demo = Demo::default();
        return;
    }
    if let Some(moves) = demo.job.answer(board.revision()) {
        demo.moves = moves;
    }

    let interval = if demo.subject.is_some() { EXPLAINED_STONE_INTERVAL } else { STONE_INTERVAL };
    let elapsed = now.since(demo.started_at);
    let due_count = elapsed.div_duration_f32(interval) as u32 + 1;
    demo.shown_count = demo.moves.len().min(due_count as usize);
    if demo.shown_count < demo.moves.len() {
        waker.after((interval * due_count).saturating_sub(elapsed));
    }
}
