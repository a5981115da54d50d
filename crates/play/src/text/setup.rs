//! The game that is set up, in a few words.

use wuzi_rules::text::{goal, opening_rule, rule, side, size, time_control};
use wuzi_rules::{Color, Rule, Rules};
use wuzi_words::{Words, capitalized, number, shortened, t};

use super::level;
use crate::{Setup, Who};

/// The most characters of an engine's name that fit on the Start button.
const LONGEST_ENGINE_NAME: usize = 12;

/// Says in three lines who starts, what wins and what draws.
pub fn rules_in_short(words: &Words, rules: Rules) -> String {
    let n = number(words, rules.line());
    let goal = match rules.rule() {
        Rule::Freestyle => capitalized(&t!(words, "start-goal", n = n.as_str())),
        _ => t!(words, "sentence", text = goal(words, rules)),
    };
    let first = t!(words, "start-first", side = side(words, rules, Color::Black));
    format!("{first}\n{goal}\n{}", t!(words, "start-draw", n = n))
}

/// Returns the label of the Start button, which says what game it will start.
pub fn start_label(words: &Words, setup: &Setup) -> String {
    // An opening rule says more about the game than its board does.
    let mut kind = match setup.opening_rule() {
        Some(rule) => opening_rule(words, rule),
        None => size(setup.rules().size()),
    };
    if setup.handicap() > 0 {
        kind = format!("{kind} +{}", setup.handicap());
    }
    let name = |who: &Who| match who {
        Who::Level(own_level) => level(words, *own_level),
        other => shortened(&other.name(), LONGEST_ENGINE_NAME),
    };
    let seats = setup.seats();
    match (&seats.black, &seats.white) {
        (Who::Human, Who::Human) => t!(words, "start-two", size = kind),
        (Who::Human, other) | (other, Who::Human) => {
            t!(words, "start-against", name = name(other), size = kind)
        }
        (black, white) => {
            t!(words, "start-watch", black = name(black), white = name(white), size = kind)
        }
    }
}

/// Returns the label of the More button. It lists whatever is switched on behind that button, so
/// that nothing is hidden.
pub fn more_label(words: &Words, setup: &Setup) -> String {
    let rules = setup.rules();
    let mut chosen = Vec::new();
    if rules.rule() != Rule::Freestyle {
        chosen.push(rule(words, rules.rule()));
    }
    if setup.info(rules).strict {
        chosen.push(t!(words, "strict"));
    }
    if let Some(rule) = setup.opening_rule() {
        chosen.push(opening_rule(words, rule));
    } else if rules.is_renju() {
        chosen.push(t!(words, "no-opening-rule"));
    }
    if let Some(control) = setup.clock {
        chosen.push(time_control(words, control));
    }
    if chosen.is_empty() {
        t!(words, "more")
    } else {
        t!(words, "more-chosen", chosen = chosen.join(" · "))
    }
}
