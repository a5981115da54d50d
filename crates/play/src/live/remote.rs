//! A game that is played over a network, as one of its ends shows it.

use super::LiveGame;
use crate::Seat;

impl LiveGame {
    /// Returns a copy to show to the player in this seat, or with `None` to an onlooker. Every
    /// other seat is remote in it. Its clock stands still, as only the server's counts.
    pub fn seen_from(&self, own: Option<Seat>) -> Self {
        let mut copy = self.clone();
        for seat in Seat::BOTH {
            copy.seats[seat].is_remote = Some(seat) != own;
        }
        copy.clocks.stop();
        copy
    }

    /// Returns whether this is a copy from [`LiveGame::seen_from`].
    pub fn is_remote(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.seats[seat].is_remote)
    }
}
