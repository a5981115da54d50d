//! The values of `INFO` commands that both a host and an engine must know.

use std::time::Duration;

use wuzi_rules::Rule;

/// The value of `INFO time_left` when the game has no limit.
pub const UNLIMITED_TIME: i64 = i32::MAX as i64;
/// The time for a move that is limited only in some other way, as by nodes.
pub const LONGEST_TURN: Duration = Duration::from_secs(600);

/// The bits of `INFO rule`. With none of them set, the rule is freestyle.
pub mod rule_bits {
    /// Only a line of exactly five wins.
    pub const EXACT: i64 = 1;
    /// The game goes on after a five. Some hosts use this bit for renju instead.
    pub const CONTINUOUS: i64 = 2;
    pub const RENJU: i64 = 4;
    pub const CARO: i64 = 8;
    pub const ALL: i64 = EXACT | CONTINUOUS | RENJU | CARO;
}

/// Returns the value of `INFO rule` for a rule.
pub fn rule_code(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => rule_bits::EXACT,
        Rule::Renju => rule_bits::RENJU,
        Rule::CaroOverline => rule_bits::CARO,
        Rule::Caro => rule_bits::CARO | rule_bits::EXACT,
    }
}
