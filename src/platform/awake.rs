//! A clock that stands still while the program is suspended or the computer sleeps.
//!
//! Not every system says when that happens. But while a game's clock runs, a frame is due each
//! second, so a frame that comes much too late shows that the program was not running.

use std::sync::Mutex;
use std::time::Duration;

use wuzi_store::locked;

/// A frame that is later than this was not merely slow.
const MOST_DELAY: Duration = Duration::from_secs(1);

/// A clock that leaves out the time spent asleep. Its methods are told the system's own time.
#[derive(Default)]
pub struct AwakeClock(Mutex<State>);

#[derive(Default)]
struct State {
    last_read: Duration,
    /// The time at which the earliest frame that has been asked for is due.
    next_frame: Option<Duration>,
    asleep: Duration,
}

impl AwakeClock {
    /// Notes that a frame has been asked for, after this wait.
    pub fn expect_frame(&self, now: Duration, wait: Duration) {
        let mut state = locked(&self.0);
        let due = now + wait;
        state.next_frame = Some(state.next_frame.map_or(due, |earlier| earlier.min(due)));
    }

    /// Returns the time for which the program has been running.
    pub fn read(&self, now: Duration) -> Duration {
        let mut state = locked(&self.0);
        // Another thread may have read the system's clock later, and come here first.
        let now = now.max(state.last_read);
        let due = state.next_frame.take_if(|due| *due <= now);
        if due.is_some_and(|due| now - due > MOST_DELAY) {
            let gap = now - state.last_read;
            state.asleep += gap;
        }
        state.last_read = now;
        now - state.asleep
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(count: f64) -> Duration {
        Duration::from_secs_f64(count)
    }

    #[test]
    fn a_slow_frame_is_counted_and_a_sleep_is_not() {
        let clock = AwakeClock::default();
        clock.expect_frame(seconds(0.0), seconds(1.0));
        assert_eq!(clock.read(seconds(1.5)), seconds(1.5));
        clock.expect_frame(seconds(1.5), seconds(0.5));
        assert_eq!(clock.read(seconds(1.75)), seconds(1.75));
        assert_eq!(clock.read(seconds(600.0)), seconds(1.75));
        clock.expect_frame(seconds(600.0), seconds(1.0));
        assert_eq!(clock.read(seconds(601.0)), seconds(2.75));
    }

    #[test]
    fn a_long_wait_for_input_is_counted() {
        let clock = AwakeClock::default();
        clock.expect_frame(seconds(0.0), Duration::ZERO);
        clock.read(seconds(0.0));
        assert_eq!(clock.read(seconds(90.0)), seconds(90.0));
    }
}
