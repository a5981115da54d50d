//! The panel of a lesson or a puzzle.

use bevy::prelude::*;

use super::puzzles::{name, open, topic_key};
use super::{advice, back, move_list, panel, request};
use crate::app::coaching::puzzle::{Solving, course};
use crate::app::input::keymap::Action;
use crate::app::language::t;
use crate::app::phrases;
use crate::app::turn::Request;
use crate::app::ui::{El, GAP, Ui};
use crate::coach::{Judgement, Puzzle, PuzzleKind, lessons};

pub(super) fn view(ui: &Ui) -> El {
    let (board, solving) = (ui.board(), ui.get::<Solving>());
    let (index, puzzle) = (solving.index, solving.puzzle());
    let number = match index.checked_sub(lessons().len()) {
        Some(index) => t!(ui, "puzzle-number", n = index + 1),
        None => t!(ui, "lesson-number", n = index + 1, total = lessons().len()),
    };
    let you = board.lone_human().unwrap_or(board.game().to_move());
    let [own, other] = [you, !you].map(|side| phrases::side(ui, board.rules(), side));
    let task = match (puzzle.topic(), puzzle.kind()) {
        (Some(topic), _) => t!(ui, &format!("teach-{}", topic_key(topic))),
        (None, PuzzleKind::Win) => t!(ui, "task-win", they = other, n = puzzle.moves()),
        (None, PuzzleKind::Defend) => t!(ui, "task-defend", they = other),
        (None, PuzzleKind::Trap) => t!(ui, "task-trap"),
    };
    let seat = El::row(GAP).child(ui.piece(board.rules(), you, 22.0)).child(ui.caption(t!(
        ui,
        "you-are",
        side = own
    )));
    let header = ui
        .card(5.0)
        .child(ui.caption(number))
        .child(ui.heading(name(ui, puzzle)))
        .child(ui.text(task, 16.0))
        .child(seat);
    let skip = ui
        .button("skip")
        .enabled(index + 1 < course().count())
        .on(move |world| open(world, index + 1));
    El::column(GAP)
        .child(header)
        .child(state(ui, solving, puzzle))
        .child(advice::view(ui))
        .child(move_list::view(ui))
        .children(panel::messages(ui))
        .child(
            ui.buttons([
                advice::hint_button(ui),
                ui.button("restart")
                    .bound(Action::Restart)
                    .enabled(board.can_undo())
                    .on(move |world| open(world, index)),
            ]),
        )
        .child(ui.buttons([ui.button("back").escape().on(back), skip]))
        .child(panel::footer(ui))
}

fn state(ui: &Ui, solving: &Solving, puzzle: &Puzzle) -> El {
    let (board, next) = (ui.board(), solving.index + 1);
    let they = phrases::side(ui, board.rules(), board.game().to_move());
    let undo = ui.button("try-again").primary().bound(Action::Undo).on(request(Request::Undo));
    let (title, detail, button) = match solving.judgement(board) {
        Some(Judgement::Solved) => {
            let detail = match (board.finish(), puzzle.kind()) {
                (Some(_), _) => t!(ui, "solved-five"),
                (None, PuzzleKind::Defend) => t!(ui, "solved-defence"),
                (None, _) => t!(ui, "solved-trap"),
            };
            let button = ui
                .button("next-puzzle")
                .primary()
                .bound(Action::Yes)
                .enabled(next < course().count());
            (t!(ui, "solved"), detail, Some(button.on(move |world| open(world, next))))
        }
        Some(Judgement::Wrong { line }) => {
            let at = line.first().map(|&point| board.rules().size().point_name(point));
            let detail = match (at, puzzle.kind()) {
                (None, _) => t!(ui, "wrong-no-win"),
                (Some(at), PuzzleKind::Defend) => t!(ui, "wrong-defence", they = they, at = at),
                (Some(at), _) => t!(ui, "wrong-attack", they = they, at = at),
            };
            (t!(ui, "not-yet"), detail, Some(undo))
        }
        _ if !board.awaits_stone() => (t!(ui, "thinking"), String::new(), None),
        _ => match phrases::last_move(ui, ui.board()) {
            Some(reply) => (t!(ui, "right-so-far"), reply, None),
            None => (t!(ui, "your-move"), String::new(), None),
        },
    };
    let edge = if button.is_some() { ui.colors.accent } else { ui.colors.edge };
    let detail = (!detail.is_empty()).then(|| ui.text(detail, 15.5));
    ui.card(5.0)
        .border(edge, 2.0)
        .child(ui.heading(title).named("status"))
        .child(detail)
        .child(button)
}
