//! The names of openings and opening rules.

use wuzi_words::{Words, t};

use crate::{NamedOpening, OpeningRule, Rules};

/// Returns an opening's name with its code, such as "Kagetsu (D4)".
pub fn opening_name(words: &Words, opening: NamedOpening) -> String {
    t!(words, "opening-name", name = bare_opening_name(words, opening), code = opening.to_string())
}

/// Returns an opening's name alone, such as "Kagetsu".
pub fn bare_opening_name(words: &Words, opening: NamedOpening) -> String {
    let code = opening.to_string().to_lowercase();
    t!(words, &format!("opening-{code}"))
}

/// Finds the opening that a player has typed by its code, its name or both, in either case.
pub fn find_opening(words: &Words, typed: &str) -> Option<NamedOpening> {
    let typed = typed.trim().to_lowercase();
    NamedOpening::all().find(|&opening| {
        let names =
            [opening.to_string(), bare_opening_name(words, opening), opening_name(words, opening)];
        names.iter().any(|name| name.to_lowercase() == typed)
    })
}

/// Returns an opening rule's name.
pub fn opening_rule(words: &Words, rule: OpeningRule) -> String {
    t!(words, &format!("opening-rule-{}", rule.name()))
}

/// Says why an opening rule cannot be played under these rules, or returns `None` if it can.
pub fn opening_rule_mismatch(words: &Words, rule: OpeningRule, rules: Rules) -> Option<String> {
    if rule.fits(rules) {
        return None;
    }
    let id = if !rule.has_room(rules) {
        "opening-needs-room"
    } else if rule.is_for_renju() {
        "opening-needs-renju"
    } else {
        "opening-not-for-renju"
    };
    Some(t!(words, id, name = opening_rule(words, rule), id = rule.name(), side = rule.min_side()))
}
