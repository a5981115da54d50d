//! What a host sets with `INFO`.

use std::time::Duration;

use super::lines::excerpt;
use crate::engine::Budget;
use crate::rules::Rule;

/// `time_left` when the game has no limit.
pub const UNLIMITED_TIME: i64 = i32::MAX as i64;
const DEFAULT_TURN: Duration = Duration::from_secs(5);
/// The time for a move that is limited only in some other way, as by nodes.
pub const LONGEST_TURN: Duration = Duration::from_secs(600);
const MAX_THREADS: i64 = 256;
const DEFAULT_TABLE: usize = 256 << 20;
/// The program, its stacks, its pattern tables and its network.
const OTHER_MEMORY: usize = 16 << 20;
/// Each thread has a board of its own, with the network's vectors for it.
const THREAD_MEMORY: usize = 2 << 20;

const EXACT: i64 = 1;
const CONTINUOUS: i64 = 2;
const RENJU: i64 = 4;
const CARO: i64 = 8;

/// The value of `INFO rule`.
pub fn rule_code(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => EXACT,
        Rule::Renju => RENJU,
        Rule::CaroOverline => CARO,
        Rule::Caro => CARO | EXACT,
    }
}

#[derive(Debug, Default)]
pub struct Settings {
    turn: Option<Duration>,
    /// Zero if the host has said that there is no limit.
    whole_game: Option<Duration>,
    left: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
    rule: i64,
    memory: Option<usize>,
    threads: Option<usize>,
}

impl Settings {
    /// Ignores an unknown key. The error is a complaint about the value.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let complaint = || format!("INFO {} cannot be {:?}", key.to_lowercase(), excerpt(value));
        // Beyond 64 bits a number is still a number, and as good as no limit.
        let number = || value.parse::<i128>().map_err(|_| complaint()).map(saturate);
        let time = || Ok::<_, String>(millis(number()?));
        let limit = || Ok::<_, String>(u64::try_from(number()?).ok().filter(|&n| n > 0));
        match key {
            "TIMEOUT_TURN" => self.turn = Some(time()?),
            "TIMEOUT_MATCH" => {
                self.whole_game = Some(time()?);
                self.new_game();
            }
            "TIME_LEFT" => self.left = (number()? < UNLIMITED_TIME).then_some(time()?),
            "MAX_MEMORY" => self.memory = limit()?.and_then(|bytes| bytes.try_into().ok()),
            "MAX_NODE" => self.nodes = limit()?,
            "MAX_DEPTH" => self.depth = limit()?.and_then(|depth| depth.try_into().ok()),
            "THREAD_NUM" => self.threads = Some(number()?.clamp(1, MAX_THREADS) as usize),
            "RULE" if (0..2 * CARO).contains(&number()?) => self.rule = number()?,
            "RULE" => return Err(complaint()),
            _ => {}
        }
        Ok(())
    }

    /// Rule 2 is renju to Yixin-Board and Rapfi, and a continuous game to Piskvork. Only the
    /// second has dead stones.
    pub fn rule(&self, has_dead_stones: bool) -> Rule {
        let has = |bit| self.rule & bit != 0;
        if has(RENJU) || (self.rule == CONTINUOUS && !has_dead_stones) {
            return Rule::Renju;
        }
        match (has(CARO), has(EXACT)) {
            (true, true) => Rule::Caro,
            (true, false) => Rule::CaroOverline,
            (false, true) => Rule::Standard,
            (false, false) => Rule::Freestyle,
        }
    }

    pub fn new_game(&mut self) {
        self.left = self.whole_game.filter(|time| !time.is_zero());
    }

    /// Keeps the game's clock, for hosts that do not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    pub fn budget(&self) -> Budget {
        let left = self.left.filter(|_| self.whole_game != Some(Duration::ZERO));
        let has_other_limit = left.is_some() || self.nodes.is_some() || self.depth.is_some();
        let turn = self.turn.unwrap_or(if has_other_limit { LONGEST_TURN } else { DEFAULT_TURN });
        Budget { turn, game_left: left, nodes: self.nodes, depth: self.depth }
    }

    /// What `max_memory` leaves for the hash table.
    pub fn table_memory(&self) -> usize {
        let other = OTHER_MEMORY + self.threads() * THREAD_MEMORY;
        self.memory.map_or(DEFAULT_TABLE, |bytes| bytes.saturating_sub(other) / 4 * 3)
    }

    /// As many as were asked for, and as `max_memory` has room for.
    pub fn threads(&self) -> usize {
        let spare = self.memory.unwrap_or(usize::MAX).saturating_sub(OTHER_MEMORY);
        self.threads.unwrap_or(1).min(spare / THREAD_MEMORY).max(1)
    }
}

fn saturate(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn millis(number: i64) -> Duration {
    Duration::from_millis(number.clamp(0, UNLIMITED_TIME) as u64)
}
