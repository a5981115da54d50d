//! The game that is set up, in a few words.

use wuzi_rules::text::{goal, opening_rule, rule, side, size, time_control};
use wuzi_rules::{Color, Rule, Rules};
use wuzi_words::{Words, capitalized, number, shortened, t};

use super::level;
use crate::{Setup, Who};

/// Who starts, what wins, and what draws.
pub fn rules_in_short(words: &Words, rules: Rules) -> String {
    let n = number(words, rules.line());
    let goal = match rules.rule() {
        Rule::Freestyle => capitalized(&t!(words, "start-goal", n = n.as_str())),
        _ => t!(words, "sentence", text = goal(words, rules)),
    };
    let first = t!(words, "start-first", side = side(words, rules, Color::Black));
    format!("{first}\n{goal}\n{}", t!(words, "start-draw", n = n))
}

/// What the Start button will start.
pub fn start_label(words: &Words, game: &Setup) -> String {
    // An opening rule says more of the game than its board does.
    let size = game.opening_rule().map_or(size(game.rules().size()), |it| opening_rule(words, it));
    let size = match game.handicap() {
        0 => size,
        n => format!("{size} +{n}"),
    };
    let seats = game.seats();
    let name = |who: &Who| match who {
        Who::Level(level) => super::level(words, *level),
        other => shortened(&other.name(), 12),
    };
    match (&seats.black, &seats.white) {
        (Who::Human, Who::Human) => t!(words, "start-two", size = size),
        (Who::Human, other) | (other, Who::Human) => {
            t!(words, "start-against", name = name(other), size = size)
        }
        (black, white) => {
            t!(words, "start-watch", black = name(black), white = name(white), size = size)
        }
    }
}

/// Whatever is switched on under More shows here, so that nothing is hidden.
pub fn more_label(words: &Words, game: &Setup) -> String {
    let rules = game.rules();
    let chosen = [
        (rules.rule() != Rule::Freestyle).then(|| rule(words, rules.rule())),
        game.info(rules).strict.then(|| t!(words, "strict")),
        game.opening_rule()
            .map(|rule| opening_rule(words, rule))
            .or_else(|| rules.is_renju().then(|| t!(words, "no-opening-rule"))),
        game.clock.map(|control| time_control(words, control)),
    ];
    match chosen.into_iter().flatten().collect::<Vec<_>>().join(" · ") {
        nothing if nothing.is_empty() => t!(words, "more"),
        chosen => t!(words, "more-chosen", chosen = chosen),
    }
}
