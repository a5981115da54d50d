//! The lessons, as pictures, each with a tick for each of its positions.

use bevy::prelude::*;
use wuzi_coach::progress::Completion;
use wuzi_coach::{Exercise, POSITIONS_PER_LESSON, course};
use wuzi_picture::{Diagram, Shape};
use wuzi_words::t;

use crate::learn::training::Train;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Shortcut, Ui, bottom_bar, grid};

pub fn view(ui: &Ui) -> El {
    let tiles = course().chunks(POSITIONS_PER_LESSON).enumerate().map(|(n, lesson)| {
        let name = text::exercise_name(ui, &lesson[0]);
        let first = n * POSITIONS_PER_LESSON + first_to_do(ui, lesson).unwrap_or(0);
        let shown = lesson.iter().find(|it| it.game.stone_count() > 1).unwrap_or(&lesson[0]);
        ui.tile(format!("lesson/{n}"), name.clone(), Train::Lessons(first))
            .child(ui.diagram(Diagram::close_up(&shown.game), 106.0))
            .child(ui.text(name, font::SMALL).bold().no_wrap())
            .child(El::row(space::SNUG).children(lesson.iter().map(|it| tick(ui, &it.id, 17.0))))
    });
    let next = first_to_do(ui, course());
    let go_on = ui.button("next-unsolved").primary().key(Shortcut::Key(KeyCode::Enter));
    let go_on = go_on.enabled(next.is_some()).on(Train::Lessons(next.unwrap_or(0)));
    El::column(space::ROOMY)
        .child(ui.big(tally(ui)))
        .child(grid(ui.columns(5, 170.0), tiles))
        .child(El::spacer())
        .child(bottom_bar(ui, 300.0, [go_on]))
}

/// The first that is not solved or, failing that, the first that was solved with help.
fn first_to_do(ui: &Ui, all: &[Exercise]) -> Option<usize> {
    let with = |tick| all.iter().position(|it| ui.get::<Progress>().completion(&it.id) == tick);
    with(Completion::Unsolved).or(with(Completion::Helped))
}

pub fn tally(ui: &Ui) -> String {
    let done = course()
        .iter()
        .filter(|it| ui.get::<Progress>().completion(&it.id) != Completion::Unsolved);
    t!(ui, "lessons-done", n = done.count(), total = course().len())
}

/// Full, hollow for a solution with help, or an empty ring.
pub fn tick(ui: &Ui, id: &str, size: f32) -> El {
    match ui.get::<Progress>().completion(id) {
        Completion::Unaided => ui.badge(Shape::Tick, size, ui.colors.good),
        Completion::Helped => El::shape(Shape::Ring, size, ui.colors.good),
        Completion::Unsolved => El::shape(Shape::ThinRing, size, ui.colors.rim),
    }
}
