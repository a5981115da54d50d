//! The parts that several training screens share: a solved mark, and the bottom bar.

use bevy::prelude::*;
use wuzi_coach::progress::Completion;
use wuzi_picture::Shape;

use crate::learn::training::StartRound;
use crate::saving::progress::Progress;
use crate::ui::{El, Shortcut, Ui, bottom_bar};

const COMPLETION_MARK_SIZE: f32 = 17.0;
const NEXT_BUTTON_WIDTH: f32 = 300.0;

/// Marks an exercise: a tick if it was solved, a ring if that took help, or else a faint ring.
pub fn completion_mark(ui: &Ui, exercise_id: &str) -> El {
    match ui.get::<Progress>().completion(exercise_id) {
        Completion::Unaided => ui.badge(Shape::Tick, COMPLETION_MARK_SIZE, ui.colors.good),
        Completion::Helped => El::shape(Shape::Ring, COMPLETION_MARK_SIZE, ui.colors.good),
        Completion::Unsolved => El::shape(Shape::ThinRing, COMPLETION_MARK_SIZE, ui.colors.rim),
    }
}

/// Returns the bar with Back and the button that starts a round at the next unsolved exercise.
pub(super) fn next_unsolved_bar(
    ui: &Ui,
    next: Option<usize>,
    round_from: fn(usize) -> StartRound,
) -> El {
    let button = ui
        .button("next-unsolved")
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .enabled(next.is_some())
        .on(round_from(next.unwrap_or(0)));
    bottom_bar(ui, NEXT_BUTTON_WIDTH, [button])
}
