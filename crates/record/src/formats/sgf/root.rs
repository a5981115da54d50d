//! What an SGF game says of itself: its board and rule, its players, its title, date and result.

use wuzi_rules::{Rule, Size};

use super::lexer::{Lexer, Token};
use super::origin::Origin;
use super::{LINE_PROPERTY, Properties, date, value};
use crate::read::state::{Clues, ReadState};
use crate::read::{foreign, rule_name};
use crate::{Location, NodeId, ReadError, Record, RuleSource};

/// A tree of more lines than this on 15×15 is an opening library, and those are renju's.
const LIBRARY_LINES: usize = 20;

/// Makes an empty game on the board and under the rule that the root gives. It looks ahead through
/// the root, as its points cannot be read before its size.
pub(crate) fn empty_record(mut lexer: Lexer, state: &mut ReadState) -> Result<Record, ReadError> {
    let text = lexer.text;
    let mut size = None;
    let mut line = None;
    let mut rule = None;
    let mut title = "";
    let mut origin = Origin::default();
    while let Token::Value(name, raw) = lexer.token()? {
        match name.as_str() {
            "SZ" if !raw.trim().is_empty() => {
                let bad = |cause| ReadError::Size { place: Location::of(raw, text), cause };
                size = Some(raw.replace(':', "x").parse().map_err(bad)?);
            }
            LINE_PROPERTY => {
                line = Some(raw.trim().parse().map_err(|_| ReadError::unexpected(raw, text))?);
            }
            "RU" => {
                rule = rule.or(Some(raw.trim()));
                origin.note("RU", raw);
            }
            "GN" => title = raw,
            other => origin.note(other, raw),
        }
    }
    let rule = rule.unwrap_or_default();
    let stated = rule_name::recognise(rule);
    origin.check_game(stated.is_some())?;
    foreign::check_name(rule)?;
    if origin.is_go() && stated.or(state.reader.defaults.rule).is_none() {
        return Err(foreign::other_game(foreign::GO));
    }

    let in_title = rule_in_title(title).filter(|_| stated.is_none());
    let is_standard_size = size.is_none_or(|size| size == Size::STANDARD);
    let from_source = origin.assumed_rule().filter(|_| is_standard_size);
    let assumed = in_title.and_then(rule_name::recognise).or(from_source);
    let clues = Clues {
        stated,
        assumed: assumed.filter(|_| !rule_name::is_not_played(rule)),
        likely: origin.likely_rule(),
    };
    let mut record = state.new_record(size, line, clues)?;
    match in_title {
        Some(name) if rule_name::is_not_played(name) => rule_name::note(name, &mut record, state),
        Some(name) => rule_name::note_opening(name, &mut record, state),
        None => {}
    }
    rule_name::note(rule, &mut record, state);
    Ok(record)
}

/// Returns the rule in a title. Renju servers name a game like `Ann-Bob(B) : RIF rule (Rated)`.
fn rule_in_title(title: &str) -> Option<&str> {
    let (_, end) = title.rsplit_once(':')?;
    end.to_ascii_lowercase().find(" rule").map(|at| &end[..at])
}

/// The properties about the whole game. The first of each on the main line counts.
#[derive(Default)]
pub(crate) struct GameProperties {
    seen: [bool; Self::NAMES.len()],
    /// The properties as the file spells them. A record's [`Info`](crate::Info) has what is
    /// understood of them, which is less: it cannot tell `GN` from `EV`, or hold `B+2.5`.
    spelt: Properties,
}

impl GameProperties {
    const NAMES: [&str; 6] = ["PB", "PW", "GN", "EV", "DT", "RE"];

    /// Takes a property into a record's info. Returns false if it is not one of these, or has come
    /// before.
    pub(crate) fn take(&mut self, name: &str, raw: &str, record: &mut Record) -> bool {
        let Some(index) = Self::NAMES.iter().position(|&own| own == name) else { return false };
        let text = value::unescape(raw).trim().to_owned();
        if text.is_empty() {
            return true;
        }
        if self.seen[index] {
            return false;
        }
        self.seen[index] = true;
        let info_holds_all =
            matches!(name, "PB" | "PW") || (name == "DT" && date::is_in_our_format(&text));
        if !info_holds_all {
            self.spelt.add_text(name, &text);
        }
        let info = &mut record.info;
        match name {
            "PB" => info.players.black.name = text,
            "PW" => info.players.white.name = text,
            "DT" => info.date = text,
            "RE" => info.ending = value::ending(&text).or(info.ending),
            "EV" if !info.title.is_empty() => {}
            _ => info.title = text,
        }
        true
    }

    /// Puts these properties first in the root, and guesses that a large tree is renju's. It is
    /// called once the whole tree has been read.
    pub(crate) fn finish(self, record: &mut Record) {
        if !self.spelt.is_empty() {
            let root = record.contents_mut(NodeId::ROOT);
            let mut all = self.spelt;
            all.append(&root.properties);
            root.properties = all;
        }
        let is_guess = record.rule_source() == RuleSource::Guessed;
        if is_guess
            && record.rules().size() == Size::STANDARD
            && record.leaf_count() > LIBRARY_LINES
        {
            record.set_rule(Rule::Renju, RuleSource::Guessed);
        }
    }
}
