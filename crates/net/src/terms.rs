//! What game is played: the board, the rule, the opening rule and the clock.

use serde::{Deserialize, Serialize};
use wuzi_play::Setup;
use wuzi_rules::{OpeningRule, Rule, Rules, Size, TimeControl};
use wuzi_words::{Words, t};

use crate::text;

/// No clock has more than this, nor gains more after a move.
const MOST_SECONDS: u32 = 36_000;

/// As they were asked for. [`Terms::rules`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub size: Size,
    pub rule: Rule,
    pub line: Option<u8>,
    pub opening_rule: Option<OpeningRule>,
    pub clock: Option<TimeControl>,
    #[serde(default)]
    pub strict: bool,
}

impl Terms {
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

    /// The rules, or in these words why the terms do not suit each other.
    pub fn rules(&self, words: &Words) -> Result<Rules, String> {
        let rules = Rules::with_line(self.size, self.line, self.rule);
        let rules = rules.map_err(|error| text::rules_error(words, error))?;
        let is_sound = |control| match control {
            TimeControl::PerMove { seconds } => (1..=MOST_SECONDS).contains(&seconds),
            TimeControl::Total { seconds, increment } => {
                (1..=MOST_SECONDS).contains(&seconds) && increment <= MOST_SECONDS
            }
        };
        if !self.clock.is_none_or(is_sound) {
            return Err(t!(words, "clock-out-of-range", max = MOST_SECONDS));
        }
        let misfit = self.opening_rule.and_then(|rule| text::opening_misfit(words, rule, rules));
        misfit.map_or(Ok(rules), Err)
    }
}
