//! The panel of an exercise: a lesson, a puzzle, a drill, or a mistake to try again.
//!
//! It has a card that says where the player is, a card with the coach's words, and the buttons. A
//! phone has room only for the last two. Once the round is over, the panel is its ending.

mod buttons;
mod ending;
mod header;
mod status;

use bevy::prelude::*;
use wuzi_coach::Attempt;

use crate::game::board::Mode;
use crate::game::panel::{self, AddPanel};
use crate::learn::hint::{Hint, advice_card};
use crate::ui::sizes::space;
use crate::ui::{El, Ui};

/// A narrow panel needs this height for the task and a hint together.
const TASK_AND_HINT_ROOM: f32 = 290.0;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Mode::Exercise, view);
}

fn view(ui: &Ui) -> Option<El> {
    let attempt = ui.board().puzzle()?;
    let parts =
        if attempt.is_over() { ending::parts(ui, attempt) } else { exercise_parts(ui, attempt) };
    let panel =
        El::column(ui.wide_or(space::ROOMY, space::CLOSE)).children(parts).child(panel::footer(ui));
    Some(panel.scrolls_to_top_on((attempt.listed_count(), attempt.is_paused())))
}

fn exercise_parts(ui: &Ui, attempt: &Attempt) -> Vec<El> {
    let mut parts = Vec::new();
    if !ui.is_narrow() {
        parts.push(header::card(ui, attempt));
    }
    // On a short phone a hint takes the place of the task, which it says in other words.
    let is_short = ui.is_narrow() && ui.screen_layout().panel.height() < TASK_AND_HINT_ROOM;
    if !is_short || ui.get::<Hint>().advice(ui.board()).is_none() {
        parts.push(status::card(ui, attempt));
    }
    if ui.is_narrow() {
        parts.extend(advice_card(ui));
        parts.extend(panel::messages(ui));
        parts.extend(buttons::narrow_rows(ui, attempt));
    } else {
        parts.extend(buttons::next_steps(ui, attempt));
        parts.extend(advice_card(ui));
        parts.extend(panel::messages(ui));
        parts.extend([El::spacer(), buttons::links(ui, attempt)]);
    }
    parts
}
