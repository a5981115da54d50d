//! Rules that a file does not state: choosing a guess, and whether a rule may be written out.

use wuzi_rules::{Outcome, Rule, Rules};

use super::referee::Referee;
use super::state::ReadState;
use super::tree::Visit;
use super::{Limit, NodeId, Place, ReadError, Record, RuleSource};

/// Takes another guess if the first is at odds with the main line or the stated result. Returns how
/// the main line then ends on the board.
pub(super) fn settle_rule(
    record: &mut Record,
    state: &mut ReadState,
) -> Result<Option<Outcome>, ReadError> {
    let (own, place) = (record.rules(), Place::Move { game: state.game_number(), number: 1 });
    let mut judge = |rules| {
        let mut referee = Referee::new(rules);
        let mut line = record.line_from(NodeId::ROOT);
        let is_legal = line.all(|id| referee.enter(record.node(id), true).is_ok());
        state.budget.spend(Limit::Work, referee.work).map_err(|limit| limit.passed_at(place))?;
        let shown = referee.game.verdict();
        let results = shown.zip(record.info.ending);
        let fits = is_legal && results.is_none_or(|(board, file)| board.winner() == file.winner);
        Ok::<_, ReadError>((fits, shown))
    };
    let (fits, first) = judge(own)?;
    if !fits && record.rule_source() == RuleSource::Guessed {
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro] {
            if let (true, shown) = judge(Rules::new(own.size(), own.line(), rule)?)? {
                record.set_rule(rule, RuleSource::Guessed);
                return Ok(shown);
            }
        }
    }
    Ok(first)
}

/// The rule that a file written from this record may state. It is none if the rule is a guess, or
/// would make moves illegal when the file is read again.
pub(super) fn rule_to_state(record: &Record) -> Option<Rule> {
    let allows_every_move = || {
        let mut referee = Referee::new(record.rules());
        record.walk().all(|visit| match visit {
            Visit::Enter(id) => {
                referee.enter(record.node(id), record.node(id).last_child.is_some()).is_ok()
            }
            Visit::Leave(_) => {
                referee.leave();
                true
            }
        })
    };
    let is_stated = match record.rule_source() {
        RuleSource::Stated => true,
        RuleSource::Assumed => allows_every_move(),
        RuleSource::Guessed => false,
    };
    is_stated.then_some(record.rules().rule())
}
