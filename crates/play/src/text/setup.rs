//! The game that is set up, in a few words.

use wuzi_rules::text::{game_name, goal, opening_rule, rule, side, size, time_control};
use wuzi_rules::{Color, OpeningRule, Rule, Rules};
use wuzi_words::{Words, capitalized, number, shortened, t};

use super::level;
use crate::{ColorChoice, Opponent, Setup, Who};

/// The most characters of an engine's name that are shown.
const LONGEST_ENGINE_NAME: usize = 22;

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

/// Returns the label of the button that starts the game, such as "Play Casual".
pub fn start_label(words: &Words, setup: &Setup) -> String {
    let name = opponent_name(words, setup);
    match setup.opponent {
        Opponent::Human => t!(words, "start-two"),
        Opponent::Watch => t!(words, "start-watch", players = name),
        Opponent::Computer | Opponent::Engine => t!(words, "start-against", name = name),
    }
}

/// Names the opponent, or both computers of a game that is watched.
pub fn opponent_name(words: &Words, setup: &Setup) -> String {
    let name = |who: &Who| match who {
        Who::Level(own_level) => level(words, *own_level),
        other => shortened(&other.name(), LONGEST_ENGINE_NAME),
    };
    let seats = setup.seats();
    match (&seats.black, &seats.white) {
        (Who::Human, Who::Human) => t!(words, "second-player"),
        (Who::Human, other) | (other, Who::Human) => name(other),
        (black, white) => t!(words, "versus", black = name(black), white = name(white)),
    }
}

/// Names the game and its board, followed by whatever makes it an unusual one.
pub fn setup_in_short(words: &Words, setup: &Setup) -> String {
    let mut parts = vec![board_in_short(words, setup.rules())];
    parts.extend(tournament_terms(words, setup));
    parts.extend(head_start(words, setup));
    parts.extend(setup.clock.map(|control| time_control(words, control)));
    parts.join(" · ")
}

/// Names the game and its board, such as "Gomoku · 15 × 15".
pub fn board_in_short(words: &Words, rules: Rules) -> String {
    format!("{} · {}", game_name(words, rules), size(rules.size()))
}

/// Lists all that is chosen beside the board, so that no option is on unseen.
pub fn setup_terms(words: &Words, setup: &Setup) -> String {
    let mut parts = Vec::new();
    if setup.opponent != Opponent::Watch {
        parts.push(side_choice(words, setup, setup.opponent == Opponent::Human));
        parts.extend(head_start(words, setup));
    }
    parts.extend(tournament_terms(words, setup));
    parts.push(clock_in_short(words, setup));
    parts.join(" · ")
}

/// Names the rule, with any opening rule and strictness.
pub fn rule_in_short(words: &Words, setup: &Setup) -> String {
    let mut parts = vec![rule(words, setup.rules().rule())];
    parts.extend(tournament_terms(words, setup));
    parts.join(" · ")
}

pub fn clock_in_short(words: &Words, setup: &Setup) -> String {
    match setup.clock {
        Some(control) => time_control(words, control),
        None => t!(words, "no-clock"),
    }
}

/// Says which side the first player takes, and with what head start.
pub fn sides_in_short(words: &Words, setup: &Setup) -> String {
    let mut parts = vec![side_choice(words, setup, setup.opponent == Opponent::Human)];
    if setup.allows_handicap() {
        parts.push(head_start(words, setup).unwrap_or_else(|| t!(words, "no-head-start")));
    }
    parts.join(" · ")
}

/// Says which side the first player takes. They are "you", unless two people share the screen.
pub fn side_choice(words: &Words, setup: &Setup, has_two_players: bool) -> String {
    let color = match setup.side {
        ColorChoice::Black => Color::Black,
        ColorChoice::White => Color::White,
        ColorChoice::Alternate => return t!(words, "sides-alternate"),
    };
    // Where the opening rule lets the players swap colours, the choice is only of who opens.
    let can_swap = setup.opening_rule().is_some_and(OpeningRule::has_swap);
    let side = side(words, setup.rules(), color);
    match (has_two_players, can_swap, color) {
        (false, false, _) => t!(words, "you-play-side", side = side),
        (false, true, Color::Black) => t!(words, "you-open"),
        (false, true, Color::White) => t!(words, "you-answer"),
        (true, false, _) => t!(words, "first-plays-side", side = side),
        (true, true, Color::Black) => t!(words, "first-opens"),
        (true, true, Color::White) => t!(words, "second-opens"),
    }
}

fn head_start(words: &Words, setup: &Setup) -> Option<String> {
    (setup.handicap() > 0).then(|| t!(words, "head-start-of", n = setup.handicap()))
}

/// Names the opening rule, and says if fouls are strict.
fn tournament_terms(words: &Words, setup: &Setup) -> Vec<String> {
    let mut terms = Vec::from_iter(setup.opening_rule().map(|rule| opening_rule(words, rule)));
    if setup.info(setup.rules()).strict {
        terms.push(t!(words, "strict"));
    }
    terms
}
