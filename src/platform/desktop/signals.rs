//! Ctrl+C in the terminal, a logout and a shutdown quit as the Quit button does, and so save.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use bevy::prelude::*;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::platform::time::Waker;

/// Makes the app exit at its next frame after SIGINT or SIGTERM.
pub(super) fn quit_on_signal(app: &mut App, waker: Waker) {
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
    let is_asked = Arc::new(AtomicBool::new(false));
    let flag = is_asked.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            // A second signal ends a window that does not answer the first.
            if flag.swap(true, Ordering::Relaxed) {
                let _ = emulate_default_handler(signal);
            }
            waker.now();
        }
    });
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        if is_asked.load(Ordering::Relaxed) {
            exit.write(AppExit::Success);
        }
    });
}
