//! A game over a network, as one of its ends shows it.

use std::time::Duration;

use super::{LiveGame, Seat};

impl LiveGame {
    /// A copy to show to the player in this seat, or to an onlooker. Its clock stands still, as
    /// only the server's counts.
    pub fn seen_from(&self, own: Option<Seat>) -> Self {
        let mut copy = self.clone();
        Seat::BOTH.into_iter().for_each(|seat| copy.seats[seat].is_far = Some(seat) != own);
        copy.clocks.run(false, Duration::ZERO);
        copy
    }

    /// Whether this is such a copy.
    pub fn is_remote(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.seats[seat].is_far)
    }

    pub fn rename(&mut self, seat: Seat, name: String) {
        self.seats[seat].player.name = name;
        self.copy_seats_to_record();
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.seats[seat].player.name
    }

    /// None in a game without clocks.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        self.clocks.left(seat)
    }
}
