//! What the player is told of each thing that happens on the board, and of a job that fails.

use bevy::prelude::*;
use wuzi_play::{Event, Seat, Who};
use wuzi_words::t;

use crate::game::board::{Board, BoardEvent};
use crate::platform::job::Workers;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::keys::{KeyAction, KeyNames};
use crate::ui::language::Wording;
use crate::ui::notice::Notices;
use crate::ui::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(update_note);
    app.add_systems(Step, report_failed_job.in_set(StepSystems::React));
}

/// Shows the note for an event, or clears the note that the event has made stale.
fn update_note(
    event: On<BoardEvent>,
    mut notices: ResMut<Notices>,
    mut was_out_of_turn: Local<bool>,
    board: Res<Board>,
    words: Res<Wording>,
    settings: Res<Settings>,
    (keys, viewport): (Res<KeyNames>, Res<Viewport>),
) {
    let players = board.players(&words);
    match *event {
        BoardEvent::OutOfTurn if board.has_two_cursors() => {
            let (moves, place) = keys.of_player(&words, &settings.keys, board.color_to_act());
            let name = players.name(board.color_to_act());
            notices.show_note(t!(
                words,
                "out-of-turn-keys",
                name = name,
                moves = moves,
                place = place
            ));
        }
        BoardEvent::OutOfTurn => {
            notices.show_note(t!(words, "out-of-turn", name = players.name(board.color_to_act())));
        }
        BoardEvent::Refused(point, error) => {
            notices.show_note(text::refusal(&words, board.rules().size(), point, error));
        }
        BoardEvent::RefusedByOpening(point, error) => {
            notices.show_note(text::breach(&words, &board, point, error));
        }
        BoardEvent::TryRefused => notices.show_note(t!(words, "refuse-strict-try")),
        BoardEvent::Restarted if viewport.is_narrow() => {
            notices.show_note(t!(words, "note-restarted-no-key"));
        }
        BoardEvent::Restarted => {
            let key = keys.label(&words, &settings.keys, KeyAction::Undo);
            notices.show_note(t!(words, "note-restarted", key = key));
        }
        BoardEvent::Game(Event::Decided(seat, decision)) if is_computer(&board, seat) => {
            if let Some(game) = board.live()
                && let Some(note) = text::decided(&words, game, game.color_of(seat), decision)
            {
                notices.show_note(note);
            }
        }
        BoardEvent::Game(Event::DrawDeclined) if !board.has_two_cursors() => {
            notices.show_note(t!(words, "note-draw-declined"));
        }
        BoardEvent::EngineFailed(color, ref error) => {
            let cause = text::engine_error(&words, error);
            notices.alert(t!(words, "engine-failed", name = players.name(color), cause = cause));
        }
        // The computer's move leaves a note up, unless the note says that it is the computer's turn.
        BoardEvent::Game(Event::Placed(seat, ..))
            if is_computer(&board, seat) && !*was_out_of_turn => {}
        BoardEvent::Hinted(_) | BoardEvent::Annotated | BoardEvent::Edited => {}
        _ => notices.clear_note(),
    }
    *was_out_of_turn = matches!(*event, BoardEvent::OutOfTurn);
}

fn is_computer(board: &Board, seat: Seat) -> bool {
    board.live().is_some_and(|game| *game.who(seat) != Who::Human)
}

/// Shows an alert when any job has failed.
fn report_failed_job(workers: Res<Workers>, words: Res<Wording>, mut notices: ResMut<Notices>) {
    if workers.take_failure() {
        notices.alert(t!(words, "job-failed"));
    }
}
