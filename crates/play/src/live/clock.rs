//! The seats' clocks, and how long the present turn has taken.

use std::time::Duration;

use wuzi_rules::Clock;

use crate::Seat;

/// What both clocks show, or `None` in a game without clocks. Each seat's time is kept under the
/// colour that it started with, so a swap does not move it.
pub(super) type Times = Option<Clock>;

/// The clocks of a live game. They measure each turn even in a game with no time limit.
#[derive(Clone, Debug)]
pub(super) struct Clocks {
    times: Times,
    at_turn_start: Times,
    turn_time: Duration,
    /// The moment up to which time has been counted, or `None` while the clocks are stopped.
    counted_until: Option<Duration>,
}

impl Clocks {
    /// Makes stopped clocks from a record's, which go by the colours that the players have now.
    pub fn new(by_color: Option<Clock>, is_swapped: bool) -> Self {
        let times = swapped_if(by_color, is_swapped);
        Self { times, at_turn_start: times, turn_time: Duration::ZERO, counted_until: None }
    }

    /// Returns the clocks as a record keeps them, by the colours that the players have now.
    pub fn by_color(&self, is_swapped: bool) -> Option<Clock> {
        swapped_if(self.times, is_swapped)
    }

    pub fn left(&self, seat: Seat) -> Option<Duration> {
        self.times.map(|clock| clock.left[seat.starting_color()])
    }

    pub fn has_run_out(&self, seat: Seat) -> bool {
        self.times.is_some_and(|clock| clock.has_flagged(seat.starting_color()))
    }

    /// Returns how long the present turn has taken.
    pub fn turn_time(&self) -> Duration {
        self.turn_time
    }

    /// Starts the clocks, unless they are running already.
    pub fn start(&mut self, now: Duration) {
        self.counted_until.get_or_insert(now);
    }

    pub fn stop(&mut self) {
        self.counted_until = None;
    }

    /// Returns the time that has passed since the last count, or `None` if the clocks are stopped.
    pub fn advance_to(&mut self, now: Duration) -> Option<Duration> {
        let since = self.counted_until?;
        self.counted_until = Some(since.max(now));
        Some(now.saturating_sub(since))
    }

    /// Takes time from a seat's clock, and adds it to the present turn.
    pub fn charge(&mut self, seat: Seat, time: Duration) {
        self.turn_time += time;
        if let Some(clock) = &mut self.times {
            clock.spend(seat.starting_color(), time);
        }
    }

    /// Gives a seat what it earns by ending its turn, such as an increment.
    pub fn press(&mut self, seat: Seat) {
        if let Some(clock) = &mut self.times {
            clock.press(seat.starting_color());
        }
    }

    /// Begins a turn, and returns what the clocks showed when the one before it began.
    pub fn begin_turn(&mut self) -> Times {
        self.begin_turn_at(self.times)
    }

    /// Sets the clocks and begins a turn. Returns what they showed when the one before it began.
    pub fn begin_turn_at(&mut self, times: Times) -> Times {
        self.times = times;
        self.turn_time = Duration::ZERO;
        std::mem::replace(&mut self.at_turn_start, times)
    }
}

fn swapped_if(clock: Option<Clock>, is_swapped: bool) -> Option<Clock> {
    let mut clock = clock?;
    if is_swapped {
        clock.left.swap();
    }
    Some(clock)
}
