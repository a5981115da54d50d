//! The game's clock, as far as the engine can know it, and a move's share of it.

use std::time::Duration;

use wuzi_engine::{Budget, LEAST_MOVE_TIME};
use wuzi_rules::Game;

/// The least and the most that a host is taken to charge for passing a request and its answer.
const LEAST_HOST_COST: Duration = Duration::from_millis(3);
const MOST_HOST_COST: Duration = Duration::from_millis(200);
/// What a move without a search costs for each point of a large board, which must be set up.
const POINT_COST: Duration = Duration::from_micros(3);

/// The engine's own account of its time, which the host may correct before each move.
#[derive(Clone, Debug, Default)]
pub struct GameClock {
    /// The time for the whole game. It is zero if the host has said that there is no limit.
    whole_game: Option<Duration>,
    increment: Duration,
    left: Option<Duration>,
    spent: Duration,
    /// The host has stated `left` for the next move, so nothing else that it sends changes it.
    is_left_stated: bool,
    /// The time left that the host would state next, if it charged for nothing but thinking.
    expected_left: Option<Duration>,
    /// What the host has lately charged on top of the thinking.
    host_costs: RecentTimes,
    /// How far moves have lately gone past their time, as they do on a busy machine.
    overruns: RecentTimes,
}

impl GameClock {
    pub fn set_whole_game(&mut self, time: Duration) {
        if self.whole_game != Some(time) {
            self.whole_game = Some(time);
            self.count_from_whole_game();
        }
    }

    pub fn set_increment(&mut self, time: Duration) {
        self.increment = time;
    }

    /// Takes the host's word for the time left, where `None` is no limit.
    pub fn set_left(&mut self, left: Option<Duration>) {
        if let Some(expected) = self.expected_left.take()
            && let Some(left) = left
        {
            self.host_costs.push(expected.saturating_sub(left));
        }
        self.left = left;
        self.is_left_stated = left.is_some();
    }

    pub fn new_game(&mut self) {
        self.spent = Duration::ZERO;
        self.count_from_whole_game();
    }

    /// Works out the time left from the time for the whole game, unless the host has stated it.
    fn count_from_whole_game(&mut self) {
        if !self.is_left_stated {
            let limit = self.whole_game.filter(|time| !time.is_zero());
            self.left = limit.map(|time| time.saturating_sub(self.spent));
        }
    }

    /// Charges a move to the clock, for hosts that do not send `time_left`.
    pub fn spend(&mut self, taken: Duration, allowed: Duration) {
        self.overruns.push(taken.saturating_sub(allowed));
        let after_thinking = self.left.map(|left| left.saturating_sub(taken) + self.increment);
        // Only a time that the host stated can show what the host charges.
        self.expected_left = if self.is_left_stated { after_thinking } else { None };
        self.is_left_stated = false;
        self.left = after_thinking.map(|left| left.saturating_sub(self.host_cost()));
        self.spent += taken + self.host_cost();
    }

    /// Returns the most that the next move may take, with enough left over to fill the board.
    /// Returns `None` if the game has no limit.
    pub fn share(&self, game: &Game) -> Option<Duration> {
        let left = self.usable_time()?;
        let move_cost = self.move_cost(game);
        let cost_after_increment = move_cost.saturating_sub(self.increment);
        let spare_increment = self.increment.saturating_sub(move_cost);
        let budget = Budget::tournament(Duration::MAX, Some(left));
        let share = budget.keeping_back(cost_after_increment, game).time();
        Some((share + spare_increment).min(left / 2))
    }

    /// Returns the time left, which without an increment is no more than the whole game's.
    fn usable_time(&self) -> Option<Duration> {
        let left = self.left?;
        match self.whole_game {
            Some(Duration::ZERO) => None,
            Some(whole_game) if self.increment.is_zero() => Some(left.min(whole_game)),
            _ => Some(left),
        }
    }

    /// Returns what a move takes from the clock even if it is allowed no time.
    fn move_cost(&self, game: &Game) -> Duration {
        let least = LEAST_MOVE_TIME.max(POINT_COST * game.size().area() as u32);
        self.host_cost() + self.overruns.median().max(least)
    }

    fn host_cost(&self) -> Duration {
        self.host_costs.median().clamp(LEAST_HOST_COST, MOST_HOST_COST)
    }
}

/// The last five measurements of a time. One slow exchange does not move their median.
#[derive(Clone, Debug, Default)]
struct RecentTimes {
    newest_first: [Duration; 5],
}

impl RecentTimes {
    fn push(&mut self, time: Duration) {
        self.newest_first.rotate_right(1);
        self.newest_first[0] = time;
    }

    fn median(&self) -> Duration {
        let mut sorted = self.newest_first;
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

    /// Returns each position in which Black is to move, on the way to a full board without a five.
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
        // Each case has the board's side and then, in ms, the game's time, the host's cost, a move
        // without a search, and how late each search ends.
        for (side, whole, host, least, late, sends_left) in [
            (20, 5_000, 2, 1, 0, true),
            (20, 5_000, 2, 1, 0, false),
            (20, 5_000, 15, 1, 0, true),
            (20, 5_000, 2, 1, 12, true),
            (15, 1_000, 3, 2, 0, true),
            (60, 60_000, 10, 10, 0, true),
        ] {
            let mut clock = GameClock::default();
            let mut left = ms(whole);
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
        let mut clock = GameClock::default();
        let game = Game::new(Rules::GOMOKU);
        clock.set_left(Some(ms(5_000)));
        clock.spend(ms(100), ms(300));
        clock.set_left(Some(ms(4_000)));
        assert!(clock.share(&game).unwrap() > ms(200));
    }

    #[test]
    fn an_increment_is_used_but_not_before_it_is_earned() {
        let mut clock = GameClock::default();
        let game = Game::new(Rules::GOMOKU);
        clock.set_increment(ms(2_000));
        clock.set_left(Some(ms(7_000)));
        assert!(clock.share(&game).unwrap() > ms(2_000));
        clock.set_left(Some(ms(600)));
        assert_eq!(clock.share(&game), Some(ms(300)));
    }

    #[test]
    fn only_a_new_game_winds_the_clock_up_again() {
        let mut clock = GameClock::default();
        let game = Game::new(Rules::GOMOKU);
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
