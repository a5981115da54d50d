//! The sounds, and the way to the device that plays them. Without one the game is silent.

use std::sync::mpsc::Sender;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_rules::Color;

/// A running device costs processor time, so it stops after this much silence.
pub(super) const IDLE_TIME: Duration = Duration::from_secs(3);

pub(super) static WAVES: [&[u8]; 9] = [
    include_bytes!("../../assets/sounds/black.wav"),
    include_bytes!("../../assets/sounds/white.wav"),
    include_bytes!("../../assets/sounds/undo.wav"),
    include_bytes!("../../assets/sounds/refuse.wav"),
    include_bytes!("../../assets/sounds/win.wav"),
    include_bytes!("../../assets/sounds/lose.wav"),
    include_bytes!("../../assets/sounds/draw.wav"),
    include_bytes!("../../assets/sounds/right.wav"),
    include_bytes!("../../assets/sounds/star.wav"),
];

/// One of the game's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Stone(Color),
    Undo,
    Refuse,
    Win,
    Lose,
    Draw,
    /// An exercise has been solved.
    Right,
    /// A star has been gained.
    Star,
}

impl Cue {
    /// Returns the index of the sound's file in [`WAVES`].
    pub(super) fn wave(self) -> usize {
        match self {
            Self::Stone(color) => color as usize,
            Self::Undo => 2,
            Self::Refuse => 3,
            Self::Win => 4,
            Self::Lose => 5,
            Self::Draw => 6,
            Self::Right => 7,
            Self::Star => 8,
        }
    }
}

/// The channel to the sound device, which plays each cue that is sent to it.
#[derive(Resource)]
pub struct Speaker(pub Sender<Cue>);
