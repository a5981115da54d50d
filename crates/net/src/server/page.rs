//! The page's files, and the words and choices that it does not get with a view.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};
use wuzi_rules::{OpeningRule, Rule, Rules, Size, TimeControl, text};
use wuzi_words::{Language, Words, t};

use crate::ErrorCode;
use crate::protocol::to_json;
use crate::text::words;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

/// The name and the text of each script and style sheet.
const FILES: [(&str, &str); 12] = files![
    "board.js",
    "dom.js",
    "front.js",
    "game.js",
    "guard.js",
    "line.js",
    "links.js",
    "pointing.js",
    "series.js",
    "words.js",
    "zoom.js",
    "style.css"
];
const GAME: &str = include_str!("../../page/game.html");
const FRONT: &str = include_str!("../../page/front.html");
const ICON: &str = include_str!("../../page/icon.svg");

/// The messages that the page shows as they are.
const MESSAGES: &str = "black white board cancel line rule opening-rule clock fouls fouls-marked \
    strict play-friend copy-link link-copied free-seat onlookers-link your-name connecting reconnecting \
    save-game links page-intro make-game open-seat seats-help touch-help forbidden-point offered-point \
    action-zoom-in action-zoom-out server-unreachable still-sending close host-gone try-again check-free \
    link-not-copied private-link address-is-private private-help share-invitation share-watch \
    all-games see-game save-all-games back-to-latest no-result-yet";
/// The clocks that the front page offers.
const CLOCKS: [TimeControl; 5] = [
    TimeControl::PerMove { seconds: 30 },
    TimeControl::Total { seconds: 180, increment: 2 },
    TimeControl::Total { seconds: 600, increment: 5 },
    TimeControl::Total { seconds: 1800, increment: 10 },
    TimeControl::Total { seconds: 7200, increment: 30 },
];

/// The text of `words.json`, which has every language.
static WORDS: LazyLock<String> = LazyLock::new(|| {
    let languages = Language::ALL.map(|language| (language.code(), in_language(words(language))));
    to_json(&BTreeMap::from(languages))
});

/// Serves a game's page.
pub fn game() -> Response {
    Html(GAME).into_response()
}

/// Serves the front page, which makes games.
pub fn front() -> Response {
    Html(FRONT).into_response()
}

/// Serves a file under `/page/`.
pub async fn file(Path(name): Path<String>) -> Response {
    let listed = FILES.iter().find(|(file_name, _)| *file_name == name);
    let (kind, text) = match (name.as_str(), listed) {
        ("words.json", _) => ("application/json", WORDS.as_str()),
        ("icon.svg", _) => ("image/svg+xml", ICON),
        ("style.css", Some((_, text))) => ("text/css; charset=utf-8", *text),
        (_, Some((_, text))) => ("text/javascript; charset=utf-8", *text),
        (_, None) => return StatusCode::NOT_FOUND.into_response(),
    };
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}

/// Returns one language's part of `words.json`.
fn in_language(words: &Words) -> Value {
    let mut messages: BTreeMap<&str, String> =
        MESSAGES.split_whitespace().map(|id| (id, t!(words, id))).collect();
    messages.insert("no-such-game", ErrorCode::NoSuchGame.text(words));
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro]
        .map(|rule| rule_choice(words, rule));
    let mut clocks = vec![choice(Value::Null, t!(words, "clock-none"))];
    for clock in CLOCKS {
        clocks.push(choice(json!(clock), text::time_control(words, clock)));
    }
    let preset = |size, line, rule: Rule, id| {
        choice(json!({ "size": size, "line": line, "rule": rule }), t!(words, id))
    };
    json!({
        "name": words.language.native_name(),
        "messages": messages,
        "games": [
            preset("3", 3, Rule::Freestyle, "tic-tac-toe"),
            preset("15", 5, Rule::Freestyle, "gomoku"),
            preset("15", 5, Rule::Renju, "rule-renju"),
        ],
        "rules": rules,
        "clocks": clocks,
    })
}

/// Returns one option of a list on the front page.
fn choice(value: Value, label: String) -> Value {
    json!({ "value": value, "label": label })
}

/// Returns the option for a rule, with the opening rules that suit it.
fn rule_choice(words: &Words, rule: Rule) -> Value {
    let rules = Rules::new(Size::STANDARD, 5, rule).expect("every rule has this board");
    let mut openings = vec![choice(Value::Null, t!(words, "opening-rule-none"))];
    for opening in OpeningRule::ALL {
        if opening.fits(rules) {
            openings.push(choice(json!(opening), text::opening_rule(words, opening)));
        }
    }
    let label = text::rule(words, rule);
    json!({ "value": rule, "label": label, "fouls": rules.is_renju(), "openings": openings })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_small_and_has_every_word_that_it_names() {
        let all: String = FILES.iter().map(|(_, text)| *text).chain([GAME, FRONT, ICON]).collect();
        assert!(all.len() + WORDS.len() < 150_000);
        let named =
            ["say(\"", "data-say=\"", "data-label=\""].map(|start| all.split(start).skip(1));
        let named =
            Vec::from_iter(named.into_iter().flatten().filter_map(|rest| rest.split('"').next()));
        assert!(named.len() > 20);
        let known = in_language(words(Language::Zh));
        for id in named {
            assert!(known["messages"][id].is_string(), "{id}");
        }
        for id in MESSAGES.split_whitespace() {
            assert!(all.contains(&format!("\"{id}\"")), "{id}");
        }
    }
}
