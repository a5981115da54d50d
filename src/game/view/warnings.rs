//! The forbidden points and the threats in the position, worked out once for each position.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::Marks;
use wuzi_engine::Stop;
use wuzi_rules::{Color, Game};

use crate::game::board::{Board, Content};
use crate::platform::job::{Job, Request, Workers};
use crate::settings::Settings;

/// What the player is warned of in the position on the board.
#[derive(Resource, Default)]
pub struct Warnings {
    pub marks: Marks,
    wanted: Wanted,
    job: Job<FindMarks, Wanted>,
}

/// Among more stones than this, finding fouls and threats can take longer than a frame.
const QUICK_STONES: usize = 60;

/// Which marks, in which position.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Wanted {
    revision: u64,
    fouls: bool,
    threats: bool,
}

#[derive(Serialize, Deserialize)]
pub struct FindMarks(Game, Wanted);

impl Request for FindMarks {
    type Answer = Marks;

    fn serve(self, _: &Stop, answer: &dyn Fn(Marks)) {
        answer(Marks::find(&self.0, self.1.fouls, self.1.threats));
    }
}

pub(super) fn find_warnings(
    mut warnings: ResMut<Warnings>,
    board: Res<Board>,
    settings: Res<Settings>,
    workers: Res<Workers>,
) {
    let game = board.game();
    // A trap is White's to set, on a point that is forbidden for Black.
    let has_fouls = game.rules().has_fouls(if board.puzzle().is_some() {
        Color::Black
    } else {
        game.to_move()
    });
    let is_asked_for = board.live().is_some_and(|game| settings.game.marks_threats_in(game));
    let is_played = matches!(board.content(), Content::Live(_) | Content::Replay(_));
    let wanted = Wanted {
        revision: board.revision(),
        fouls: has_fouls && !board.hides_fouls() && !board.is_game_over(),
        threats: (settings.threat_marks || is_asked_for)
            && is_played
            && board.study().is_none()
            && board.finish().is_none()
            && !board.forbids_help(),
    };
    let is_slow = game.stone_count() > QUICK_STONES && (wanted.fouls || wanted.threats);
    if std::mem::replace(&mut warnings.wanted, wanted) != wanted {
        warnings.marks = if is_slow {
            Marks::default()
        } else {
            Marks::find(game, wanted.fouls, wanted.threats)
        };
    }
    if let Some(marks) = warnings.job.answer(wanted) {
        warnings.marks = marks;
    }
    // This search cannot be stopped, so the next one waits for it.
    if is_slow && !warnings.job.is_for(wanted) && !warnings.job.is_busy() {
        warnings.job.start(wanted, FindMarks(game.clone(), wanted), &workers);
    }
}
