//! The sound of each thing that happens on the board.

use bevy::prelude::*;
use wuzi_play::Event;
use wuzi_rules::{Color, Decision};

use super::board::{Board, BoardEvent};
use super::platform::speaker::{Cue, Speaker};
use super::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sound_event);
}

fn sound_event(
    event: On<BoardEvent>,
    (board, speaker, settings): (Res<Board>, Res<Speaker>, Res<Settings>),
) {
    if let Some(cue) = cue(&event, &board).filter(|_| settings.sound) {
        // The speaker's thread ends if there is no device.
        let _ = speaker.0.send(cue);
    }
}

fn cue(event: &BoardEvent, board: &Board) -> Option<Cue> {
    Some(match *event {
        BoardEvent::Placed(color) | BoardEvent::Game(Event::Placed(_, _, color)) => {
            Cue::Stone(color)
        }
        BoardEvent::Game(Event::Decided(_, Decision::Offer(_))) => Cue::Stone(Color::Black),
        BoardEvent::Game(Event::Redone) => Cue::Stone(!board.game().to_move()),
        BoardEvent::Game(Event::Undone) | BoardEvent::TakenBack | BoardEvent::RestartUndone => {
            Cue::Undo
        }
        BoardEvent::Refused(..)
        | BoardEvent::Breached(..)
        | BoardEvent::TryRefused
        | BoardEvent::WrongAnswer => Cue::Refuse,
        BoardEvent::Solved => Cue::Win,
        BoardEvent::Game(Event::Ended(finish)) => match finish.winner() {
            None => Cue::Draw,
            Some(_) if board.is_lost() => Cue::Lose,
            Some(_) => Cue::Win,
        },
        _ => return None,
    })
}
