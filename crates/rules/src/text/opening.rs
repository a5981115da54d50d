//! Openings and opening rules by name.

use wuzi_words::{Words, t};

use crate::{NamedOpening, OpeningRule, Rules};

/// "Kagetsu (D4)".
pub fn opening_name(words: &Words, opening: NamedOpening) -> String {
    t!(words, "opening-name", name = bare_opening_name(words, opening), code = opening.to_string())
}

pub fn bare_opening_name(words: &Words, opening: NamedOpening) -> String {
    t!(words, &format!("opening-{}", opening.to_string().to_lowercase()))
}

/// The one with this code or name, or both.
pub fn opening_called(words: &Words, text: &str) -> Option<NamedOpening> {
    let text = text.trim().to_lowercase();
    let names =
        |it: NamedOpening| [it.to_string(), bare_opening_name(words, it), opening_name(words, it)];
    NamedOpening::all().find(|&it| names(it).iter().any(|name| name.to_lowercase() == text))
}

pub fn opening_rule(words: &Words, rule: OpeningRule) -> String {
    t!(words, &format!("opening-rule-{}", rule.name()))
}

/// Why an opening rule cannot be played under these rules. None if it can.
pub fn opening_misfit(words: &Words, rule: OpeningRule, rules: Rules) -> Option<String> {
    let id = match (rule.has_room(rules), rule.is_for_renju()) {
        _ if rule.fits(rules) => return None,
        (false, _) => "opening-needs-room",
        (true, true) => "opening-needs-renju",
        (true, false) => "opening-not-for-renju",
    };
    Some(t!(words, id, name = rule.name(), side = rule.shortest_side()))
}
