//! Where the player is in a round: the exercise's name, a mark for each exercise, or a run's clock.

use std::time::Duration;

use wuzi_coach::{Attempt, Grade, Round};
use wuzi_picture::Shape;
use wuzi_words::t;

use crate::learn::exercise::run::Run;
use crate::learn::training::BeforeRound;
use crate::text;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui};

const MARK_SIZE: f32 = 18.0;
const NARROW_MARK_SIZE: f32 = 14.0;
/// A longer round than this has a bar, or on a phone a count, in place of its marks.
const MOST_MARKS: usize = 15;
const MOST_NARROW_MARKS: usize = 6;
const CLOCK_FONT: f32 = 44.0;
/// A run's clock turns red once no more than this is left.
const LITTLE_TIME: Duration = Duration::from_secs(15);

/// Returns the card at the top of a wide panel.
pub(super) fn card(ui: &Ui, attempt: &Attempt) -> El {
    if attempt.round == Round::Run {
        return run_card(ui, attempt);
    }
    let total = attempt.exercises().len();
    let progress = if total <= MOST_MARKS {
        marks(ui, attempt)
    } else {
        ui.progress((attempt.index() + 1) as f32 / total as f32)
    };
    ui.card(space::NORMAL)
        .child(ui.caption(text::exercise_place(ui, attempt)).named("place"))
        .child(ui.heading(text::exercise_name(ui, attempt.exercise())))
        .child(progress)
}

/// Returns the little that a phone shows of the round, beside the coach's heading.
pub(super) fn summary(ui: &Ui, attempt: &Attempt) -> El {
    let total = attempt.exercises().len();
    if attempt.round == Round::Run {
        El::row(space::ROOMY).child(score(ui, attempt, font::BODY)).child(clock(ui, font::HEADING))
    } else if total <= MOST_NARROW_MARKS {
        marks(ui, attempt)
    } else {
        ui.caption(format!("{}/{total}", attempt.index() + 1)).no_wrap()
    }
}

/// Returns a mark for each exercise of the round, which says how it has gone.
pub(super) fn marks(ui: &Ui, attempt: &Attempt) -> El {
    let size = ui.wide_or(MARK_SIZE, NARROW_MARK_SIZE);
    let grades = attempt.grades();
    // A round may have been begun after its first exercise.
    let first = attempt.index() + 1 - grades.len();
    let mark = |index: usize| {
        let grade = index.checked_sub(first).and_then(|place| grades.get(place));
        let is_current = index == attempt.index() && !attempt.is_over();
        match grade {
            Some(Grade::FirstTry) => ui.badge(Shape::Tick, size, ui.colors.good),
            Some(Grade::Later) => El::shape(Shape::Ring, size, ui.colors.good),
            Some(Grade::Unsolved) if is_current => El::shape(Shape::Ring, size, ui.colors.accent),
            Some(Grade::Unsolved) => El::shape(Shape::Disc, size, ui.colors.rim),
            None => El::shape(Shape::ThinRing, size, ui.colors.rim),
        }
    };
    El::row(space::TIGHT).children((0..attempt.exercises().len()).map(mark))
}

fn run_card(ui: &Ui, attempt: &Attempt) -> El {
    let best = ui.get::<BeforeRound>().best_run;
    let captions = El::row(space::NORMAL)
        .child(ui.caption(text::round_name(ui, attempt.round)).named("place").grow(1.0))
        .child((best > 0).then(|| ui.caption(t!(ui, "run-best", n = best)).no_wrap()));
    let figures = El::row(0.0)
        .child(clock(ui, CLOCK_FONT))
        .child(El::spacer())
        .child(score(ui, attempt, CLOCK_FONT));
    ui.card(0.0).child(captions).child(figures)
}

fn clock(ui: &Ui, size: f32) -> El {
    let left = ui.get::<Run>().time_left();
    let color = if left <= LITTLE_TIME { ui.colors.bad } else { ui.colors.text };
    ui.text(text::clock_time(left), size).bold().color(color).no_wrap().named("run-clock")
}

fn score(ui: &Ui, attempt: &Attempt, size: f32) -> El {
    let count = ui.text(attempt.solved_count().to_string(), size).bold().no_wrap();
    El::row(space::CLOSE)
        .child(El::shape(Shape::Tick, (size * 0.7).round(), ui.colors.good))
        .child(count.named("run-score"))
}
