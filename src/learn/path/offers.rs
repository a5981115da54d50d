//! The next step, as it is offered on the start screen and after a game, a lesson or a round.

use bevy::prelude::*;
use wuzi_coach::path::{Chapter, Step};
use wuzi_coach::{Attempt, Origin, Round};
use wuzi_engine::Level;
use wuzi_words::t;

use super::{TakeStep, step_picture};
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Slot, Ui};

const PICTURE_SIZE: f32 = 64.0;
const NARROW_PICTURE_SIZE: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::NextStep, |ui| Some(next_step_card(ui, None)))
        .fill_slot(Slot::AfterRound, after_round_button);
}

/// Returns the card that opens the next step. Once none is left, it leads to the Learn screen. If a
/// step has just `ended` and its chapter is now done, the card says so.
pub fn next_step_card(ui: &Ui, ended: Option<Step>) -> El {
    let progress = ui.get::<Progress>();
    let step = progress.next_step();
    let chapter = step.and_then(Step::chapter);
    let is_done = |chapter: &&Chapter| progress.steps_done(chapter) == chapter.steps.len();
    let done_number = ended.and_then(Step::chapter).filter(is_done).and_then(Chapter::number);
    let caption = match (done_number, chapter) {
        (Some(number), _) => t!(ui, "chapter-done", n = number),
        (None, None) => t!(ui, "path-finished"),
        (None, Some(_)) if progress.has_begun_path() => t!(ui, "next-on-path"),
        (None, Some(_)) => t!(ui, "first-on-path"),
    };
    let (name, intent): (String, Intent) = match step {
        Some(step) => (text::step_name(ui, step), TakeStep(step).into()),
        None => (t!(ui, "all-beaten"), Go::To(Screen::Train).into()),
    };
    let share_done =
        |chapter: &Chapter| progress.steps_done(chapter) as f32 / chapter.steps.len() as f32;
    let words = El::column(space::TIGHT)
        .child(ui.caption(caption.clone()))
        .child(ui.text(name.clone(), font::BODY).bold().named("next-step-name"))
        .child(ui.bar(chapter.map_or(1.0, share_done), ui.colors.good));

    let pictured = step.unwrap_or(Step::Beat(Level::Master));
    let row = El::row(space::ROOMY)
        .child(step_picture(ui, pictured, ui.wide_or(PICTURE_SIZE, NARROW_PICTURE_SIZE)))
        .child(words.grow(1.0))
        .child(ui.chevron());
    let spoken = t!(ui, "caption-and-name", caption = caption, name = name);
    ui.card(0.0).child(row).hover(ui.colors.button).on_press("next-step", spoken, intent)
}

/// Returns the gold button that follows a lesson, or a chapter's round of puzzles.
fn after_round_button(ui: &Ui) -> Option<El> {
    let ended = step_of(ui.board().puzzle()?)?;
    let next = ui.get::<Progress>().next_step_after(ended)?;
    Some(step_button(ui, "go-on-to", next))
}

/// Returns the gold button that opens a step. Its message takes the step's name.
pub fn step_button(ui: &Ui, message: &str, step: Step) -> El {
    ui.labelled("go-on", t!(ui, message, step = text::step_name(ui, step)))
        .default_action()
        .on(TakeStep(step))
}

/// Returns the step of the path that a round of exercises is, if it is one.
fn step_of(attempt: &Attempt) -> Option<Step> {
    match (attempt.round, attempt.exercise().origin) {
        (Round::Chapter(set), _) => Some(Step::Puzzles(set)),
        (_, Origin::Lesson(topic, _)) => Some(Step::Lesson(topic)),
        _ => None,
    }
}
