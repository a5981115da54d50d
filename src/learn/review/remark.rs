//! The reviewed move that the coach talks about, worked out once for each position.

use bevy::prelude::*;
use wuzi_coach::{ReviewedMove, Summary};

use crate::game::board::{Board, BoardEvent};
use crate::learn::demo::{Demo, Demonstrate};

#[derive(Resource, Default)]
pub struct Commentary {
    /// The move that lost the game or, in a replay, the one on show.
    pub remark: Option<ReviewedMove>,
    /// If the error that lost is hard to see, the loser's next one that is not.
    pub plainer_error: Option<ReviewedMove>,
    pub summary: Summary,
    /// The move that a demonstration was about when the remark was made; none once it is outdated.
    subject: Option<Option<usize>>,
}

pub fn outdate_remark(_: On<BoardEvent>, mut insight: ResMut<Commentary>) {
    insight.subject = None;
}

pub fn find_remark(mut insight: ResMut<Commentary>, board: Res<Board>, demo: Res<Demo>) {
    let is_live = board.live().is_some();
    let subject = demo.subject.map(|Demonstrate(depth, _)| depth);
    if insight.subject.replace(subject) != Some(subject) {
        let depth = if is_live { board.turning_point() } else { subject.or(Some(board.depth())) };
        insight.remark = depth.and_then(|depth| ReviewedMove::at(&board, depth));
        insight.summary = Summary::of(board.record());
        let losing_move = insight.remark.as_ref().filter(|_| is_live);
        insight.plainer_error = losing_move.and_then(|remark| remark.plainer_error(&board));
    }
}
