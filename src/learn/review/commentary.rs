//! What the coach has to say about the reviewed game, worked out once for each position.

use bevy::prelude::*;
use wuzi_coach::{ReviewedMove, Summary};

use crate::game::board::{Board, BoardEvent};
use crate::learn::demo::{Demo, DemoSystems};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Commentary>()
        .add_observer(invalidate_commentary)
        .add_systems(Step, update_commentary.after(DemoSystems).in_set(StepSystems::React));
}

/// The parts of the review that the card and the marks show now.
#[derive(Resource, Default)]
pub struct Commentary {
    /// The move that the coach talks about: the one that lost a live game, or a replay's last.
    pub reviewed_move: Option<ReviewedMove>,
    /// The loser's next error that is easy to see, if the one that lost the game is not.
    pub(super) plainer_error: Option<ReviewedMove>,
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
    let is_live = board.live().is_some();
    // The better line starts a move before the error, which is still the move to talk about.
    let depth = if is_live { board.turning_point() } else { demo_depth.or(Some(board.depth())) };
    let reviewed_move = depth.and_then(|depth| ReviewedMove::at(&board, depth));
    let plainer_error = match &reviewed_move {
        Some(losing_move) if is_live => losing_move.plainer_error(&board),
        _ => None,
    };
    let summary = Summary::of(board.record());
    *commentary =
        Commentary { reviewed_move, plainer_error, summary, demo_depth, is_current: true };
}
