//! What the coach has to say about the reviewed game, worked out once for each position.

use bevy::prelude::*;
use wuzi_coach::{ReviewedMove, Summary, has_threat};

use crate::game::board::{Board, BoardEvent};
use crate::learn::demo::{Demo, DemoLine, DemoSystems};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Commentary>()
        .add_observer(invalidate_commentary)
        .add_systems(Step, update_commentary.after(DemoSystems).in_set(StepSystems::React));
}

/// The parts of the review that the card and the marks show now.
#[derive(Resource, Default)]
pub struct Commentary {
    /// The move that the coach talks about, which is the last that a replay shows.
    pub reviewed_move: Option<ReviewedMove>,
    /// The lines that can be shown for that move. There are none unless one of them has a threat.
    pub(super) lines: Vec<DemoLine>,
    pub(super) summary: Summary,
    /// The depth of the error that was being demonstrated when the commentary was made.
    demo_depth: Option<usize>,
    /// Whether the board is still as it was when the commentary was made.
    is_current: bool,
}

/// Marks the commentary as out of date after any change to the board.
fn invalidate_commentary(_: On<BoardEvent>, mut commentary: ResMut<Commentary>) {
    commentary.is_current = false;
}

/// Works the commentary out again, if the board or the demonstration has changed.
fn update_commentary(mut commentary: ResMut<Commentary>, board: Res<Board>, demo: Res<Demo>) {
    let demo_depth = demo.subject.map(|subject| subject.depth);
    if commentary.is_current && commentary.demo_depth == demo_depth {
        return;
    }
    // The better line starts a move before the error, which is still the move to talk about.
    let depth = demo_depth.unwrap_or(board.depth());
    let reviewed_move = board.replay().and_then(|replay| ReviewedMove::at(replay, depth));
    let lines = reviewed_move.as_ref().map_or(Vec::new(), |error| lines_to_show(error, &board));
    let summary = Summary::of(board.record());
    *commentary = Commentary { reviewed_move, lines, summary, demo_depth, is_current: true };
}

/// Returns the lines that make an error plain, with the plainest first.
fn lines_to_show(error: &ReviewedMove, board: &Board) -> Vec<DemoLine> {
    let review = &error.review;
    let is_refuted = !review.refutation.is_empty()
        && has_threat(&board.game_at(error.depth), &review.refutation);
    let better = error.why.as_ref().and_then(|why| why.better.as_ref());
    let better_attacks = better.is_some_and(|it| it.attacks()) || !review.missed_win.is_empty();
    let mut lines = Vec::new();
    if is_refuted {
        lines.push(DemoLine::Played);
    }
    if error.has_better_move() && (is_refuted || better_attacks) {
        lines.push(DemoLine::Better);
    }
    if error.why.as_ref().is_some_and(|why| why.fault.is_missed_win()) {
        lines.reverse();
    }
    lines
}
