//! The card with the coach's words: what to do, what came of a move, or a step of the solution.

use bevy::prelude::*;
use wuzi_coach::{Attempt, Round, ShownSolution};
use wuzi_picture::Shape;
use wuzi_words::t;

use super::header;
use crate::learn::exercise::run::has_started;
use crate::learn::exercise::solution::SolutionSearch;
use crate::text;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Ui};

const SIGN_SIZE: f32 = 32.0;
const NARROW_SIGN_SIZE: f32 = 24.0;
const FORBIDDEN_ICON_SIZE: f32 = 16.0;
/// A wide card is at least this high, so that the buttons under it stay where they are.
const CARD_HEIGHT: f32 = 164.0;

/// What the card says.
struct Speech {
    title: String,
    sentence: String,
    /// The sentence's name, by which tests and screen readers find it.
    name: &'static str,
}

pub(super) fn card(ui: &Ui, attempt: &Attempt) -> El {
    let Speech { title, sentence, name } = match attempt.solution() {
        Some(solution) => solution_speech(ui, attempt, solution),
        None => attempt_speech(ui, attempt),
    };
    let size = ui.wide_or(SIGN_SIZE, NARROW_SIGN_SIZE);
    let verdict = verdict(ui, attempt);
    let border = verdict.as_ref().map_or(ui.colors.edge, |&(_, color)| color);
    let sign = match verdict {
        Some((sign, color)) => ui.badge(sign, size, color),
        None => ui.piece(attempt.rules(), attempt.player(), size),
    };
    let heading = El::row(ui.wide_or(space::ROOMY, space::NORMAL))
        .child(sign)
        .child(ui.heading(title).named("status").grow(1.0))
        .child(ui.is_narrow().then(|| header::summary(ui, attempt)));
    ui.card(ui.wide_or(space::NORMAL, space::THIN))
        .style(|node| node.min_height = px(ui.wide_or(CARD_HEIGHT, 0.0)))
        .border(border, stroke::NORMAL)
        .child(heading)
        .child(ui.text(sentence, ui.wide_or(font::BODY, font::NOTE)).named(name))
        .child(forbidden_points(ui, attempt))
}

/// Gives the verdict on the last move, or else sets the task.
fn attempt_speech(ui: &Ui, attempt: &Attempt) -> Speech {
    let (mut title, detail) = text::attempt_state(ui, attempt);
    let is_untouched = attempt.listed_count() == 0;
    if ui.get::<SolutionSearch>().is_running(ui.board()) {
        title = t!(ui, "thinking");
    } else if is_untouched && (ui.is_narrow() || attempt.round == Round::Run) {
        // No other card names the exercise.
        title = text::exercise_name(ui, attempt.exercise());
    }
    if let Some(sentence) = detail {
        return Speech { title, sentence, name: "verdict" };
    }
    let sentence = if attempt.round == Round::Run && !has_started(attempt) {
        t!(ui, "run-rules", side = text::side(ui, attempt.rules(), attempt.player()))
    } else {
        text::exercise_task(ui, attempt)
    };
    Speech { title, sentence, name: "task" }
}

fn solution_speech(ui: &Ui, attempt: &Attempt, solution: &ShownSolution) -> Speech {
    let title = t!(ui, "solution-step", n = solution.taken, total = solution.steps.len());
    match solution.step() {
        Some(step) => {
            Speech { title, sentence: text::solution_step(ui, attempt, step), name: "step" }
        }
        None if solution.steps.is_empty() => {
            Speech { title: t!(ui, "solution"), sentence: t!(ui, "no-solution"), name: "step" }
        }
        None => Speech { title, sentence: text::exercise_task(ui, attempt), name: "task" },
    }
}

/// Returns the sign and the colour that show how a move was judged.
fn verdict(ui: &Ui, attempt: &Attempt) -> Option<(Shape, Color)> {
    attempt.feedback()?;
    Some(if attempt.is_unmarked() {
        (Shape::ThinRing, ui.colors.ink)
    } else if attempt.is_wrong() {
        (Shape::Cross, ui.colors.bad)
    } else {
        (Shape::Tick, ui.colors.good)
    })
}

/// Returns the note on the position's forbidden points, if it has any.
fn forbidden_points(ui: &Ui, attempt: &Attempt) -> Option<El> {
    let note = text::forbidden(ui, attempt.game())?;
    let row = El::row(space::RELAXED)
        .child(El::shape(Shape::Cross, FORBIDDEN_ICON_SIZE, ui.colors.bad))
        .child(ui.text(note, font::SMALL).named("forbidden").grow(1.0));
    Some(row)
}
