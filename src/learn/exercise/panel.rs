//! The panel of an exercise: a lesson, a puzzle, a drill, or a mistake to try again.

use bevy::prelude::*;
use wuzi_coach::{Attempt, Origin, POSITIONS_PER_LESSON, Round};
use wuzi_picture::Shape;
use wuzi_words::t;

use super::TakeBack;
use crate::game::board::{Mode, Open};
use crate::game::panel::{self, AddPanel};
use crate::learn::hint::{advice_card, hint_button};
use crate::learn::screens::completion_mark;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Shortcut, Ui};

const CARD_GAP: f32 = 7.0;
const FORBIDDEN_ICON_SIZE: f32 = 16.0;
const PIECE_SIZE: f32 = 26.0;
const BADGE_SIZE: f32 = 38.0;
/// The status card is at least this high, so that the buttons under it stay where they are.
const STATUS_HEIGHT: f32 = 176.0;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Mode::Exercise, view);
}

fn view(ui: &Ui) -> Option<El> {
    let attempt = ui.board().puzzle()?;
    let is_judged = attempt.feedback().is_some();
    let mut cards = [task_card(ui, attempt), status_card(ui, attempt)];
    // Where little is in view, the verdict comes first.
    if ui.is_narrow() && is_judged {
        cards.reverse();
    }
    let panel = El::column(space::NORMAL)
        .style(|node| node.justify_content = JustifyContent::Center)
        .children(cards)
        .child(advice_card(ui))
        .children(panel::messages(ui))
        .children(button_rows(ui, attempt))
        .child(panel::footer(ui));
    Some(panel.scrolls_to_top_on((attempt.index(), is_judged)))
}

/// Returns the card that names the exercise and says what to do.
fn task_card(ui: &Ui, attempt: &Attempt) -> El {
    ui.card(ui.wide_or(CARD_GAP, space::THIN))
        .child(ui.caption(text::exercise_place(ui, attempt)).named("place"))
        .child(round_progress(ui, attempt))
        .child(ui.heading(text::exercise_name(ui, attempt.exercise())))
        .child(ui.text(text::exercise_task(ui, attempt), font::LABEL))
        .child(forbidden_points(ui, attempt))
        .child(players_side(ui, attempt))
}

/// Shows how far the player has come: a mark for each position of a lesson, or a bar for a round.
fn round_progress(ui: &Ui, attempt: &Attempt) -> Option<El> {
    let index = attempt.index();
    let exercises = attempt.exercises();
    match (attempt.round, attempt.exercise().origin) {
        (_, Origin::Lesson(_, place)) => {
            let lesson = exercises[index - place..].iter().take(POSITIONS_PER_LESSON);
            let marks = lesson.map(|exercise| completion_mark(ui, &exercise.id));
            Some(El::row(space::SNUG).children(marks))
        }
        (Round::Puzzles, _) => None,
        _ => Some(ui.progress(index as f32 / exercises.len() as f32)),
    }
}

/// Returns the note on the position's forbidden points, if it has any.
fn forbidden_points(ui: &Ui, attempt: &Attempt) -> Option<El> {
    let note = text::forbidden(ui, attempt.game())?;
    let row = El::row(space::RELAXED)
        .child(El::shape(Shape::Cross, FORBIDDEN_ICON_SIZE, ui.colors.bad))
        .child(ui.text(note, font::SMALL).named("forbidden").grow(1.0));
    Some(row)
}

/// Returns the row that says which side the player has.
fn players_side(ui: &Ui, attempt: &Attempt) -> El {
    let side = text::side(ui, attempt.rules(), attempt.player());
    El::row(space::NORMAL)
        .child(ui.piece(attempt.rules(), attempt.player(), PIECE_SIZE))
        .child(ui.text(t!(ui, "you-are", side = side), font::LABEL))
}

/// Returns the card that says how the attempt stands, with the way on once it has a verdict.
fn status_card(ui: &Ui, attempt: &Attempt) -> El {
    let (title, detail) = text::attempt_state(ui, attempt);
    let verdict = Verdict::of(ui, attempt);
    let border = verdict.as_ref().map_or(ui.colors.edge, |verdict| verdict.color);
    let badge = verdict.map(|verdict| ui.badge(verdict.sign, BADGE_SIZE, verdict.color));
    let heading = ui.heading(title).named("status").grow(1.0);
    ui.card(CARD_GAP)
        .style(|node| {
            node.min_height = px(ui.wide_or(STATUS_HEIGHT, 0.0));
            node.justify_content = JustifyContent::Center;
        })
        .border(border, stroke::NORMAL)
        .child(El::row(space::ROOMY).child(badge).child(heading))
        .child(detail.map(|detail| ui.text(detail, font::NOTE).named("verdict")))
        .child(continue_button(ui, attempt))
}

/// The sign and the colour that show how an attempt has ended.
struct Verdict {
    sign: Shape,
    color: Color,
}

impl Verdict {
    /// Returns the attempt's verdict, or `None` while it goes on.
    fn of(ui: &Ui, attempt: &Attempt) -> Option<Self> {
        if attempt.feedback().is_none() {
            None
        } else if attempt.is_unmarked() {
            Some(Self { sign: Shape::ThinRing, color: ui.colors.ink })
        } else if attempt.is_wrong() {
            Some(Self { sign: Shape::Cross, color: ui.colors.bad })
        } else {
            Some(Self { sign: Shape::Tick, color: ui.colors.good })
        }
    }
}

/// Returns the button that follows a verdict: another try, the next exercise, or the way back.
fn continue_button(ui: &Ui, attempt: &Attempt) -> Option<El> {
    let button = |message: &str, key: KeyAction| {
        ui.button(message)
            .primary()
            .quiet_key(Shortcut::Bound(key))
            .key(Shortcut::Key(KeyCode::Enter))
    };
    if attempt.feedback().is_none() {
        None
    } else if attempt.is_wrong() {
        Some(button("try-again", KeyAction::Undo).on(TakeBack::OneMove))
    } else if attempt.is_last() {
        Some(button("round-done", KeyAction::Yes).on(panel::back_intent(ui)))
    } else {
        Some(button("next-puzzle", KeyAction::Yes).on(Open::NextExercise))
    }
}

fn button_rows(ui: &Ui, attempt: &Attempt) -> Vec<El> {
    let hint = hint_button(ui);
    let restart = ui
        .button("restart")
        .bound(KeyAction::Restart)
        .enabled(attempt.listed_count() > 0)
        .on(TakeBack::All);
    let back = ui.button("back").escape().on(panel::back_intent(ui));
    let skip = ui.button("skip").enabled(!attempt.is_last()).on(Open::NextExercise);
    if ui.is_narrow() {
        vec![ui.buttons([back, hint, restart, skip]).pinned()]
    } else {
        vec![ui.buttons([hint, restart]), ui.buttons([back, skip])]
    }
}
