//! The panel of an exercise: a lesson, a puzzle, a drill, or a mistake to mend.

use bevy::prelude::*;
use wuzi_coach::{Attempt, Origin, POSITIONS_PER_LESSON, Round};
use wuzi_picture::Shape;
use wuzi_words::t;

use super::TakeBack;
use crate::game::board::Open;
use crate::game::panel;
use crate::learn::hint::card as advice;
use crate::learn::screens::lessons;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Shortcut, Ui};

pub fn view(ui: &Ui, attempt: &Attempt) -> El {
    let (rules, you) = (attempt.rules(), attempt.player());
    let you_are = ui.text(t!(ui, "you-are", side = text::side(ui, rules, you)), font::LABEL);
    let forbidden = text::forbidden(ui, attempt.game()).map(|text| {
        let cross = El::shape(Shape::Cross, 16.0, ui.colors.bad);
        El::row(space::RELAXED)
            .child(cross)
            .child(ui.text(text, font::SMALL).named("forbidden").grow(1.0))
    });
    let header = ui
        .card(ui.wide_or(7.0, space::THIN))
        .child(ui.caption(text::exercise_place(ui, attempt)).named("place"))
        .child(progress(ui, attempt))
        .child(ui.heading(text::exercise_name(ui, attempt.exercise())))
        .child(ui.text(text::exercise_task(ui, attempt), font::LABEL))
        .child(forbidden)
        .child(El::row(space::NORMAL).child(ui.piece(rules, you, 26.0)).child(you_are));
    let restart =
        ui.button("restart").bound(KeyAction::Restart).enabled(attempt.listed_count() > 0);
    let skip = ui.button("skip").enabled(!attempt.is_last()).on(Open::NextExercise);
    let (hint, restart) = (advice::hint_button(ui), restart.on(TakeBack::All));
    let back = ui.button("back").escape().on(panel::way_back(ui));
    let buttons = match ui.is_narrow() {
        true => vec![ui.buttons([back, hint, restart, skip]).pinned()],
        false => vec![ui.buttons([hint, restart]), ui.buttons([back, skip])],
    };
    let mut cards = [header, state(ui, attempt)];
    if ui.is_narrow() && attempt.feedback().is_some() {
        cards.reverse();
    }
    El::column(space::NORMAL)
        .style(|node| node.justify_content = JustifyContent::Center)
        .children(cards)
        .child(advice::view(ui))
        .children(panel::messages(ui))
        .children(buttons)
        .child(panel::footer(ui))
}

fn progress(ui: &Ui, attempt: &Attempt) -> Option<El> {
    let (index, all) = (attempt.index(), attempt.exercises());
    match (attempt.round, attempt.exercise().origin) {
        (_, Origin::Lesson(_, place)) => {
            let lesson = all[index - place..].iter().take(POSITIONS_PER_LESSON);
            Some(El::row(space::SNUG).children(lesson.map(|it| lessons::tick(ui, &it.id, 17.0))))
        }
        (Round::Puzzles, _) => None,
        _ => Some(ui.progress(index as f32 / all.len() as f32)),
    }
}

fn state(ui: &Ui, attempt: &Attempt) -> El {
    let (title, detail) = text::attempt_state(ui, attempt);
    let enter = Shortcut::Key(KeyCode::Enter);
    let ending = attempt.feedback().map(|_| match attempt.is_wrong() {
        true => {
            let again = ui.button("try-again").quiet_key(Shortcut::Bound(KeyAction::Undo));
            (Shape::Cross, ui.colors.bad, again.primary().key(enter).on(TakeBack::OneMove))
        }
        false => {
            let (message, intent) = match attempt.is_last() {
                true => ("round-done", panel::way_back(ui)),
                false => ("next-puzzle", Open::NextExercise.into()),
            };
            let next = ui.button(message).quiet_key(Shortcut::Bound(KeyAction::Yes));
            (Shape::Tick, ui.colors.good, next.primary().key(enter).on(intent))
        }
    });
    let ending = ending.map(|(sign, color, button)| {
        if attempt.is_unmarked() {
            return (Shape::ThinRing, ui.colors.ink, button);
        }
        (sign, color, button)
    });
    let badge = ending.as_ref().map(|(sign, color, _)| ui.badge(sign.clone(), 38.0, *color));
    // It keeps its height, so that the buttons under it stay where they are.
    ui.card(7.0)
        .style(|node| {
            (node.min_height, node.justify_content) =
                (px(ui.wide_or(176, 0)), JustifyContent::Center)
        })
        .border(ending.as_ref().map_or(ui.colors.edge, |ending| ending.1), stroke::NORMAL)
        .child(
            El::row(space::ROOMY).child(badge).child(ui.heading(title).named("status").grow(1.0)),
        )
        .child(detail.map(|detail| ui.text(detail, font::NOTE).named("verdict")))
        .child(ending.map(|ending| ending.2))
}
