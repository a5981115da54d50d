//! The progress screen: results against each level, and puzzles solved.

use super::back_button;
use super::puzzles::tally;
use crate::app::progress::Progress;
use crate::app::ui::{BODY, El, Ui};
use crate::coach::{lessons, puzzles};
use crate::engine::Level;
use crate::practice::Ended;
use crate::text::{self, t};

pub(super) fn view(ui: &Ui) -> El {
    let row = |cells: [El; 5]| {
        ui.buttons(cells.map(|cell| El::row(0.0).child(cell))).height(44.0).padding(6.0, 0.0)
    };
    let heads =
        [t!(ui, "level"), t!(ui, "won"), t!(ui, "drawn"), t!(ui, "lost"), t!(ui, "with-help")];
    let rows = Level::ALL.map(|level| {
        let games = || ui.get::<Progress>().against(level);
        let count = |n: usize| {
            let color = if n == 0 { ui.colors.muted } else { ui.colors.text };
            ui.text(n.to_string(), 19.0).color(color)
        };
        let ended = |result| count(games().filter(|game| game.result == result).count());
        row([
            ui.text(text::level(ui, level), 19.0).bold(),
            ended(Ended::Won).named(format!("won/{level}")),
            ended(Ended::Drawn),
            ended(Ended::Lost).named(format!("lost/{level}")),
            count(games().filter(|game| game.helped).count()).named(format!("helped/{level}")),
        ])
    });
    let solved = [("lessons-done", lessons()), ("puzzles-done", puzzles())];
    El::column(16.0)
        .child(ui.title("progress"))
        .child(ui.card(0.0).child(row(heads.map(|head| ui.caption(head)))).children(rows))
        .child(ui.buttons(
            solved.map(|(message, all)| ui.card(0.0).child(ui.text(tally(ui, message, all), BODY))),
        ))
        .child(El::spacer())
        .child(back_button(ui))
}
