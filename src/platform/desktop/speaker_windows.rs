//! The sound device on Windows.

use std::error::Error;
use std::io::Cursor;
use std::sync::mpsc::Receiver;

use rodio::{Decoder, DeviceSinkBuilder};

use crate::platform::speaker::{Cue, IDLE_TIME, WAVES};

/// Plays `first` and each cue after it until the game ends.
///
/// The device is opened anew after each silence, and so follows headphones that are plugged in.
pub fn play(first: Cue, cues: &Receiver<Cue>) -> Result<(), Box<dyn Error>> {
    for waking in [first].into_iter().chain(cues) {
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { continue };
        device.log_on_drop(false);
        let more = std::iter::from_fn(|| cues.recv_timeout(IDLE_TIME).ok());
        for cue in [waking].into_iter().chain(more) {
            device.mixer().add(Decoder::new_wav(Cursor::new(WAVES[cue.wave()]))?);
        }
    }
    Ok(())
}
