//! What game is played: the board, the rule, the opening rule and the clock.

use serde::{Deserialize, Serialize};
use wuzi_play::Setup;
use wuzi_rules::text::{opening_rule_mismatch, rules_error};
use wuzi_rules::{OpeningRule, Rule, Rules, Size, TimeControl};
use wuzi_words::{Words, t};

/// No clock starts with more seconds than this, nor gains more after a move.
const MAX_SECONDS: u32 = 36_000;

/// The terms of a game, as they were asked for. The server checks that they suit each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub size: Size,
    pub rule: Rule,
    /// How many stones in a row win, or `None` for the board's usual number.
    pub line: Option<u8>,
    pub opening_rule: Option<OpeningRule>,
    pub clock: Option<TimeControl>,
    /// A foul can be played, and loses the game.
    #[serde(default)]
    pub strict: bool,
}

impl Terms {
    /// Returns the terms of the game that a player has set up.
    pub fn of(setup: &Setup) -> Self {
        let rules = setup.rules();
        Self {
            size: rules.size(),
            rule: rules.rule(),
            line: Some(rules.line()),
            opening_rule: setup.opening_rule().filter(|rule| rule.fits(rules)),
            clock: setup.clock,
            strict: setup.info(rules).strict,
        }
    }

    /// Returns the rules, or a sentence that says why the terms do not suit each other.
    pub fn rules(&self, words: &Words) -> Result<Rules, String> {
        let rules = Rules::with_line(self.size, self.line, self.rule)
            .map_err(|error| rules_error(words, error))?;
        if !self.clock.is_none_or(is_in_range) {
            return Err(t!(words, "clock-out-of-range", max = MAX_SECONDS));
        }
        if let Some(opening_rule) = self.opening_rule
            && let Some(misfit) = opening_rule_mismatch(words, opening_rule, rules)
        {
            return Err(misfit);
        }
        Ok(rules)
    }
}

fn is_in_range(control: TimeControl) -> bool {
    match control {
        TimeControl::PerMove { seconds } => (1..=MAX_SECONDS).contains(&seconds),
        TimeControl::Total { seconds, increment } => {
            (1..=MAX_SECONDS).contains(&seconds) && increment <= MAX_SECONDS
        }
    }
}
