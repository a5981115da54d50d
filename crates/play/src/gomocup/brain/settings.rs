//! What a host sets with `INFO`.

use std::time::Duration;

use wuzi_engine::Budget;
use wuzi_rules::{Game, Rule};

use super::clock::GameClock;
use crate::gomocup::info::{LONGEST_TURN, UNLIMITED_TIME, rule_bits};
use crate::gomocup::lines::excerpt;

/// The time for a move when the host sets no limit of any kind.
const DEFAULT_TURN: Duration = Duration::from_secs(5);
pub const MAX_THREADS: i64 = 256;
/// A speed of search that is far beyond any machine.
const NODES_PER_MILLISECOND: u128 = 20_000;
/// The bytes for the hash table when the host sets no limit on memory.
const DEFAULT_TABLE: usize = 256 << 20;
/// The bytes for the program, its stacks, its pattern tables and its network.
const OTHER_MEMORY: usize = 16 << 20;
/// The bytes for each thread, which has a board of its own with the network's vectors for it.
const THREAD_MEMORY: usize = 2 << 20;

/// The host's settings. A limit that it has not set is `None`.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    turn: Option<Duration>,
    pub clock: GameClock,
    nodes: Option<u64>,
    depth: Option<u32>,
    /// The rule, as a sum of [`rule_bits`].
    rule: i64,
    /// The bytes that the whole engine may use.
    memory: Option<usize>,
    /// The bytes that the hash table may use.
    table: Option<usize>,
    threads: Option<usize>,
    /// The host has sent `game_type`, as Piskvork does and Yixin-Board never does.
    has_game_type: bool,
    /// The host has sent `yxshowinfo`, with which Yixin-Board begins.
    pub is_yixin_board: bool,
    /// The value of `show_detail`, which says what the host wants to hear of a running search.
    pub detail: i64,
}

impl Settings {
    /// Sets the value of a key, and ignores a key that is unknown. The error is a complaint about
    /// the value.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let complaint = || format!("INFO {} cannot be {:?}", key.to_lowercase(), excerpt(value));
        // Beyond 64 bits a number is still a number, and as good as no limit.
        let number = || value.parse::<i128>().map(saturate).map_err(|_| complaint());
        match key {
            "TIMEOUT_TURN" => self.turn = Some(millis(number()?)),
            "TIMEOUT_MATCH" => self.clock.set_whole_game(millis(number()?)),
            "TIME_LEFT" => {
                let left = number()?;
                self.clock.set_left((left < UNLIMITED_TIME).then(|| millis(left)));
            }
            "TIME_INCREMENT" => self.clock.set_increment(millis(number()?)),
            "HASH_SIZE" => self.table = number()?.saturating_mul(1024).try_into().ok(),
            "GAME_TYPE" => self.has_game_type = true,
            "SHOW_DETAIL" => self.detail = number()?,
            "MAX_MEMORY" => self.memory = limit(number()?),
            "MAX_NODE" => self.nodes = limit(number()?),
            "MAX_DEPTH" => self.depth = limit(number()?),
            "THREAD_NUM" => self.threads = Some(number()?.clamp(1, MAX_THREADS) as usize),
            "RULE" => match number()? {
                code @ 0..=rule_bits::ALL => self.rule = code,
                _ => return Err(complaint()),
            },
            _ => {}
        }
        Ok(())
    }

    /// Returns the rule to play by.
    ///
    /// Rule 2 is renju to Yixin-Board and Rapfi, and a continuous game to Piskvork. Only Piskvork
    /// sends dead stones, or a `game_type`.
    pub fn rule(&self, has_dead_stones: bool) -> Rule {
        let has = |bit| self.rule & bit != 0;
        let is_piskvork = has_dead_stones || self.has_game_type;
        if has(rule_bits::RENJU) || (self.rule == rule_bits::CONTINUOUS && !is_piskvork) {
            return Rule::Renju;
        }
        match (has(rule_bits::CARO), has(rule_bits::EXACT)) {
            (true, true) => Rule::Caro,
            (true, false) => Rule::CaroOverline,
            (false, true) => Rule::Standard,
            (false, false) => Rule::Freestyle,
        }
    }

    /// Returns what the engine may spend on its next move in this game.
    pub fn budget(&self, game: &Game) -> Budget {
        let share = self.clock.share(game);
        let has_other_limit = share.is_some() || self.nodes.is_some() || self.depth.is_some();
        let default_turn = if has_other_limit { LONGEST_TURN } else { DEFAULT_TURN };
        let mut turn = self.turn.unwrap_or(default_turn);
        if let Some(share) = share {
            turn = turn.min(share);
        }
        // The table is sized by the nodes, so a limit that the time cannot reach would waste time.
        let is_in_reach =
            |&nodes: &u64| u128::from(nodes) / NODES_PER_MILLISECOND <= turn.as_millis();
        Budget { turn, game_left: None, nodes: self.nodes.filter(is_in_reach), depth: self.depth }
    }

    /// Returns the bytes for the hash table: the lesser of `hash_size` and three quarters of what
    /// `max_memory` leaves over.
    pub fn table_memory(&self) -> usize {
        let other = OTHER_MEMORY + self.threads() * THREAD_MEMORY;
        let room = self.memory.map(|bytes| bytes.saturating_sub(other) / 4 * 3);
        [room, self.table].into_iter().flatten().min().unwrap_or(DEFAULT_TABLE)
    }

    /// Returns as many threads as were asked for and fit in `max_memory`, and at least one.
    pub fn threads(&self) -> usize {
        let spare_memory = self.memory.unwrap_or(usize::MAX).saturating_sub(OTHER_MEMORY);
        let most = spare_memory / THREAD_MEMORY;
        self.threads.unwrap_or(1).min(most).max(1)
    }
}

