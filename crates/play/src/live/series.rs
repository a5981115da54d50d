//! The score of a series, and the games that follow from this one.

use wuzi_engine::Level;
use wuzi_record::Info;
use wuzi_rules::{ByColor, Clock};

use super::{LiveGame, Occupant};
use crate::{Seat, Who};

impl LiveGame {
    /// Returns how many games a seat has won in the series, this one included.
    pub fn score(&self, seat: Seat) -> u32 {
        let won_this_game = self.winner() == Some(seat);
        self.seats[seat].wins.saturating_add(won_this_game.into())
    }

    /// Returns the level that a lone person faces, if their opponent is one.
    pub fn opponent_level(&self) -> Option<Level> {
        let opponent = !self.lone_human()?;
        match self.who(opponent) {
            Who::Level(level) => Some(*level),
            Who::Human | Who::Engine(_) => None,
        }
    }

    /// Starts the next game of the series. A game that did not finish is played again from the
    /// same seats.
    pub fn next_game(&self) -> Self {
        let changes_seats = self.is_alternating && self.finish().is_some();
        // For each colour of the next game, this is the seat that its player has in this one.
        let seats = ByColor::from_fn(|color| Seat::with_color(color, changes_seats));
        let players = ByColor::from_fn(|color| self.who(seats[color]).clone());
        let info = Info {
            players: ByColor::from_fn(|color| self.seats[seats[color]].player.clone()),
            series: ByColor::from_fn(|color| self.score(seats[color])),
            clock: self.info().clock.map(|clock| Clock::new(clock.control)),
            strict: self.info().strict,
            ..Info::default()
        };
        let rules = self.rules();
        let mut next = match self.game().handicap() {
            Some((color, count)) => {
                let next_color = self.seat_of(color).color(changes_seats);
                Self::with_handicap(next_color, count, rules, players, info)
            }
            None => Self::with_opening_rule(self.record().opening_rule(), rules, players, info),
        };
        next.is_alternating = self.is_alternating;
        next
    }

    /// Starts a new series, against another level.
    pub fn next_game_against(&self, level: Level) -> Self {
        let mut next = self.next_game();
        for seat in Seat::BOTH {
            let who = if next.is_human(seat) { Who::Human } else { Who::Level(level) };
            next.seats[seat] = Occupant::new(who, &next.seats[seat].player, 0);
        }
        next.copy_seats_to_record();
        next
    }

    /// Sets whether the players change seats after each finished game.
    pub(crate) fn set_alternating(&mut self, is_alternating: bool) {
        self.is_alternating = is_alternating;
    }

    /// Returns the seat that won, if one has.
    fn winner(&self) -> Option<Seat> {
        let color = self.finish()?.winner()?;
        Some(self.seat_of(color))
    }
}
