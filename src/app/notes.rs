//! What the player is told of each thing that happens on the board, and of a job that fails.

use bevy::prelude::*;

use super::board::{Board, BoardEvent, Content};
use super::job::Workers;
use super::keys::{Action, KeyNames};
use super::language::Wording;
use super::notice::Notices;
use super::schedule::{Step, StepSystems};
use super::settings::Settings;
use crate::play::Event;
use crate::text::{self, t};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, (note_events, report_failure).chain().in_set(StepSystems::React));
}

fn note_events(
    mut events: MessageReader<BoardEvent>,
    mut notices: ResMut<Notices>,
    (board, words, settings, keys): (Res<Board>, Res<Wording>, Res<Settings>, Res<KeyNames>),
) {
    let (game, players) = (board.live(), board.players(&words));
    let computer = |seat| game.filter(|game| !game.is_human(seat)).map(|game| game.color_of(seat));
    for event in events.read() {
        match *event {
            BoardEvent::Refused(point, why) => {
                notices.tell(text::refusal(&words, board.rules().size(), point, why));
            }
            BoardEvent::TryRefused => notices.tell(t!(words, "refuse-strict-try")),
            BoardEvent::Restarted => {
                let key = keys.label(&words, &settings.keys, Action::Undo);
                notices.tell(t!(words, "note-restarted", key = key));
            }
            BoardEvent::Game(Event::Chose(seat, choice)) if let Some(color) = computer(seat) => {
                notices.tell(text::swap2_chosen(&words, &players.name(color), choice));
            }
            BoardEvent::Game(Event::DrawDeclined) if !board.has_two_cursors() => {
                notices.tell(t!(words, "note-draw-declined"));
            }
            BoardEvent::EngineFailed(color, ref fault) => {
                let (name, cause) = (players.name(color), text::fault(&words, fault));
                notices.alert(t!(words, "engine-failed", name = name, cause = cause));
            }
            // A note stays until the player does something.
            BoardEvent::Game(Event::Placed(seat, ..)) if computer(seat).is_some() => {}
            BoardEvent::Hinted(_) | BoardEvent::Annotated => {}
            BoardEvent::Opened if matches!(board.content(), Content::Preview(_)) => {}
            _ => notices.clear_note(),
        }
    }
}

fn report_failure(workers: Res<Workers>, words: Res<Wording>, mut notices: ResMut<Notices>) {
    if workers.take_failure() {
        notices.alert(t!(words, "job-failed"));
    }
}
