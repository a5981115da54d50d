//! The lessons, as pictures, each with a tick for each of its positions.

use bevy::prelude::*;
use wuzi_coach::{Exercise, POSITIONS_PER_LESSON, course};
use wuzi_coach::progress::Completion;
use wuzi_picture::{Diagram, Shape};
use wuzi_words::t;

use crate::text;
use crate::learn::training::Train;
use crate::saving::progress::Progress;
use crate::ui::{El, SMALL, Shortcut, Ui, bottom_bar, grid};

pub fn view(ui: &Ui) -> El {
    let tiles = course().chunks(POSITIONS_PER_LESSON).enumerate().map(|(n, lesson)| {
        let name = text::exercise_name(ui, &lesson[0]);
        let first = n * POSITIONS_PER_LESSON + first_to_do(ui, lesson).unwrap_or(0);
        let shown = lesson.iter().find(|it| it.game.stone_count() > 1).unwrap_or(&lesson[0]);
        ui.tile(format!("lesson/{n}"), name.clone(), Train::Lessons(first))
            .child(ui.diagram(Diagram::close_up(&shown.game), 106.0))
            .child(ui.text(name, SMALL).bold().no_wrap())
            .child(El::row(5.0).children(lesson.iter().map(|it| tick(ui, &it.id, 17.0))))
    });
    let next = first_to_do(ui, course());
    let go_on = ui.button("next-unsolved").primary().key(Shortcut::Key(KeyCode::Enter));
    let go_on = go_on.enabled(next.is_some()).on(Train::Lessons(next.unwrap_or(0)));
    El::column(12.0)
        .child(ui.big(tally(ui)))
        .child(grid(ui.columns(5, 170.0), tiles))
        .child(El::spacer())
        .child(bottom_bar(ui, 300.0, [go_on]))
}

/// The first that is not solved or, failing that, the first that was solved with help.
fn first_to_do(ui: &Ui, all: &[Exercise]) -> Option<usize> {
    let with = |tick| all.iter().position(|it| ui.get::<Progress>().tick(&it.id) == tick);
    with(Completion::None).or(with(Completion::Helped))
}

pub fn tally(ui: &Ui) -> String {
    let done = course().iter().filter(|it| ui.get::<Progress>().tick(&it.id) != Completion::None);
    t!(ui, "lessons-done", n = done.count(), total = course().len())
}

/// Full, hollow for a solution with help, or an empty ring.
pub fn tick(ui: &Ui, id: &str, size: f32) -> El {
    match ui.get::<Progress>().tick(id) {
        Completion::Full => ui.badge(Shape::Tick, size, ui.colors.good),
        Completion::Helped => El::shape(Shape::Ring, size, ui.colors.good),
        Completion::None => El::shape(Shape::ThinRing, size, ui.colors.rim),
    }
}
