//! The sound device on Linux and macOS.

use std::path::Path;
use std::sync::mpsc::Receiver;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::data_source::sources::decoder::DecoderBuilder;
use maudio::engine::engine_builder::EngineBuilder;

use crate::platform::speaker::{Cue, IDLE_TIME, WAVES};

/// Opens the device, and plays `first` and each cue after it until the game ends.
pub fn play(first: Cue, cues: &Receiver<Cue>) -> MaResult<()> {
    let mut backends = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    // Asked about a sound card that is not there, ALSA fills the terminal with complaints.
    if has_sound_card() {
        backends.push(Backend::Alsa);
    }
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
        let until_silence = std::iter::from_fn(|| cues.recv_timeout(IDLE_TIME).ok());
        for cue in [waking].into_iter().chain(until_silence) {
            sounds[cue.wave()].seek_to_frame(0)?;
            sounds[cue.wave()].play_sound()?;
        }
        engine.stop()?;
    }
    Ok(())
}

fn has_sound_card() -> bool {
    let Ok(devices) = Path::new("/dev/snd").read_dir() else { return false };
    devices.flatten().any(|device| device.file_name().to_string_lossy().starts_with("pcm"))
}
