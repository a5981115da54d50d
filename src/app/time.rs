//! Real time, and waking a window that otherwise sleeps until the next input.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Now { start: Instant::now(), elapsed: default(), skipped: default() })
        .add_systems(Update, read_clock.in_set(FrameSystems::Time));
}

/// The time at the start of this frame. Unlike Bevy's, it counts a long sleep in full.
#[derive(Resource)]
pub struct Now {
    start: Instant,
    pub elapsed: Duration,
    /// Added to the real time, so that a test need not wait.
    pub skipped: Duration,
}

impl Now {
    pub fn since(&self, then: Duration) -> Duration {
        self.elapsed.saturating_sub(then)
    }
}

fn read_clock(mut now: ResMut<Now>) {
    now.elapsed = now.start.elapsed() + now.skipped;
}

/// Asks for a frame, from any thread.
#[derive(Resource, Clone)]
pub struct Waker(Sender<Instant>);

impl Waker {
    /// `wake` starts a frame, and says whether the window is still there.
    pub fn new(wake: impl Fn() -> bool + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel::<Instant>();
        thread::spawn(move || {
            let mut alarm: Option<Instant> = None;
            loop {
                let wait = alarm.map_or(Duration::MAX, |at| at.duration_since(Instant::now()));
                match requests.recv_timeout(wait) {
                    Ok(at) => alarm = Some(alarm.map_or(at, |earlier| earlier.min(at))),
                    Err(RecvTimeoutError::Timeout) if wake() => alarm = None,
                    Err(_) => return,
                }
            }
        });
        Self(sender)
    }

    pub fn now(&self) {
        self.after(Duration::ZERO);
    }

    /// Only the earliest request is kept, so ask again on each frame until the time has come.
    pub fn after(&self, wait: Duration) {
        // This fails only once the window has closed.
        let _ = self.0.send(Instant::now() + wait);
    }
}
