//! What is pointed out in the position on the board, worked out once for each position.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{Marks, ReviewedMove, Summary};
use wuzi_engine::Stop;
use wuzi_rules::{Color, Game};

use super::{Demo, Demonstrate};
use crate::app::board::{Board, BoardEvent, Content};
use crate::app::job::{Job, Request, Workers};
use crate::app::settings::Settings;

/// Among more stones than this, finding fouls and threats can take longer than a frame.
const QUICK_STONES: usize = 60;

#[derive(Resource, Default)]
pub struct Insight {
    pub marks: Marks,
    /// The move that lost the game or, in a replay, the one on show.
    pub remark: Option<ReviewedMove>,
    /// If the error that lost is hard to see, the loser's next one that is not.
    pub plainer_error: Option<ReviewedMove>,
    pub summary: Summary,
    wanted: Wanted,
    /// The move that a demonstration was about when the remark was made; none once it is outdated.
    subject: Option<Option<usize>>,
    job: Job<FindMarks, Wanted>,
}

/// Which marks, in which position.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Wanted {
    revision: u64,
    fouls: bool,
    threats: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct FindMarks(Game, Wanted);

impl Request for FindMarks {
    type Answer = Marks;

    fn serve(self, _: &Stop, answer: &dyn Fn(Marks)) {
        answer(Marks::find(&self.0, self.1.fouls, self.1.threats));
    }
}

pub(super) fn outdate_remark(_: On<BoardEvent>, mut insight: ResMut<Insight>) {
    insight.subject = None;
}

pub(super) fn study_position(
    mut insight: ResMut<Insight>,
    (board, settings, demo, workers): (Res<Board>, Res<Settings>, Res<Demo>, Res<Workers>),
) {
    let (game, is_live) = (board.game(), board.live().is_some());
    // A trap is White's to set, on a point that is forbidden for Black.
    let has_fouls = game.rules().has_fouls(if board.puzzle().is_some() {
        Color::Black
    } else {
        game.to_move()
    });
    let is_asked_for = board.live().is_some_and(|game| settings.game.marks_threats_in(game));
    let subject = demo.subject.map(|Demonstrate(depth, _)| depth);
    let is_played = matches!(board.content(), Content::Live(_) | Content::Replay(_));
    let wanted = Wanted {
        revision: board.revision(),
        fouls: has_fouls && !board.hides_fouls() && !board.is_game_over(),
        threats: (settings.threat_marks || is_asked_for)
            && is_played
            && board.study().is_none()
            && board.finish().is_none()
            && !board.bars_help(),
    };
    if insight.subject.replace(subject) != Some(subject) {
        let depth = if is_live { board.turning_point() } else { subject.or(Some(board.depth())) };
        insight.remark = depth.and_then(|depth| ReviewedMove::at(&board, depth));
        insight.summary = Summary::of(board.record());
        let losing_move = insight.remark.as_ref().filter(|_| is_live);
        insight.plainer_error = losing_move.and_then(|remark| remark.plainer_error(&board));
    }
    let is_slow = game.stone_count() > QUICK_STONES && (wanted.fouls || wanted.threats);
    if std::mem::replace(&mut insight.wanted, wanted) != wanted {
        insight.marks = if is_slow {
            Marks::default()
        } else {
            Marks::find(game, wanted.fouls, wanted.threats)
        };
    }
    if let Some(marks) = insight.job.answer(wanted) {
        insight.marks = marks;
    }
    // This search cannot be stopped, so the next one waits for it.
    if is_slow && !insight.job.is_for(wanted) && !insight.job.is_busy() {
        insight.job.start(wanted, FindMarks(game.clone(), wanted), &workers);
    }
}
