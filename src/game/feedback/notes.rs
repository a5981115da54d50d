//! What the player is told of each thing that happens on the board, and of a job that fails.

use bevy::prelude::*;
use wuzi_play::{Event, Who};
use wuzi_words::t;

use crate::game::board::{Board, BoardEvent};
use crate::platform::job::Workers;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::keys::{KeyAction, KeyNames};
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_event).add_systems(Step, report_failure.in_set(StepSystems::React));
}

fn note_event(
    event: On<BoardEvent>,
    (mut notices, mut told_turn): (ResMut<Notices>, Local<bool>),
    (board, words, settings, keys): (Res<Board>, Res<Wording>, Res<Settings>, Res<KeyNames>),
) {
    let (game, players) = (board.live(), board.players(&words));
    let computer =
        |seat| game.filter(|game| *game.who(seat) != Who::Human).map(|game| game.color_of(seat));
    let was_told_turn = std::mem::replace(&mut *told_turn, matches!(*event, BoardEvent::OutOfTurn));
    let note = match *event {
        BoardEvent::OutOfTurn if board.has_two_cursors() => {
            let (moves, place) = keys.of_player(&words, &settings.keys, board.actor());
            let name = players.name(board.actor());
            t!(words, "out-of-turn-keys", name = name, moves = moves, place = place)
        }
        BoardEvent::OutOfTurn => t!(words, "out-of-turn", name = players.name(board.actor())),
        BoardEvent::Refused(point, why) => text::refusal(&words, board.rules().size(), point, why),
        BoardEvent::TryRefused => t!(words, "refuse-strict-try"),
        BoardEvent::Restarted => {
            t!(words, "note-restarted", key = keys.label(&words, &settings.keys, KeyAction::Undo))
        }
        BoardEvent::Breached(point, breach) => text::breach(&words, &board, point, breach),
        BoardEvent::Game(Event::Decided(seat, decision))
            if let (Some(game), Some(color)) = (game, computer(seat)) =>
        {
            let Some(note) = text::decided(&words, game, color, decision) else { return };
            note
        }
        BoardEvent::Game(Event::DrawDeclined) if !board.has_two_cursors() => {
            t!(words, "note-draw-declined")
        }
        BoardEvent::EngineFailed(color, ref fault) => {
            let (name, cause) = (players.name(color), text::engine_error(&words, fault));
            return notices.alert(t!(words, "engine-failed", name = name, cause = cause));
        }
        // A note stays until the player does something.
        BoardEvent::Game(Event::Placed(seat, ..)) if computer(seat).is_some() && !was_told_turn => {
            return;
        }
        BoardEvent::Hinted(_) | BoardEvent::Annotated | BoardEvent::Edited => return,
        _ => return notices.clear_note(),
    };
    notices.tell(note);
}

fn report_failure(workers: Res<Workers>, words: Res<Wording>, mut notices: ResMut<Notices>) {
    if workers.take_failure() {
        notices.alert(t!(words, "job-failed"));
    }
}
