//! `--opening-rule`, for the window and for `wuzi match`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use wuzi_record::Record;
use wuzi_rules::text::opening_rule_mismatch;
use wuzi_rules::{Opening, OpeningRule, Rule, Rules};
use wuzi_words::ENGLISH;

/// The option `--opening-rule`.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct OpeningRuleArg {
    /// How a game begins. The first four are renju's, and make that the default rule
    #[arg(long, value_name = "O", value_parser = parser(), ignore_case = true)]
    opening_rule: Option<OpeningRule>,
}

fn parser() -> impl TypedValueParser<Value = OpeningRule> {
    PossibleValuesParser::new(OpeningRule::ALL.map(OpeningRule::name)).try_map(|name| {
        let is_named = |rule: &OpeningRule| rule.name().eq_ignore_ascii_case(&name);
        OpeningRule::ALL.into_iter().find(is_named).ok_or("no opening rule has this name")
    })
}

impl OpeningRuleArg {
    pub fn is_given(self) -> bool {
        self.opening_rule.is_some()
    }

    /// Returns the rule for a command line with no `--rule`.
    pub fn default_rule(self) -> Rule {
        if self.opening_rule.is_some_and(OpeningRule::is_for_renju) {
            Rule::Renju
        } else {
            Rule::default()
        }
    }

    /// Returns a game that has yet to begin, or the reason why the opening rule does not suit it.
    pub fn empty_game(self, rules: Rules) -> Result<Record, String> {
        if let Some(rule) = self.opening_rule
            && let Some(misfit) = opening_rule_mismatch(&ENGLISH, rule, rules)
        {
            return Err(misfit);
        }
        let mut record = Record::new(rules);
        record.set_opening(Opening::new(self.opening_rule));
        Ok(record)
    }
}
