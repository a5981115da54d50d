//! The choice of a clock: none, a time for each move, or a total time with an increment.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use wuzi_rules::TimeControl;
use wuzi_words::t;

use crate::settings::ChangeSetup;
use crate::ui::sizes::space;
use crate::ui::{El, Field, Ui};

const DEFAULT_PER_MOVE: TimeControl = TimeControl::PerMove { seconds: 30 };
const DEFAULT_TOTAL: TimeControl = TimeControl::Total { seconds: 600, increment: 5 };

const SECONDS_PER_MOVE: RangeInclusive<u32> = 1..=3600;
const TOTAL_MINUTES: RangeInclusive<u32> = 1..=600;
const INCREMENT_SECONDS: RangeInclusive<u32> = 0..=600;

const STEP_BUTTON_WIDTH: f32 = 46.0;

/// Returns the choice of the kind of clock, above the numbers of the chosen kind.
pub(super) fn clock_section(ui: &Ui, clock: Option<TimeControl>) -> El {
    let fields = number_fields(ui, clock);
    let fields = if ui.is_tall() {
        El::column(space::NORMAL)
            .children(fields)
            .style(|node| node.align_items = AlignItems::Stretch)
    } else {
        ui.buttons(fields).style(|node| node.align_items = AlignItems::Start)
    };
    El::column(space::NORMAL).child(kind_choice(ui, clock)).child(fields)
}

/// Returns a button for each kind of clock. The chosen kind keeps its numbers, and any other starts
/// with its defaults.
fn kind_choice(ui: &Ui, clock: Option<TimeControl>) -> El {
    let mut per_move = DEFAULT_PER_MOVE;
    let mut total = DEFAULT_TOTAL;
    match clock {
        Some(chosen @ TimeControl::PerMove { .. }) => per_move = chosen,
        Some(chosen @ TimeControl::Total { .. }) => total = chosen,
        None => {}
    }
    let options = [
        (None, t!(ui, "clock-none")),
        (Some(per_move), t!(ui, "clock-per-move")),
        (Some(total), t!(ui, "clock-total")),
    ];
    ui.choice("clock", options, clock, ChangeSetup::Clock)
}

fn number_fields(ui: &Ui, clock: Option<TimeControl>) -> Vec<El> {
    match clock {
        None => Vec::new(),
        Some(TimeControl::PerMove { seconds }) => {
            let with_seconds = |seconds| TimeControl::PerMove { seconds };
            vec![number_field(ui, "clock-seconds", seconds, SECONDS_PER_MOVE, with_seconds)]
        }
        Some(TimeControl::Total { seconds, increment }) => {
            let minutes = seconds.div_ceil(60);
            let with_minutes =
                move |minutes| TimeControl::Total { seconds: minutes * 60, increment };
            let with_increment = move |increment| TimeControl::Total { seconds, increment };
            vec![
                number_field(ui, "clock-minutes", minutes, TOTAL_MINUTES, with_minutes),
                number_field(ui, "clock-increment", increment, INCREMENT_SECONDS, with_increment),
            ]
        }
    }
}

/// Returns one of the clock's numbers, which is typed or stepped with the buttons beside it.
/// `clock_with` makes the clock that has another value in its place.
fn number_field(
    ui: &Ui,
    id: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
    clock_with: impl Fn(u32) -> TimeControl + Copy + Send + Sync + 'static,
) -> El {
    let (min, max) = range.into_inner();
    let set_value = move |value: u32| ChangeSetup::Clock(Some(clock_with(value)));
    let submit = move |ui: &Ui, typed: &str| match typed.trim().parse() {
        Ok(value) if (min..=max).contains(&value) => Ok(set_value(value).into()),
        _ => Err(t!(ui, "number-out-of-range", min = min, max = max)),
    };
    let field = Field::new(id, t!(ui, id), value.to_string(), submit).hint(String::new());
    let step_button = |sign: &str, spoken: &str, stepped: u32| {
        let stepped = stepped.clamp(min, max);
        ui.labelled(format!("{id}{sign}"), sign.into())
            .spoken(spoken)
            .enabled(stepped != value)
            .on(set_value(stepped))
            .width(STEP_BUTTON_WIDTH)
    };
    let row = El::row(space::TIGHT)
        .child(step_button("−", "decrease", step_down(value)))
        .child(ui.field(field).grow(1.0))
        .child(step_button("+", "increase", step_up(value)));
    ui.section(id, row).child(ui.refusal(id))
}

/// Returns the next number up: by ones as far as ten, and by fives from there.
fn step_up(value: u32) -> u32 {
    value.saturating_add(if value < 10 { 1 } else { 5 })
}

/// Returns the next number down: by fives while it is above ten, and then by ones.
fn step_down(value: u32) -> u32 {
    value.saturating_sub(if value > 10 { 5 } else { 1 })
}
