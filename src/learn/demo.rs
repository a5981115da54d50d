//! A demonstration: imagined stones appear one by one over the position, until the board changes.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::ReviewedMove;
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
/// The time for which the first of two lines stays on the board, once it is whole.
const PAUSE_BETWEEN_LINES: Duration = Duration::from_millis(2200);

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
    /// The refutation is shown first, and then the better line.
    Both,
}

/// The line of imagined stones that is being shown. It is empty while there is none.
#[derive(Resource, Default)]
pub struct Demo {
    /// The line's moves, starting with one of the side to move.
    moves: Vec<Point>,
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
        Self { moves, revision: board.revision(), started_at: board.now.elapsed, ..default() }
    }

    /// Returns the imagined stones that have appeared so far.
    pub fn stones(&self) -> &[Point] {
        &self.moves[..self.shown_count]
    }
}

/// A request for the line that follows the better move.
#[derive(Serialize, Deserialize)]
struct FindBetterLine {
    /// The position before the error.
    game: Game,
    review: MoveReview,
}

impl Request for FindBetterLine {
    type Answer = Vec<Point>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Vec<Point>)) {
        answer(coach::better_line(&self.game, &self.review, stop));
    }
}

/// Goes to the position of an error, and starts to show the line that was asked for.
fn start_demo(
    event: On<Demonstrate>,
    mut demo: ResMut<Demo>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    let depth = event.depth;
    let Some(error) = ReviewedMove::at(&board, depth) else { return };
    let line = match event.line {
        DemoLine::Both if !error.has_better_move() => DemoLine::Played,
        DemoLine::Both if error.review.refutation.is_empty() => DemoLine::Better,
        line => line,
    };
    if line == DemoLine::Better {
        // The better move appears at once, while a job looks for the rest of its line.
        board.seek(Seek::Depth(depth - 1));
        *demo = Demo::new(vec![error.review.best], &board);
        let request = FindBetterLine { game: board.game().clone(), review: error.review };
        demo.job.start(board.revision(), request, &workers);
    } else {
        board.seek(Seek::Depth(depth));
        *demo = Demo::new(error.review.refutation, &board);
    }
    demo.subject = Some(Demonstrate { depth, line });
}

/// Takes the imagined stones off the board.
fn stop_demo(_: On<HideImaginedStones>, mut demo: ResMut<Demo>) {
    *demo = Demo::default();
}

/// Shows the stones that are due, and wakes the window when the next one is.
fn advance_demo(
    mut demo: ResMut<Demo>,
    board: Res<Board>,
    now: Res<Now>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    if demo.revision != board.revision() {
        *demo = Demo::default();
        return;
    }
    if let Some(moves) = demo.job.answer(board.revision()) {
        demo.moves = moves;
    }

    let elapsed = now.since(demo.started_at);
    let due_count = elapsed.div_duration_f32(STONE_INTERVAL) as u32 + 1;
    demo.shown_count = demo.moves.len().min(due_count as usize);
    if demo.shown_count < demo.moves.len() {
        waker.after((STONE_INTERVAL * due_count).saturating_sub(elapsed));
    } else if let Some(Demonstrate { depth, line: DemoLine::Both }) = demo.subject {
        let first_line_time = STONE_INTERVAL * demo.moves.len() as u32 + PAUSE_BETWEEN_LINES;
        let time_left = first_line_time.saturating_sub(elapsed);
        if time_left.is_zero() {
            commands.trigger(Demonstrate { depth, line: DemoLine::Better });
        }
        waker.after(time_left);
    }
}
