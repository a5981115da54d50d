//! Numbered stones that appear one by one over the position, until the board changes.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::board::{Board, BoardWriter};
use crate::app::time::{Now, Waker};
use crate::coach::Remark;
use crate::rules::Point;
use crate::study::Seek;

const PACE: Duration = Duration::from_millis(650);

/// Shows what was wrong with the move at this depth.
#[derive(Event, Clone)]
pub struct Demonstrate(pub usize);

#[derive(Resource, Default)]
pub struct Demo {
    /// It starts with the side to move.
    line: Vec<Point>,
    /// The depth of the move that it is about.
    pub subject: Option<usize>,
    revision: u64,
    began: Duration,
    shown: usize,
}

impl Demo {
    pub(super) fn new(line: &[Point], subject: Option<usize>, board: &BoardWriter) -> Self {
        let (revision, began) = (board.revision(), board.now.elapsed);
        Self { line: line.into(), subject, revision, began, shown: 0 }
    }

    pub fn stones(&self) -> &[Point] {
        &self.line[..self.shown]
    }
}

pub(super) fn demonstrate(asked: On<Demonstrate>, mut demo: ResMut<Demo>, mut board: BoardWriter) {
    let remark = Remark::at(&board, asked.0);
    if let Some((depth, line)) = remark.as_ref().and_then(Remark::demonstration) {
        board.seek(Seek::Depth(depth));
        *demo = Demo::new(line, Some(asked.0), &board);
    }
}

pub(super) fn run_demo(
    mut demo: ResMut<Demo>,
    board: Res<Board>,
    now: Res<Now>,
    waker: Res<Waker>,
) {
    if demo.revision != board.revision() {
        return *demo = Demo::default();
    }
    let beats = now.since(demo.began).div_duration_f32(PACE) as u32 + 1;
    demo.shown = demo.line.len().min(beats as usize);
    if demo.shown < demo.line.len() {
        waker.after((PACE * beats).saturating_sub(now.since(demo.began)));
    }
}
