//! The panel of a live game.

use std::time::Duration;

use bevy::prelude::*;

use super::{advice, game_over, move_list, panel, request, review};
use crate::app::board::Board;
use crate::app::input::keymap::Action;
use crate::app::language::t;
use crate::app::phrases;
use crate::app::time::{Now, Waker};
use crate::app::turn::{Request, Thinking};
use crate::app::ui::{El, GAP, Shortcut, Ui};
use crate::app::win::Phase;
use crate::rules::{Swap2Choice, Swap2Stage};

/// The dots after "thinking" change this often, and Move now is offered after the first change.
const BEAT: Duration = Duration::from_millis(500);

pub(super) fn view(ui: &Ui) -> El {
    let board = ui.board();
    let finish = board.finish().filter(|_| *ui.get::<State<Phase>>() == Phase::GameOver);
    let undo =
        ui.button("undo").bound(Action::Undo).enabled(board.can_undo()).on(request(Request::Undo));
    let redo =
        ui.button("redo").bound(Action::Redo).enabled(board.can_redo()).on(request(Request::Redo));
    let (top, buttons) = match finish {
        Some(finish) => (
            [panel::players(ui, 50.0), game_over::view(ui, finish)]
                .into_iter()
                .chain(review::view(ui))
                .collect(),
            vec![
                ui.buttons(
                    [undo, panel::menu_button(ui.button("options"))]
                        .map(|button| button.height(34.0)),
                ),
                El::shortcut(Shortcut::Bound(Action::Restart), request(Request::Restart)),
            ],
        ),
        None => (
            vec![
                panel::players(ui, 70.0),
                board.swap2_stage().map_or_else(|| status(ui), |s| swap2(ui, s)),
            ],
            vec![
                ui.buttons([undo, redo, advice::hint_button(ui)]),
                ui.buttons([
                    ui.button("restart").bound(Action::Restart).on(request(Request::Restart)),
                    panel::menu_button(ui.button("menu")),
                ]),
            ],
        ),
    };
    El::column(GAP)
        .children(top)
        .child(move_list::view(ui))
        .child(advice::view(ui))
        .children(panel::messages(ui))
        .children(buttons)
        .child(panel::footer(ui))
}

fn status(ui: &Ui) -> El {
    let (board, seat) = (ui.board(), ui.board().actor());
    let name = if board.has_human() {
        phrases::player(ui, board, seat)
    } else {
        phrases::side(ui, board.rules(), seat)
    };
    let title = if board.held {
        t!(ui, "paused")
    } else if phrases::is_you(board, seat) {
        t!(ui, "your-move")
    } else if board.is_human(seat) || !board.has_human() {
        t!(ui, "to-move", name = phrases::shortened(&name, 14))
    } else {
        t!(ui, "thinking") + &".".repeat(1 + beats(ui) % 3)
    };
    let detail = phrases::last_move(ui, board).unwrap_or_else(|| phrases::goal(ui, board.rules()));
    El::row(GAP)
        .padding(0.0, 8.0)
        .child(panel::status(ui, title, detail))
        .child(pace_buttons(ui, board))
}

/// How many beats the computer has thought for.
fn beats(ui: &Ui) -> usize {
    let Some(time) = ui.get::<Thinking>().time(ui.get::<Now>()) else { return 0 };
    let beats = time.div_duration_f32(BEAT) as u32;
    ui.get::<Waker>().after((BEAT * (beats + 1)).saturating_sub(time));
    beats as usize
}

/// Move now while the computer thinks, and Pause wherever time runs by itself.
fn pace_buttons(ui: &Ui, board: &Board) -> El {
    let hurry = |world: &mut World| world.resource::<Thinking>().move_now();
    let move_now = match beats(ui) {
        0 => El::shortcut(Shortcut::Bound(Action::MoveNow), hurry),
        _ => ui.button("move-now").small().bound(Action::MoveNow).on(hurry).height(27.0),
    };
    let pause = match (board.held, board.info().clock.is_some() || !board.has_human()) {
        (true, _) => Some(ui.button("resume").primary()),
        (false, true) => Some(ui.button("pause")),
        (false, false) => None,
    };
    let pause = pause.map(|b| {
        b.small().bound(Action::Pause).on(request(Request::Hold(!board.held))).height(27.0)
    });
    El::column(3.0).child(pause).child(move_now)
}

/// Each step of the opening, explained for someone who has never met it.
fn swap2(ui: &Ui, stage: Swap2Stage) -> El {
    let (board, rules) = (ui.board(), ui.board().rules());
    let name = phrases::player(ui, board, board.actor());
    let next = phrases::side(ui, rules, board.game().to_move());
    let (task, help) = match stage {
        Swap2Stage::PlaceThree => {
            (t!(ui, "swap2-place-three"), t!(ui, "swap2-place-three-help", next = next))
        }
        Swap2Stage::ChooseAfterThree => (t!(ui, "swap2-choose"), t!(ui, "swap2-choose-three-help")),
        Swap2Stage::PlaceTwo => {
            (t!(ui, "swap2-place-two"), t!(ui, "swap2-place-two-help", next = next))
        }
        Swap2Stage::ChooseAfterFive => (t!(ui, "swap2-choose"), t!(ui, "swap2-choose-five-help")),
    };
    let is_asked = board.is_human(board.actor());
    let (title, help) = match (is_asked, board.lone_human()) {
        (true, Some(_)) => (phrases::capitalized(&task), help),
        (true, None) => (t!(ui, "swap2-task", name = name, task = task), help),
        (false, _) if stage.choices().is_empty() => {
            (t!(ui, "thinking"), t!(ui, "swap2-is-placing", name = name))
        }
        (false, _) => (t!(ui, "thinking"), t!(ui, "swap2-is-choosing", name = name)),
    };
    let choices = stage.choices().iter().filter(|_| is_asked && !board.held).map(|&choice| {
        let button = match choice {
            Swap2Choice::Black => ui.button("swap2-black"),
            Swap2Choice::White => ui.button("swap2-white"),
            Swap2Choice::AddTwo => ui.button("swap2-add-two"),
        };
        button.small().on(request(Request::Choose(choice)))
    });
    ui.card(6.0)
        .child(
            El::row(GAP)
                .child(ui.text(title, 19.0).bold().named("status").grow(1.0))
                .child(pace_buttons(ui, board)),
        )
        .child(ui.text(help, 16.0))
        .children(choices)
}
