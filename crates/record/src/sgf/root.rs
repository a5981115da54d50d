//! What an SGF game says of itself: its board and rule, its players, its title, date and result.

use wuzi_rules::{Rule, Size};

use super::lexer::{Lexer, Token};
use super::origin::Origin;
use super::{LINE_PROPERTY, Properties, date, value};
use crate::state::{Clues, ReadState};
use crate::{NodeId, Place, ReadError, Record, RuleSource, foreign, rule_name};

/// A tree of more lines than this on 15×15 is an opening library, and those are renju's.
const LIBRARY_LINES: usize = 20;

/// Looks ahead through the root, as its points cannot be read before its size.
pub fn empty_record(mut lexer: Lexer, state: &mut ReadState) -> Result<Record, ReadError> {
    let text = lexer.text;
    let (mut size, mut line, mut rule, mut title) = (None, None, None, "");
    let mut origin = Origin::default();
    while let Token::Value(name, raw) = lexer.token()? {
        match name.as_str() {
            "SZ" if !raw.trim().is_empty() => {
                let bad = |cause| ReadError::Size { place: Place::of(raw, text), cause };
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
    let from_source = origin.assumed_rule().filter(|_| size.is_none_or(|it| it == Size::STANDARD));
    let assumed = in_title.and_then(rule_name::recognise).or(from_source);
    let clues = Clues {
        stated,
        assumed: assumed.filter(|_| !rule_name::is_not_played(rule)),
        likely: origin.likely_rule(),
    };
    let mut record = state.new_record((size, line), clues)?;
    match in_title {
        Some(name) if rule_name::is_not_played(name) => rule_name::note(name, &mut record, state),
        Some(name) => rule_name::note_opening(name, &mut record, state),
        None => {}
    }
    rule_name::note(rule, &mut record, state);
    Ok(record)
}

/// Renju servers name a game like `Ann-Bob(B) : RIF rule (Rated)`.
fn rule_in_title(title: &str) -> Option<&str> {
    let (_, end) = title.rsplit_once(':')?;
    end.to_ascii_lowercase().find(" rule").map(|at| &end[..at])
}

/// The properties about the whole game. The first of each on the main line counts.
#[derive(Default)]
pub struct Details {
    seen: [bool; Self::NAMES.len()],
    /// They are kept as they are spelt, beside what is understood of them.
    spelt: Properties,
}

impl Details {
    const NAMES: [&str; 6] = ["PB", "PW", "GN", "EV", "DT", "RE"];

    /// False if the property is not one of these, or comes too late.
    pub fn take(&mut self, name: &str, raw: &str, record: &mut Record) -> bool {
        let Some(index) = Self::NAMES.iter().position(|&own| own == name) else { return false };
        let (info, text) = (&mut record.info, value::unescape(raw).trim().to_owned());
        if text.is_empty() {
            return true;
        } else if std::mem::replace(&mut self.seen[index], true) {
            return false;
        }
        if !(matches!(name, "PB" | "PW") || (name == "DT" && date::is_our_own(&text))) {
            self.spelt.add_text(name, &text);
        }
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

    /// Once the whole tree has been read.
    pub fn finish(self, record: &mut Record) {
        if !self.spelt.is_empty() {
            let (root, mut all) = (record.contents_mut(NodeId::ROOT), self.spelt);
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
