//! The game's clock, as far as the engine can know it, and a move's share of it.

use std::time::Duration;

use wuzi_engine::{Budget, LEAST_MOVE_TIME};
use wuzi_rules::Game;

/// What a host is taken to charge for passing a request and its answer, at least and at most.
const HOST_COST: [Duration; 2] = [Duration::from_millis(3), Duration::from_millis(200)];
/// What a move without a search costs for each point of a large board, which must be set up.
const POINT_COST: Duration = Duration::from_micros(3);

#[derive(Clone, Debug, Default)]
pub struct GameClock {
    /// Zero if the host has said that there is no limit.
    whole_game: Option<Duration>,
    increment: Duration,
    left: Option<Duration>,
    spent: Duration,
    /// `left` is the host's word for the next move, whatever else it sends before that move.
    is_told: bool,
    /// What the host would say next if it charged for nothing but thinking.
    expected: Option<Duration>,
    host_costs: Recent,
    /// How far moves went past their time, as they do on a busy machine.
    overruns: Recent,
}

impl GameClock {
    pub fn set_whole_game(&mut self, time: Duration) {
        if self.whole_game.replace(time) != Some(time) {
            self.count_from_whole_game();
        }
    }

    pub fn set_increment(&mut self, time: Duration) {
        self.increment = time;
    }

    /// None for no limit.
    pub fn set_left(&mut self, left: Option<Duration>) {
        if let (Some(expected), Some(left)) = (self.expected.take(), left) {
            self.host_costs.push(expected.saturating_sub(left));
        }
        (self.left, self.is_told) = (left, left.is_some());
    }

    pub fn new_game(&mut self) {
        self.spent = Duration::ZERO;
        self.count_from_whole_game();
    }

    fn count_from_whole_game(&mut self) {
        if !self.is_told {
            let limit = self.whole_game.filter(|time| !time.is_zero());
            self.left = limit.map(|time| time.saturating_sub(self.spent));
        }
    }

    /// Keeps the clock after a move, for hosts that do not send `time_left`.
    pub fn spend(&mut self, taken: Duration, allowed: Duration) {
        self.overruns.push(taken.saturating_sub(allowed));
        let after = self.left.map(|left| left.saturating_sub(taken) + self.increment);
        self.expected = after.filter(|_| std::mem::take(&mut self.is_told));
        self.left = after.map(|left| left.saturating_sub(self.host_cost()));
        self.spent += taken + self.host_cost();
    }

    /// The most that the next move may take, with enough left over to fill the board. None if the
    /// game has no limit.
    pub fn share(&self, game: &Game) -> Option<Duration> {
        let left = match self.whole_game {
            Some(Duration::ZERO) => None,
            Some(whole) if self.increment.is_zero() => self.left.map(|left| left.min(whole)),
            _ => self.left,
        }?;
        let least = LEAST_MOVE_TIME.max(POINT_COST * game.size().area() as u32);
        let cost = self.host_cost() + self.overruns.median().max(least);
        let budget = Budget::tournament(Duration::MAX, Some(left));
        let share = budget.keeping_back(cost.saturating_sub(self.increment), game).time();
        Some((share + self.increment.saturating_sub(cost)).min(left / 2))
    }

    fn host_cost(&self) -> Duration {
        self.host_costs.median().clamp(HOST_COST[0], HOST_COST[1])
    }
}

/// The last few measurements. Their median is proof against a hiccup.
#[derive(Clone, Debug, Default)]
struct Recent([Duration; 5]);

impl Recent {
    fn push(&mut self, time: Duration) {
        self.0.rotate_right(1);
        self.0[0] = time;
    }

    fn median(&self) -> Duration {
        let mut sorted = self.0;
        sorted.sort_unstable();
        sorted[sorted.len() / 2]
    }
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Color, Point, Rule, Rules, Size};

    use super::*;

    fn ms(millis: u64) -> Duration {
        Duration::from_millis(millis)
    }

    /// Each position in which Black is to move, on the way to a full board without a five.
    fn long_game(side: u64) -> impl Iterator<Item = Game> {
        let rules = Rules::new(Size::new(side, side).unwrap(), 5, Rule::Freestyle).unwrap();
        let stone = |p: Point| (p, Color::BOTH[usize::from(p.x / 2 + p.y) % 2]);
        (0..rules.size().area()).step_by(2).map(move |count| {
            let stones = rules.size().points().take(count).map(stone);
            Game::with_setup(rules, stones, Color::Black).unwrap()
        })
    }

    #[test]
    fn the_time_lasts_for_a_full_board_whatever_the_host_adds() {
        // The side, then in ms the game's time, the host's cost, a move without a search, and how
        // late each search ends.
        for (side, whole, host, least, late, sends_left) in [
            (20, 5_000, 2, 1, 0, true),
            (20, 5_000, 2, 1, 0, false),
            (20, 5_000, 15, 1, 0, true),
            (20, 5_000, 2, 1, 12, true),
            (15, 1_000, 3, 2, 0, true),
            (60, 60_000, 10, 10, 0, true),
        ] {
            let (mut clock, mut left) = (GameClock::default(), ms(whole));
            clock.set_whole_game(left);
            for game in long_game(side) {
                if sends_left {
                    clock.set_left(Some(left));
                }
                let allowed = clock.share(&game).unwrap();
                let taken = (allowed + ms(late)).max(ms(least));
                clock.spend(taken, allowed);
                left = left.saturating_sub(taken + ms(host));
                assert!(!left.is_zero(), "{side}, {whole}, {host}: {}", game.stone_count());
            }
            assert!(left < ms(whole) / 2, "most of the time is used");
        }
    }

    #[test]
    fn one_slow_exchange_does_not_shorten_later_moves() {
        let (mut clock, game) = (GameClock::default(), Game::new(Rules::GOMOKU));
        clock.set_left(Some(ms(5_000)));
        clock.spend(ms(100), ms(300));
        clock.set_left(Some(ms(4_000)));
        assert!(clock.share(&game).unwrap() > ms(200));
    }

    #[test]
    fn an_increment_is_used_but_not_before_it_is_earned() {
        let (mut clock, game) = (GameClock::default(), Game::new(Rules::GOMOKU));
        clock.set_increment(ms(2_000));
        clock.set_left(Some(ms(7_000)));
        assert!(clock.share(&game).unwrap() > ms(2_000));
        clock.set_left(Some(ms(600)));
        assert_eq!(clock.share(&game), Some(ms(300)));
    }

    #[test]
    fn only_a_new_game_winds_the_clock_up_again() {
        let (mut clock, game) = (GameClock::default(), Game::new(Rules::GOMOKU));
        clock.set_whole_game(ms(60_000));
        let first = clock.share(&game);
        clock.set_left(Some(ms(3_000)));
        clock.spend(ms(100), ms(100));
        clock.set_whole_game(ms(60_000));
        assert!(clock.share(&game).unwrap() < ms(300));
        clock.new_game();
        assert_eq!(clock.share(&game), first);
    }
}
