//! The page's files, and the words and choices that it does not get with a view.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};
use wuzi_rules::{OpeningRule, Rule, Rules, Size, TimeControl, text};
use wuzi_words::{Language, Words, t};

use crate::protocol::to_json;
use crate::text::words;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

/// The name and the text of each file under `/page/`, apart from `words.json`.
const FILES: &[(&str, &str)] = &files![
    "alerts.js",
    "ask.js",
    "board.css",
    "board.js",
    "bulletin.js",
    "calls.js",
    "cards.js",
    "club-line.js",
    "club.css",
    "club.js",
    "code-form.js",
    "dialogs.js",
    "dom.js",
    "front.js",
    "game.css",
    "game.js",
    "guard.js",
    "guest.js",
    "icon.svg",
    "in-club.js",
    "line.js",
    "links.js",
    "member.js",
    "memberships.js",
    "moment.js",
    "moves.js",
    "organiser.js",
    "pointing.js",
    "preview.js",
    "projector.js",
    "requests.js",
    "result.js",
    "roster.js",
    "seat.js",
    "series.js",
    "settings.js",
    "share.js",
    "style.css",
    "terms.js",
    "tournament.js",
    "unfinished.js",
    "words.js",
    "zoom.js"
];
/// The three pages.
const PAGES: [(&str, &str); 3] = files!["front.html", "game.html", "club.html"];

/// In a page's files, the id of a message follows one of these.
const BEFORE_MESSAGE: [&str; 3] = ["say(\"", "data-say=\"", "data-label=\""];
const DAY: u32 = 86_400;
/// The clocks that a page offers, beside one of the player's own.
const CLOCKS: [TimeControl; 9] = [
    TimeControl::PerMove { seconds: 30 },
    TimeControl::Total { seconds: 180, increment: 2 },
    TimeControl::Total { seconds: 300, increment: 3 },
    TimeControl::Total { seconds: 600, increment: 5 },
    TimeControl::Total { seconds: 1800, increment: 10 },
    TimeControl::Total { seconds: 7200, increment: 30 },
    TimeControl::PerMove { seconds: DAY },
    TimeControl::PerMove { seconds: 3 * DAY },
    TimeControl::PerMove { seconds: 7 * DAY },
];

/// The text of `words.json`, which has every language.
static WORDS: LazyLock<String> = LazyLock::new(|| {
    let languages = Language::ALL.map(|language| (language.code(), in_language(words(language))));
    to_json(&BTreeMap::from(languages))
});

/// A name for this build's files. They are served from a folder of that name, so a browser can keep
/// them for good, and a tap opens a board with no more than its page to fetch.
static BUILD: LazyLock<String> = LazyLock::new(|| {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((FILES, WORDS.as_str()));
    format!("{hash:016x}")
});

/// The three pages, with this build's folder in their links.
static HTML: LazyLock<[String; 3]> =
    LazyLock::new(|| PAGES.map(|(_, text)| text.replace("page/", &format!("page/{}/", *BUILD))));

/// Serves the front page, which makes games and clubs.
pub fn front() -> Response {
    Html(HTML[0].as_str()).into_response()
}

/// Serves a game's page.
pub fn game() -> Response {
    Html(HTML[1].as_str()).into_response()
}

/// Serves a club's page.
pub fn club() -> Response {
    Html(HTML[2].as_str()).into_response()
}

/// Serves a file under `/page/`. A page from another build is given this build's, but not to keep.
pub async fn file(Path(path): Path<String>) -> Response {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let text = match FILES.iter().find(|(listed, _)| *listed == name) {
        Some((_, text)) => text,
        None if name == "words.json" => WORDS.as_str(),
        None => return StatusCode::NOT_FOUND.into_response(),
    };
    let kind = match name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    let kept = if folder == *BUILD { "max-age=31536000, immutable" } else { "no-store" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, kept)], text).into_response()
}

/// Returns the ids of the messages that the pages name.
fn message_ids() -> impl Iterator<Item = &'static str> {
    let texts = FILES.iter().chain(&PAGES).map(|(_, text)| *text);
    let rests = texts.flat_map(|text| BEFORE_MESSAGE.map(|before| text.split(before).skip(1)));
    rests.flatten().filter_map(|rest| rest.split('"').next())
}

/// Returns one language's part of `words.json`.
fn in_language(words: &Words) -> Value {
    // A page puts a name in the place that a message has for one.
    let messages: BTreeMap<&str, String> =
        message_ids().map(|id| (id, t!(words, id, name = "{name}"))).collect();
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

/// Returns one option of a list on a page.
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
    fn each_page_is_small_with_all_that_it_loads() {
        for page in PAGES {
            let mut loaded = vec![page];
            let mut read = 0;
            while let Some(&(_, text)) = loaded.get(read) {
                let code =
                    text.lines().filter(|line| !line.contains("@import")).collect::<String>();
                let is_named = |file: &&(&str, &str)| code.contains(&format!("/{}\"", file.0));
                let named = FILES.iter().filter(is_named).filter(|file| !loaded.contains(file));
                loaded.extend(Vec::from_iter(named));
                read += 1;
            }
            let size = WORDS.len() + loaded.iter().map(|(_, text)| text.len()).sum::<usize>();
            println!("{}: {size} bytes", page.0);
            assert!(loaded.len() > 5 && size < 150_000, "{}: {size}", page.0);
        }
    }

    #[test]
    fn each_file_in_the_folder_is_served() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap();
        for entry in folder {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let is_listed = FILES.iter().chain(&PAGES).any(|(listed, _)| *listed == name);
            assert!(is_listed || name.ends_with(".d.ts"), "{name}");
        }
    }

    #[test]
    fn a_page_names_each_message_in_a_way_that_the_server_finds() {
        for (name, text) in FILES.iter().filter(|(name, _)| *name != "words.js") {
            assert_eq!(text.matches("say(").count(), text.matches("say(\"").count(), "{name}");
        }
        assert_eq!(in_language(words(Language::Zh))["messages"]["close"], "关闭");
    }
}
