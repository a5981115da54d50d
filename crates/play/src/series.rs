//! The score, and the games that follow from this one.

use wuzi_engine::Level;
use wuzi_record::Info;
use wuzi_rules::{ByColor, Clock, Color};

use super::seat::Seated;
use super::{LiveGame, Seat, Who};

impl LiveGame {
    /// Games won in the series, this one included.
    pub fn score(&self, seat: Seat) -> u32 {
        self.seats[seat].wins.saturating_add((self.winner() == Some(seat)).into())
    }

    /// The level that a lone player faces.
    pub fn opponent_level(&self) -> Option<Level> {
        match self.who(!self.lone_human()?) {
            Who::Level(level) => Some(*level),
            Who::Human | Who::Engine(_) => None,
        }
    }

    /// The next game of the series. A game that did not finish is played again from the same seats.
    pub fn next_game(&self) -> Self {
        let changes_seats = self.alternates && self.finish().is_some();
        let seat = |color| Seat::with_color(color, changes_seats);
        let (players, info) = self.carried_over(seat);
        let mut next = match self.game().handicap() {
            Some((color, count)) => {
                let color = self.seat_of(color).color(changes_seats);
                Self::with_handicap((color, count), self.rules(), players, info)
            }
            None => Self::under(self.record().opening_rule(), self.rules(), players, info),
        };
        next.alternates = self.alternates;
        next
    }

    /// A new series, against another level.
    pub fn next_game_against(&self, level: Level) -> Self {
        let mut next = self.next_game();
        for seat in Seat::BOTH {
            let who = if next.is_human(seat) { Who::Human } else { Who::Level(level) };
            next.seats[seat] = Seated::new(who, &next.seats[seat].player, 0);
        }
        next.copy_seats_to_record();
        next
    }

    /// What goes on into another game, in which `seat` says who has each colour.
    fn carried_over(&self, seat: impl Fn(Color) -> Seat) -> (ByColor<Who>, Info) {
        let info = Info {
            players: ByColor::from_fn(|color| self.seats[seat(color)].player.clone()),
            series: ByColor::from_fn(|color| self.score(seat(color))),
            clock: self.info().clock.map(|clock| Clock::new(clock.control)),
            strict: self.info().strict,
            ..Info::default()
        };
        (ByColor::from_fn(|color| self.who(seat(color)).clone()), info)
    }
}
