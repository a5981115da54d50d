//! An exercise's buttons. At most one is gold, and it is the next step.

use bevy::prelude::*;
use wuzi_coach::{Attempt, Round, ShownSolution};
use wuzi_picture::{Shape, Symbol};
use wuzi_words::t;

use crate::game::board::Open;
use crate::game::panel;
use crate::learn::exercise::solution::{ShowSolution, StepSolution};
use crate::learn::exercise::{TakeBack, may_try_again};
use crate::learn::hint::hint_button;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{height, space};
use crate::ui::{El, Shortcut, Ui};

/// Returns the rows under the coach's words in a wide panel.
pub(super) fn next_steps(ui: &Ui, attempt: &Attempt) -> Vec<El> {
    let mut rows = Vec::from_iter(main_button(ui, attempt));
    let helpers = help_buttons(ui, attempt);
    if !helpers.is_empty() {
        rows.push(ui.buttons(helpers.into_iter().map(|button| button.height(height::LARGE))));
    }
    rows
}

/// Returns the quiet row at the foot of a wide panel.
pub(super) fn links(ui: &Ui, attempt: &Attempt) -> El {
    let back = ui.link("back").escape().on(panel::back_intent(ui));
    let restart = (attempt.round != Round::Run).then(|| {
        let restart = ui.link("restart").bound(KeyAction::Restart);
        restart.enabled(can_restart(attempt)).on(TakeBack::All)
    });
    let skip = can_skip(attempt).then(|| ui.link("skip").on(Open::NextExercise));
    El::row(space::NORMAL).child(back).child(restart).child(El::spacer()).child(skip)
}

/// Returns the rows that stay in view on a phone, with the gold button nearest to the thumb.
pub(super) fn narrow_rows(ui: &Ui, attempt: &Attempt) -> Vec<El> {
    let back = ui.button("back").escape().on(panel::back_intent(ui));
    let restart = can_restart(attempt).then(|| {
        let restart = ui.button("restart").bound(KeyAction::Restart);
        restart.icon(Shape::Symbol(Symbol::Undo)).on(TakeBack::All)
    });
    let skip = can_skip(attempt).then(|| ui.button("skip").on(Open::NextExercise));
    let row = [back].into_iter().chain(restart).chain(help_buttons(ui, attempt)).chain(skip);
    let rows = [Some(ui.buttons(row)), main_button(ui, attempt)];
    rows.into_iter().flatten().map(El::pinned).collect()
}

/// Makes the gold button, which Enter presses.
pub(super) fn gold_button(ui: &Ui, message: &str, key: KeyAction, intent: Intent) -> El {
    let button = ui.button(message).primary().quiet_key(Shortcut::Bound(key));
    panel::main_size(button.key(Shortcut::Key(KeyCode::Enter)).on(intent))
}

/// Returns the button for the next step. While a move is asked for, it is Place, if that is needed.
fn main_button(ui: &Ui, attempt: &Attempt) -> Option<El> {
    let (message, key, intent): (&str, KeyAction, Intent) = if attempt.round == Round::Run {
        return panel::place_button(ui);
    } else if attempt.solution().is_some_and(|solution| !solution.is_at_end()) {
        ("next-step-of-solution", KeyAction::Yes, StepSolution(1).into())
    } else if may_try_again(attempt) {
        ("try-again", KeyAction::Undo, TakeBack::OneMove.into())
    } else if attempt.is_paused() && is_lone_mistake(attempt) {
        ("round-done", KeyAction::Yes, panel::back_intent(ui))
    } else if attempt.is_paused() {
        let message = if attempt.is_last() { "finish-round" } else { "next-puzzle" };
        (message, KeyAction::Yes, Open::NextExercise.into())
    } else {
        return panel::place_button(ui);
    };
    Some(gold_button(ui, message, key, intent))
}

/// Returns the buttons for a hint and for the solution, or those that step through the solution.
fn help_buttons(ui: &Ui, attempt: &Attempt) -> Vec<El> {
    if attempt.round == Round::Run {
        return Vec::new();
    }
    if let Some(solution) = attempt.solution() {
        return step_buttons(ui, solution);
    }
    let is_being_judged = !attempt.is_players_turn() && !attempt.is_paused();
    let solution = ui.button("solution").enabled(!is_being_judged).on(ShowSolution);
    if attempt.is_paused() { vec![solution] } else { vec![hint_button(ui), solution] }
}

fn step_buttons(ui: &Ui, solution: &ShownSolution) -> Vec<El> {
    let step = |id: &str, symbol: Symbol, key: KeyCode, by: isize, is_enabled: bool| {
        ui.labelled(id, t!(ui, &format!("solution-{id}")))
            .icon(Shape::Symbol(symbol))
            .quiet_key(Shortcut::Key(key))
            .on_step(is_enabled.then(|| StepSolution(by).into()))
    };
    vec![
        step("previous", Symbol::ChevronLeft, KeyCode::ArrowLeft, -1, solution.taken > 0),
        step("next", Symbol::ChevronRight, KeyCode::ArrowRight, 1, !solution.is_at_end()),
    ]
}

/// Says whether the round is one move of a game, which leads straight back to that game.
fn is_lone_mistake(attempt: &Attempt) -> bool {
    attempt.round == Round::Mistakes && attempt.exercises().len() == 1
}

fn can_restart(attempt: &Attempt) -> bool {
    attempt.round != Round::Run && (attempt.listed_count() > 0 || attempt.solution().is_some())
}

/// Says whether Skip is offered, which it is unless the gold button does the same.
fn can_skip(attempt: &Attempt) -> bool {
    match attempt.solution() {
        _ if is_lone_mistake(attempt) => false,
        Some(solution) => !solution.is_at_end(),
        None => attempt.feedback().is_none() || may_try_again(attempt),
    }
}
