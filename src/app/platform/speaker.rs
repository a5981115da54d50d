//! The sound device. It lives on its own thread; without one the game is silent.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::data_source::sources::decoder::DecoderBuilder;
use maudio::engine::engine_builder::EngineBuilder;

use crate::rules::Color;

/// A running device costs processor time, so it stops after this much silence.
const IDLE_TIME: Duration = Duration::from_secs(3);

static WAVES: [&[u8]; 7] = [
    include_bytes!("../../../assets/sounds/black.wav"),
    include_bytes!("../../../assets/sounds/white.wav"),
    include_bytes!("../../../assets/sounds/undo.wav"),
    include_bytes!("../../../assets/sounds/refuse.wav"),
    include_bytes!("../../../assets/sounds/win.wav"),
    include_bytes!("../../../assets/sounds/lose.wav"),
    include_bytes!("../../../assets/sounds/draw.wav"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Stone(Color),
    Undo,
    Refuse,
    Win,
    Lose,
    Draw,
}

impl Cue {
    /// Its place in [`WAVES`].
    fn wave(self) -> usize {
        match self {
            Self::Stone(color) => color as usize,
            Self::Undo => 2,
            Self::Refuse => 3,
            Self::Win => 4,
            Self::Lose => 5,
            Self::Draw => 6,
        }
    }
}

/// Where cues go to be heard.
#[derive(Resource)]
pub struct Speaker(pub Sender<Cue>);

impl Speaker {
    /// The system's sound device, opened when the first cue comes.
    pub fn open() -> Self {
        let (sender, cues) = mpsc::channel();
        // Any failure leaves the game silent, which is all that can be done about it.
        thread::spawn(move || cues.recv().map(|first| play(first, &cues)));
        Self(sender)
    }
}

fn play(first: Cue, cues: &Receiver<Cue>) -> MaResult<()> {
    // Asked about a sound card that is not there, ALSA fills the terminal with complaints.
    let has_card = Path::new("/dev/snd").read_dir().is_ok_and(|mut devices| {
        devices
            .any(|device| device.is_ok_and(|d| d.file_name().to_string_lossy().starts_with("pcm")))
    });
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    let backends = backends.into_iter().chain(has_card.then_some(Backend::Alsa));
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let engine = EngineBuilder::new().context(&context).no_auto_start(true).build()?;
    let decode = |wave| {
        DecoderBuilder::new_f32().channels(1).sample_rate(SampleRate::Sr44100).from_memory(wave)
    };
    let decoders = WAVES.into_iter().map(decode).collect::<MaResult<Vec<_>>>()?;
    let sounds = decoders.iter().map(|decoder| engine.new_sound_from_source(decoder));
    let sounds = sounds.collect::<MaResult<Vec<_>>>()?;
    for waking in [first].into_iter().chain(cues) {
        engine.start()?;
        for cue in
            [waking].into_iter().chain(std::iter::from_fn(|| cues.recv_timeout(IDLE_TIME).ok()))
        {
            sounds[cue.wave()].seek_to_frame(0)?;
            sounds[cue.wave()].play_sound()?;
        }
        engine.stop()?;
    }
    Ok(())
}
