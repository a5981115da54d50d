//! What game is played: the board, the rule, the opening rule and the clock.

use serde::{Deserialize, Serialize};
use wuzi_play::Setup;
use wuzi_play::text::list_terms;
use wuzi_rules::text::{opening_rule_mismatch, rules_error};
use wuzi_rules::{Color, OpeningRule, Rule, Rules, Size, TimeControl};
use wuzi_words::{ENGLISH, Words, t};

/// No clock starts with more time than this, nor gains more after a move.
const MAX_DAYS: u32 = 30;
const MAX_SECONDS: u32 = MAX_DAYS * 86_400;
/// A clock with more seconds than this is a long one, which needs version 3 of the protocol.
const MAX_SHORT_SECONDS: u32 = 36_000;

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
        if !self.is_clock_within(MAX_SECONDS) {
            return Err(t!(words, "clock-out-of-range", max = MAX_SECONDS, days = MAX_DAYS));
        }
        if let Some(opening_rule) = self.opening_rule
            && let Some(misfit) = opening_rule_mismatch(words, opening_rule, rules)
        {
            return Err(misfit);
        }
        Ok(rules)
    }

    /// Lists the terms in one line, or says why they do not suit each other.
    pub fn summary(&self, words: &Words) -> String {
        match self.rules(words) {
            Ok(rules) => {
                let is_strict = self.strict && rules.has_fouls(Color::Black);
                list_terms(words, rules, self.opening_rule, is_strict, self.clock)
            }
            Err(reason) => reason,
        }
    }

    /// Returns the same terms with the length of the line given, for a form to show.
    pub(crate) fn spelt_out(self) -> Self {
        Self { line: self.rules(&ENGLISH).ok().map(|rules| rules.line()), ..self }
    }

    /// Returns whether the players keep the colours that they begin with.
    pub(crate) fn has_fixed_colors(&self) -> bool {
        !self.opening_rule.is_some_and(OpeningRule::has_swap)
    }

    /// Returns whether the clock is of the kind that a game by correspondence has.
    pub(crate) fn has_long_clock(&self) -> bool {
        !self.is_clock_within(MAX_SHORT_SECONDS)
    }

    /// Returns the first version of the protocol that has these terms.
    pub(crate) fn version(&self) -> u32 {
        if self.has_long_clock() { 3 } else { 1 }
    }

    fn is_clock_within(&self, max_seconds: u32) -> bool {
        match self.clock {
            None => true,
            Some(TimeControl::PerMove { seconds }) => (1..=max_seconds).contains(&seconds),
            Some(TimeControl::Total { seconds, increment }) => {
                (1..=max_seconds).contains(&seconds) && increment <= max_seconds
            }
        }
    }
}
