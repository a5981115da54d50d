//! Rules that a file does not state: choosing a guess, and whether a rule may be written out.

use wuzi_rules::{Outcome, Rule, Rules};

use crate::read::referee::Referee;
use crate::read::state::ReadState;
use crate::tree::Visit;
use crate::{Limit, Location, NodeId, ReadError, Record, RuleSource};

/// How a record's main line fares under some rules.
struct Judgement {
    /// Every move is legal, and the board does not contradict the stated result.
    fits: bool,
    outcome: Option<Outcome>,
}

/// Replaces a guessed rule that is at odds with the main line or the stated result. Returns how the
/// main line then ends on the board.
pub(crate) fn settle_rule(
    record: &mut Record,
    state: &mut ReadState,
) -> Result<Option<Outcome>, ReadError> {
    let current = record.rules();
    let first = judge(record, current, state)?;
    if !first.fits && record.rule_source() == RuleSource::Guessed {
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro] {
            let rules = Rules::new(current.size(), current.line(), rule)?;
            let other = judge(record, rules, state)?;
            if other.fits {
                record.set_rule(rule, RuleSource::Guessed);
                return Ok(other.outcome);
            }
        }
    }
    Ok(first.outcome)
}

/// Plays through a record's main line under these rules.
fn judge(record: &Record, rules: Rules, state: &mut ReadState) -> Result<Judgement, ReadError> {
    let mut referee = Referee::new(rules);
    let mut line = record.line_from(NodeId::ROOT);
    let is_legal = line.all(|id| referee.enter(record.node(id), true).is_ok());
    let place = Location::Move { game: state.game_number(), number: 1 };
    state.budget.spend(Limit::Work, referee.work).map_err(|limit| limit.passed_at(place))?;

    let outcome = referee.game.final_outcome();
    let results = outcome.zip(record.info.ending);
    let results_agree = results.is_none_or(|(board, file)| board.winner() == file.winner);
    Ok(Judgement { fits: is_legal && results_agree, outcome })
}

/// Returns the rule that a file written from this record may state, or `None` if the rule is a
/// guess or would make moves illegal when the file is read again.
pub(crate) fn rule_to_state(record: &Record) -> Option<Rule> {
    let is_stated = match record.rule_source() {
        RuleSource::Stated => true,
        RuleSource::Assumed => allows_every_move(record),
        RuleSource::Guessed => false,
    };
    is_stated.then_some(record.rules().rule())
}

/// Returns whether every move of every line is legal under the record's own rule.
fn allows_every_move(record: &Record) -> bool {
    let mut referee = Referee::new(record.rules());
    for visit in record.walk() {
        match visit {
            Visit::Enter(id) => {
                let node = record.node(id);
                if referee.enter(node, node.last_child.is_some()).is_err() {
                    return false;
                }
            }
            Visit::Leave(_) => referee.leave(),
        }
    }
    true
}
