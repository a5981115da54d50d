//! The Learn screen's buttons for practice beside the path.

use wuzi_coach::Origin;
use wuzi_words::t;

use crate::learn::training::StartRound;
use crate::platform::time::Now;
use crate::saving::progress::Progress;
use crate::ui::navigation::{Go, Screen};
use crate::ui::{El, Ui};

/// Returns the buttons for today's round, the puzzles, and the run against the clock.
pub(super) fn practice_buttons(ui: &Ui) -> [El; 3] {
    let run_label = t!(ui, ui.wide_or("three-minute-run", "run-short"));
    [
        today_button(ui),
        ui.labelled("all-puzzles", t!(ui, "puzzles")).on(Go::To(Screen::Puzzles)),
        ui.labelled("run", run_label).on(StartRound::Run),
    ]
}

/// Returns the button that starts today's round and, if there is room, says what it holds. Once the
/// round is done, the button gives a few more puzzles.
fn today_button(ui: &Ui) -> El {
    let round = ui.get::<Progress>().today(ui.get::<Now>().today, false);
    let drill_count = round.iter().filter(|exercise| exercise.origin == Origin::Drill).count();
    let label = if round.is_empty() {
        t!(ui, ui.wide_or("today-is-done", "today-is-done-short"))
    } else if ui.is_narrow() {
        t!(ui, "today")
    } else if drill_count > 0 {
        t!(ui, "today-from-games", n = drill_count)
    } else {
        t!(ui, "today-puzzles", n = round.len())
    };
    ui.labelled("today", label).on(StartRound::Today { wants_more: round.is_empty() })
}
