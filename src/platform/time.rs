//! The time, and waking a window that otherwise sleeps until the next input.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use crate::schedule::FrameSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Now>()
        .add_systems(PreStartup, read_timer)
        .add_systems(Update, read_timer.in_set(FrameSystems::Time));
}

/// The source of time: the system's, or a test's.
pub trait Timer: Send + Sync {
    /// Returns the time since the app started. Unlike Bevy's time, it counts a long sleep in full.
    fn elapsed(&self) -> Duration;

    /// Returns the part of that time in which the game could be played: without the time for which the
    /// computer slept, the process was suspended, or the page was hidden.
    fn awake(&self) -> Duration;

    /// Returns the local date.
    fn today(&self) -> Date;

    /// Asks for a frame. Only the earliest request is kept.
    fn wake_after(&self, wait: Duration);
}

/// The time at the start of this frame.
#[derive(Resource, Default)]
pub struct Now {
    pub elapsed: Duration,
    /// The clocks of a game on this device go by this: see [`Timer::awake`].
    pub awake: Duration,
    pub today: Date,
}

impl Now {
    pub fn since(&self, then: Duration) -> Duration {
        self.elapsed.saturating_sub(then)
    }
}

/// Returns how long a clock with this much left goes on showing the same seconds.
pub fn until_next_second(left: Duration) -> Duration {
    Duration::from_nanos(u64::from(left.saturating_sub(Duration::from_nanos(1)).subsec_nanos()) + 1)
}

fn read_timer(mut now: ResMut<Now>, waker: Res<Waker>) {
    *now = Now { elapsed: waker.0.elapsed(), awake: waker.0.awake(), today: waker.0.today() };
}

/// Asks for a frame, from any thread.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Timer>);

impl Waker {
    pub fn now(&self) {
        self.after(Duration::ZERO);
    }

    /// Asks for a frame after a wait. Only the earliest request is kept, so ask again on each
    /// frame until the time has come.
    pub fn after(&self, wait: Duration) {
        self.0.wake_after(wait);
    }
}
