//! What is pointed out in the position on the board, worked out once for each position.

use bevy::prelude::*;

use super::Demo;
use crate::app::board::{Board, Mode};
use crate::app::settings::Settings;
use crate::coach::{self, Explanation, Threat};
use crate::record::MoveReview;
use crate::rules::{Move, Point};

/// How many of the loser's moves after the turning point are searched for a plainer fault.
const SEQUEL_MOVES: usize = 6;

#[derive(Resource, Default)]
pub struct Insight {
    studied: (u64, bool, Option<usize>),
    /// Black's forbidden points, unless the game is strict.
    pub fouls: Vec<Point>,
    pub threats: Vec<Threat>,
    /// The move that lost the game or, in a replay, the one on show.
    pub remark: Option<Remark>,
    /// If the move that lost has no plain fault, the loser's next move that has one.
    pub sequel: Option<Remark>,
}

/// A reviewed move, and what was wrong with it.
#[derive(Clone)]
pub struct Remark {
    pub depth: usize,
    pub number: usize,
    pub played: Move,
    pub review: MoveReview,
    pub explanation: Explanation,
}

pub(super) fn study_position(
    mut insight: ResMut<Insight>,
    (board, settings, demo): (Res<Board>, Res<Settings>, Res<Demo>),
) {
    let studied = (board.revision(), settings.threat_marks, demo.subject);
    if insight.studied == studied {
        return;
    }
    let (game, is_live) = (board.game(), board.mode() == Mode::Play);
    let hides_fouls = is_live && (board.info().strict || board.finish().is_some());
    let fouls = if hides_fouls { Vec::new() } else { game.forbidden_points() };
    let shows_threats = settings.threat_marks
        && board.finish().is_none()
        && (is_live || board.mode() == Mode::Replay);
    let depth = if is_live { board.turning_point() } else { demo.subject.or(Some(board.depth())) };
    let remark = depth.and_then(|depth| remark(&board, depth));
    *insight = Insight {
        studied,
        fouls: fouls.into_iter().map(|(point, _)| point).collect(),
        threats: if shows_threats { coach::threats(game) } else { Vec::new() },
        sequel: remark.as_ref().filter(|_| is_live).and_then(|remark| sequel(&board, remark)),
        remark,
    };
}

fn sequel(board: &Board, turning_point: &Remark) -> Option<Remark> {
    if !matches!(
        turning_point.explanation,
        Explanation::AllowedAttack { .. } | Explanation::GaveGround
    ) {
        return None;
    }
    let later = (turning_point.depth..).step_by(2).skip(1).take(SEQUEL_MOVES);
    later.map_while(|depth| remark(board, depth)).find(|remark| {
        matches!(remark.explanation, Explanation::LeftThree { .. } | Explanation::LeftFour { .. })
    })
}

pub fn remark(board: &Board, depth: usize) -> Option<Remark> {
    let (index, (_, id, played)) = board.listed_moves().enumerate().find(|(_, m)| m.0 == depth)?;
    let node = board.record().node(id);
    let review = node.notes().review.clone()?;
    let explanation = coach::explain(&board.record().game_at(node.parent()?), played, &review);
    Some(Remark { depth, number: index + 1, played, review, explanation })
}
