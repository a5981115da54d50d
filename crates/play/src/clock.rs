//! The seats' clocks, and how long the present turn has taken.

use std::time::Duration;

use wuzi_rules::Clock;

use super::Seat;

/// What both clocks show, with the first seat's as Black's. None in a game without clocks.
pub(super) type Times = Option<Clock>;

#[derive(Clone, Debug)]
pub(super) struct Clocks {
    times: Times,
    at_turn_start: Times,
    turn_time: Duration,
    /// The moment up to which time has been charged; none while the clock is stopped.
    charged_until: Option<Duration>,
}

impl Clocks {
    pub fn new(by_color: Option<Clock>, is_swapped: bool) -> Self {
        let times = swapped_if(by_color, is_swapped);
        Self { times, at_turn_start: times, turn_time: Duration::ZERO, charged_until: None }
    }

    pub fn by_color(&self, is_swapped: bool) -> Option<Clock> {
        swapped_if(self.times, is_swapped)
    }

    pub fn left(&self, seat: Seat) -> Option<Duration> {
        self.times.map(|clock| clock.left[seat.color(false)])
    }

    pub fn turn_time(&self) -> Duration {
        self.turn_time
    }

    pub fn run(&mut self, should_run: bool, now: Duration) {
        self.charged_until = should_run.then(|| self.charged_until.unwrap_or(now));
    }

    /// Charges a seat, or nobody, for the time up to `now`. Returns the seat if its flag falls.
    pub fn charge(&mut self, seat: Option<Seat>, now: Duration) -> Option<Seat> {
        let since = self.charged_until?;
        self.charged_until = Some(since.max(now));
        let (color, time) = (seat?.color(false), now.saturating_sub(since));
        self.turn_time += time;
        let clock = self.times.as_mut()?;
        clock.spend(color, time);
        seat.filter(|_| clock.has_flagged(color))
    }

    pub fn press(&mut self, seat: Seat) {
        self.times.iter_mut().for_each(|clock| clock.press(seat.color(false)));
    }

    /// Begins a turn, and returns what the clocks showed when the one before it began.
    pub fn begin_turn(&mut self) -> Times {
        self.begin_turn_at(self.times)
    }

    /// The same, with the clocks set to these times.
    pub fn begin_turn_at(&mut self, times: Times) -> Times {
        (self.times, self.turn_time) = (times, Duration::ZERO);
        std::mem::replace(&mut self.at_turn_start, times)
    }
}

fn swapped_if(mut clock: Option<Clock>, is_swapped: bool) -> Option<Clock> {
    clock.iter_mut().filter(|_| is_swapped).for_each(|clock| clock.left.swap());
    clock
}
