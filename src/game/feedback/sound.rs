//! The sound of each thing that happens on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_play::Event;
use wuzi_rules::{Color, Decision};

use crate::game::board::{Board, BoardEvent};
use crate::platform::speaker::{Cue, Speaker};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_event_sound);
    app.add_observer(|asked: On<PlaySound>, sounds: Sounds| sounds.play(asked.0));
}

/// Asks for a sound that no [`BoardEvent`] has, such as that of a star.
#[derive(Event, Clone, Copy)]
pub struct PlaySound(pub Cue);

/// Plays sounds, unless the player has turned them off.
#[derive(SystemParam)]
pub struct Sounds<'w> {
    speaker: Res<'w, Speaker>,
    settings: Res<'w, Settings>,
}

impl Sounds<'_> {
    pub fn play(&self, cue: Cue) {
        if self.settings.sound {
            // The speaker's thread ends if there is no device, and then nothing listens.
            let _ = self.speaker.0.send(cue);
        }
    }
}

/// Plays the sound of an event, if it has one.
fn play_event_sound(event: On<BoardEvent>, board: Res<Board>, sounds: Sounds) {
    if let Some(cue) = cue(&event, &board) {
        sounds.play(cue);
    }
}

/// Returns the sound of an event. The sound of a game's result belongs to `win`.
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
        | BoardEvent::RefusedByOpening(..)
        | BoardEvent::TryRefused
        | BoardEvent::WrongAnswer => Cue::Refuse,
        BoardEvent::Solved => Cue::Right,
        _ => return None,
    })
}
