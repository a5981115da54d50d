//! The lessons, as pictures, each with a mark for each of its positions.

use bevy::prelude::*;
use wuzi_coach::progress::Completion;
use wuzi_coach::{Exercise, POSITIONS_PER_LESSON, course};
use wuzi_picture::Diagram;
use wuzi_words::t;

use super::widgets::{completion_mark, next_unsolved_bar};
use crate::learn::training::StartRound;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Ui, grid};

const MAX_COLUMNS: usize = 5;
const MIN_TILE_WIDTH: f32 = 170.0;
const DIAGRAM_SIZE: f32 = 106.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Lessons, view);
}

fn view(ui: &Ui) -> El {
    let lessons = course().chunks(POSITIONS_PER_LESSON);
    let tiles = lessons.enumerate().map(|(index, lesson)| lesson_tile(ui, index, lesson));
    El::column(space::ROOMY)
        .child(ui.large_title(lessons_done(ui)))
        .child(grid(ui.columns(MAX_COLUMNS, MIN_TILE_WIDTH), tiles))
        .child(El::spacer())
        .child(next_unsolved_bar(ui, next_to_do(ui, course()), |first| StartRound::Lessons {
            first,
        }))
}

/// Returns the tile that opens a lesson at its next position to do.
fn lesson_tile(ui: &Ui, index: usize, lesson: &[Exercise]) -> El {
    let name = text::exercise_name(ui, &lesson[0]);
    let first = index * POSITIONS_PER_LESSON + next_to_do(ui, lesson).unwrap_or(0);
    // A board with a single stone, or none, makes a poor picture.
    let pictured =
        lesson.iter().find(|exercise| exercise.game.stone_count() > 1).unwrap_or(&lesson[0]);
    let marks = lesson.iter().map(|exercise| completion_mark(ui, &exercise.id));
    ui.tile(format!("lesson/{index}"), name.clone(), StartRound::Lessons { first })
        .child(ui.diagram(Diagram::close_up(&pictured.game), DIAGRAM_SIZE))
        .child(ui.text(name, font::SMALL).bold().no_wrap())
        .child(El::row(space::SNUG).children(marks))
}

/// Returns the index of the first unsolved exercise, or else of the first solved with help.
fn next_to_do(ui: &Ui, exercises: &[Exercise]) -> Option<usize> {
    let progress = ui.get::<Progress>();
    let first_with = |completion| {
        exercises.iter().position(|exercise| progress.completion(&exercise.id) == completion)
    };
    first_with(Completion::Unsolved).or(first_with(Completion::Helped))
}

/// Says how many of the course's positions have been solved.
pub(super) fn lessons_done(ui: &Ui) -> String {
    let progress = ui.get::<Progress>();
    let is_done = |exercise: &&Exercise| progress.completion(&exercise.id) != Completion::Unsolved;
    let done_count = course().iter().filter(is_done).count();
    t!(ui, "lessons-done", n = done_count, total = course().len())
}
