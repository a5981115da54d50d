//! Tests of reading and writing `settings.toml`.

use wuzi_rules::{Rule, Rules, TimeControl};
use wuzi_store::SettingError;
use wuzi_store::document::{parse, print, updated};

use super::*;

fn sample() -> Settings {
    let mut settings = Settings { theme: Theme::HighContrast, sound: false, ..default() };
    settings.game.first_name = "Zoë \"Z\" 李 = \\".into();
    settings.game.clock = Some(TimeControl::Total { seconds: 300, increment: 3 });
    settings
}

#[test]
fn settings_read_the_same_as_people_save_them() {
    let clean = print(&sample()).unwrap();
    let shout = |line: &str| match line.strip_prefix("first-name") {
        Some(name) => format!("FIRST-NAME{name}\n"),
        None => line.to_uppercase() + "\n",
    };
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean.clone(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.replace('\n', " \t\n\n\u{a0} "),
        clean.lines().map(shout).collect(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(
            parse(&bytes).ok(),
            Some((sample(), Vec::new())),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

fn parse_clean(text: &str) -> Settings {
    let (settings, diagnostics) = parse(text.as_bytes()).ok().unwrap();
    assert_eq!(diagnostics, [], "{text}");
    settings
}

#[test]
fn version_3_has_an_analyst_beside_the_opponent() {
    let settings = parse_clean(include_str!("../../tests/stored/settings-3.toml"));
    assert_eq!(settings.analyst, Some("/opt/Engines/pbrain-Rapfi".into()));
    assert_eq!(settings.game.engine, Some("/opt/Engines/pbrain-Embryo".into()));
    assert_eq!(parse_clean(include_str!("../../tests/stored/settings-2.toml")).analyst, None);
}

#[test]
fn version_4_has_larger_text_confirmed_moves_and_keen() {
    let settings = parse_clean(include_str!("../../tests/stored/settings-4.toml"));
    assert!(settings.larger_text && settings.confirm_moves);
    assert_eq!(settings.game.level, wuzi_engine::Level::Keen);
    let older = parse_clean(include_str!("../../tests/stored/settings-3.toml"));
    assert!(!older.larger_text && !older.confirm_moves);
}

#[test]
fn other_spellings_of_a_value_are_read() {
    for (spelt, plain) in [
        ("game.size = 19", "game.size = '19x19'"),
        ("game.line = '4'", "game.line = 4"),
        ("game.clock.per_move.seconds = '30'", "game.clock.per-move.seconds = 30"),
        ("game.first-name = 7", "game.first-name = '7'"),
        ("language = 'zh-CN'", "language = 'zh'"),
        ("language = 'zh_TW'", "language = 'zh'"),
        ("language = 'en_US.UTF-8'", "language = 'en'"),
        ("language = 'English'", "language = 'en'"),
        ("sound = 'Off'", "sound = false"),
        ("keys.hint = 1", "keys.hint = '1'"),
    ] {
        let [spelt, plain] = [spelt, plain].map(parse_clean);
        assert_ne!(spelt, Settings::default());
        assert_eq!(spelt, plain);
    }
    assert_eq!(parse_clean("game.size = 3").game.rules().line(), 3);
}

#[test]
fn a_mistake_costs_one_setting() {
    let clash = |key: &str| SettingError::Clash(vec![key.into()]);
    let bad = || SettingError::BadValue(Vec::new());
    let swapped = "keys.undo = 'R'\nkeys.redo = 'U'";
    for (before, mistake, after, fault) in [
        ("", "language = 'french'", "", SettingError::BadValue(vec!["en".into(), "zh".into()])),
        ("", "game.size = 101", "game.line = 4", bad()),
        ("game.size = 3", "game.line = 33", "", bad()),
        ("", "game.clock.per-move.seconds = 0", "", bad()),
        ("", "game.size = 4", "game.line = 5\ngame.rule = 'renju'", clash("game.line")),
        ("game.line = 4", "game.rule = 'renju'", "", clash("game.line")),
        ("", "keys.undo = 'W'", "keys.black-up = 'W'", clash("keys.black-up")),
        ("keys.hint = 'J'", "keys.fit = 'J'", swapped, clash("keys.hint")),
        (swapped, "keys.hint = 'Escape'", "", bad()),
        (swapped, "keys.jump = 'J'", "", SettingError::UnknownKey("keys.jump".into())),
    ] {
        let text = format!("theme = 'lake'\n{before}\n{mistake}\n{after}");
        let (settings, diagnostics) = parse::<Settings>(text.as_bytes()).ok().unwrap();
        assert_eq!(settings, parse_clean(&text.replace(mistake, "")), "{text}");
        let found: Vec<_> =
            diagnostics.iter().map(|found| (found.text.as_str(), &found.error)).collect();
        assert_eq!(found, [(mistake, &fault)]);
    }
}

#[test]
fn any_rules_that_are_chosen_are_read_back() {
    let all = [("15", 5), ("3", 3), ("15", 3), ("4x9", 5), ("4", 4)]
        .map(|(size, line)| Rules::new(size.parse().unwrap(), line, Rule::Freestyle).unwrap());
    for text in ["", "game.size = 3", "game.size = 9\ngame.line = 4"] {
        for rules in all {
            let base = parse_clean(text);
            let mut mine = base.clone();
            mine.game.set_rules(rules);
            let saved = updated(text.as_bytes(), &base, &mine).ok().unwrap();
            assert_eq!(parse_clean(&saved).game.rules(), rules, "{saved}");
        }
    }
}
