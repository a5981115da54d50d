//! The panel of a lesson or a puzzle.

use super::{advice, move_list, panel};
use crate::app::coaching::Judging;
use crate::app::keys::Action;
use crate::app::navigation::Go;
use crate::app::turn::{Open, TakeBack};
use crate::app::ui::{El, GAP, Ui};
use crate::coach::{Attempt, Judgement, course};
use crate::text::{self, t};

pub(super) fn view(ui: &Ui, attempt: &Attempt) -> El {
    let (index, rules, you) = (attempt.index(), attempt.rules(), attempt.solver());
    let you_are = ui.caption(t!(ui, "you-are", side = text::side(ui, rules, you)));
    let header = ui
        .card(5.0)
        .child(ui.caption(text::puzzle_number(ui, attempt)))
        .child(ui.heading(text::puzzle_name(ui, attempt.puzzle())))
        .child(ui.text(text::puzzle_task(ui, attempt), 16.0))
        .child(El::row(GAP).child(ui.piece(rules, you, 22.0)).child(you_are));
    let restart = ui.button("restart").bound(Action::Restart).enabled(attempt.listed_count() > 0);
    let has_next = index + 1 < course().count();
    let skip = ui.button("skip").enabled(has_next).on(Open::Puzzle(index + 1));
    El::column(GAP)
        .child(header)
        .child(state(ui, attempt, has_next))
        .child(advice::view(ui))
        .child(move_list::view(ui))
        .children(panel::messages(ui))
        .child(ui.buttons([advice::hint_button(ui), restart.on(Open::Puzzle(index))]))
        .child(ui.buttons([ui.button("back").escape().on(Go::Back), skip]))
        .child(panel::footer(ui))
}

fn state(ui: &Ui, attempt: &Attempt, has_next: bool) -> El {
    let judgement = ui.get::<Judging>().judgement(ui.board());
    let (title, detail) = text::puzzle_state(ui, attempt, judgement);
    let button = match judgement {
        Some(Judgement::Solved) => {
            let next = ui.button("next-puzzle").primary().bound(Action::Yes).enabled(has_next);
            Some(next.on(Open::Puzzle(attempt.index() + 1)))
        }
        Some(Judgement::Wrong { .. }) => {
            Some(ui.button("try-again").primary().bound(Action::Undo).on(TakeBack))
        }
        _ => None,
    };
    ui.card(5.0)
        .border(if button.is_some() { ui.colors.accent } else { ui.colors.edge }, 2.0)
        .child(ui.heading(title).named("status"))
        .child(detail.map(|detail| ui.text(detail, 15.5)))
        .child(button)
}
