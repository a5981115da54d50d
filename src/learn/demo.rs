//! Imagined stones that appear one by one over the position, until the board changes.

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
use crate::platform::job::{Job, Request, Workers};
use crate::platform::time::{Now, Waker};

const PACE: Duration = Duration::from_millis(650);
/// How long the first of two lines stays, once it is whole.
const HOLD: Duration = Duration::from_millis(2200);

/// Shows a line for the error at this depth.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Demonstrate(pub usize, pub Show);

#[derive(Clone, Copy, PartialEq)]
pub enum Show {
    /// What follows the move that was played.
    Played,
    Better,
    /// The one, and then the other.
    Both,
}

#[derive(Resource, Default)]
pub struct Demo {
    /// It starts with the side to move.
    line: Vec<Point>,
    /// What was asked for, if it is about an error.
    pub subject: Option<Demonstrate>,
    revision: u64,
    began: Duration,
    shown: usize,
    job: Job<FindBetterLine>,
}

#[derive(Serialize, Deserialize)]
pub struct FindBetterLine(Game, MoveReview);

impl Request for FindBetterLine {
    type Answer = Vec<Point>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Vec<Point>)) {
        answer(coach::better_line(&self.0, &self.1, stop));
    }
}

impl Demo {
    pub fn new(line: Vec<Point>, board: &BoardWriter) -> Self {
        Self { line, revision: board.revision(), began: board.now.elapsed, ..default() }
    }

    pub fn stones(&self) -> &[Point] {
        &self.line[..self.shown]
    }
}

pub fn demonstrate(
    asked: On<Demonstrate>,
    mut demo: ResMut<Demo>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    let Demonstrate(depth, show) = *asked;
    let Some(reviewed) = ReviewedMove::at(&board, depth) else { return };
    let has_better_move = reviewed.has_better_move();
    let review = reviewed.review;
    let show = match show {
        Show::Both if !has_better_move => Show::Played,
        Show::Both if review.refutation.is_empty() => Show::Better,
        show => show,
    };
    let is_better = show == Show::Better;
    board.seek(Seek::Depth(depth - usize::from(is_better)));
    let line = if is_better { vec![review.best] } else { review.refutation.clone() };
    *demo = Demo { subject: Some(Demonstrate(depth, show)), ..Demo::new(line, &board) };
    if is_better {
        demo.job.start(board.revision(), FindBetterLine(board.game().clone(), review), &workers);
    }
}

pub fn run_demo(
    mut demo: ResMut<Demo>,
    (board, now, waker): (Res<Board>, Res<Now>, Res<Waker>),
    mut commands: Commands,
) {
    if demo.revision != board.revision() {
        return *demo = Demo::default();
    }
    if let Some(line) = demo.job.answer(board.revision()) {
        demo.line = line;
    }
    let passed = now.since(demo.began);
    let beats = passed.div_duration_f32(PACE) as u32 + 1;
    demo.shown = demo.line.len().min(beats as usize);
    if demo.shown < demo.line.len() {
        waker.after((PACE * beats).saturating_sub(passed));
    } else if let Some(Demonstrate(depth, Show::Both)) = demo.subject {
        let left = (PACE * demo.line.len() as u32 + HOLD).saturating_sub(passed);
        if left.is_zero() {
            commands.trigger(Demonstrate(depth, Show::Better));
        }
        waker.after(left);
    }
}

pub fn hide(_: On<HideImaginedStones>, mut demo: ResMut<Demo>) {
    *demo = Demo::default();
}