/// Reads a limit. A number that is not positive, or is too large for its type, means no limit.
fn limit<T: TryFrom<i64>>(number: i64) -> Option<T> {
    if number > 0 { T::try_from(number).ok() } else { None }
}

fn saturate(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn millis(number: i64) -> Duration {
    Duration::from_millis(number.clamp(0, UNLIMITED_TIME) as u64)
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Rules;

    use super::*;
    use crate::gomocup::lines::split_word;

    fn after(commands: &[&str]) -> Settings {
        let mut settings = Settings::default();
        for command in commands {
            match split_word(command) {
                (word, _) if word == "START" => settings.clock.new_game(),
                (key, value) => settings.set(&key, value).unwrap(),
            }
        }
        settings
    }

    fn in_every_order([a, b, c]: [&str; 3]) -> [Settings; 6] {
        [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].map(|all| after(&all))
    }

    #[test]
    fn the_time_left_holds_in_any_order() {
        let game = Game::new(Rules::GOMOKU);
        let alone = after(&["time_left 3000"]).budget(&game);
        assert!(alone.time() < Duration::from_millis(300));
        for other in ["timeout_match 180000", "timeout_turn 30000"] {
            for settings in in_every_order(["time_left 3000", other, "start"]) {
                assert_eq!(settings.budget(&game), alone, "{settings:?}");
            }
        }
        for settings in in_every_order(["time_left 180000", "timeout_match 3000", "start"]) {
            assert_eq!(settings.budget(&game), alone, "{settings:?}");
        }
    }

    #[test]
    fn the_lesser_limit_of_memory_holds_in_any_order() {
        for settings in in_every_order(["hash_size 1024", "max_memory 367001600", "start"]) {
            assert_eq!(settings.table_memory(), 1 << 20);
        }
        for settings in in_every_order(["hash_size 1048576", "max_memory 50000000", "start"]) {
            assert!(settings.table_memory() < 50_000_000 - OTHER_MEMORY);
        }
        assert_eq!(after(&["hash_size 1048576"]).table_memory(), 1 << 30);
    }

    #[test]
    fn a_game_type_makes_rule_2_a_continuous_game() {
        assert_eq!(after(&["rule 2"]).rule(false), Rule::Renju);
        for (code, rule) in [(2, Rule::Freestyle), (3, Rule::Standard), (4, Rule::Renju)] {
            for settings in in_every_order([&format!("rule {code}"), "game_type 0", "start"]) {
                assert_eq!(settings.rule(false), rule);
            }
        }
    }

    #[test]
    fn a_node_limit_that_the_time_cannot_reach_is_dropped() {
        let nodes =
            |limit| after(&["timeout_turn 100", limit]).budget(&Game::new(Rules::GOMOKU)).nodes;
        assert_eq!([nodes("max_node 100000"), nodes("max_node 1000000000")], [Some(100_000), None]);
    }
}
