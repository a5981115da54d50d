//! The forbidden points and the threats in the position, worked out once for each position.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::Marks;
use wuzi_engine::Stop;
use wuzi_rules::{Color, Game};

use crate::game::board::{Board, Content};
use crate::platform::job::{Job, Request, Workers};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;

/// Among more stones than this, finding fouls and threats can take longer than a frame.
const QUICK_STONES: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Warnings>();
    app.add_systems(Step, find_warnings.in_set(StepSystems::React));
}

/// What the player is warned of in the position on the board.
#[derive(Resource, Default)]
pub struct Warnings {
    pub marks: Marks,
    wanted: Wanted,
    job: Job<FindMarks, Wanted>,
}

/// Which marks are wanted, and in which position.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Wanted {
    revision: u64,
    fouls: bool,
    threats: bool,
}

/// A job that finds the marks of a crowded position.
#[derive(Serialize, Deserialize)]
pub(super) struct FindMarks {
    position: Game,
    wanted: Wanted,
}

impl Request for FindMarks {
    type Answer = Marks;

    fn serve(self, _: &Stop, answer: &dyn Fn(Marks)) {
        answer(Marks::find(&self.position, self.wanted.fouls, self.wanted.threats));
    }
}

/// Finds the marks of a new position: at once if that is quick, and otherwise in a job.
fn find_warnings(
    mut warnings: ResMut<Warnings>,
    board: Res<Board>,
    settings: Res<Settings>,
    workers: Res<Workers>,
) {
    let game = board.game();
    let wanted = Wanted {
        revision: board.revision(),
        fouls: shows_fouls(&board),
        threats: shows_threats(&board, &settings),
    };
    let is_slow = game.stone_count() > QUICK_STONES && (wanted.fouls || wanted.threats);
    if warnings.wanted != wanted {
        warnings.wanted = wanted;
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
        warnings.job.start(wanted, FindMarks { position: game.clone(), wanted }, &workers);
    }
}

fn shows_fouls(board: &Board) -> bool {
    // A puzzle may ask White to set a trap, on a point that is forbidden for Black.
    let is_taught = board.puzzle().is_some() || board.lesson().is_some();
    let color = if is_taught { Color::Black } else { board.game().to_move() };
    board.game().rules().has_fouls(color) && !board.hides_fouls() && !board.is_game_over()
}

fn shows_threats(board: &Board, settings: &Settings) -> bool {
    let is_allowed = board.finish().is_none() && !board.forbids_help();
    let is_asked_for = match board.content() {
        Content::Live(game) => settings.threat_marks || settings.game.marks_threats_in(game),
        Content::Replay(replay) => settings.threat_marks && !replay.is_study(),
        _ => false,
    };
    is_asked_for && is_allowed
}
