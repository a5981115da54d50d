//! What the player has chosen, kept in `settings.toml`.

mod choose;

pub use choose::ChangeSetup;

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_picture::Theme;
use wuzi_play::Setup;
use wuzi_store::Document;
use wuzi_words::Language;

use crate::ui::keys::Keymap;

pub fn plugin(app: &mut App) {
    app.add_observer(choose::choose);
    app.add_observer(change_setting);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// None follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub animation: bool,
    pub move_numbers: bool,
    pub threat_marks: bool,
    /// The outside engine that the study asks. The one to play against is in `game`.
    pub analyst: Option<PathBuf>,
    pub game: Setup,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            sound: true,
            animation: true,
            move_numbers: false,
            threat_marks: false,
            analyst: None,
            game: Setup::default(),
            keys: Keymap::default(),
        }
    }
}

impl Settings {
    /// What a new player starts with: the looks, sound and keys, but no set-up and no help.
    pub fn for_newcomer(&self) -> Self {
        Self { game: default(), threat_marks: false, move_numbers: false, ..self.clone() }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 3;
    const IS_PERSONAL: bool = true;
    const FREE_TEXT: &'static [&'static str] = &["first-name", "second-name", "engine", "analyst"];

    fn clashes(&self) -> Vec<Vec<String>> {
        let within =
            |table, names: &[&str]| names.iter().map(|name| format!("{table}.{name}")).collect();
        let game = self.game.clashes().into_iter().map(|names| within("game", names));
        game.chain(self.keys.clashes().iter().map(|names| within("keys", names))).collect()
    }
}

#[derive(Event, Clone, Copy)]
pub enum ChangeSetting {
    Language(Language),
    Theme(Theme),
    Sound(bool),
    Animation(bool),
    MoveNumbers(bool),
    ThreatMarks(bool),
    UsualKeys,
}

fn change_setting(set: On<ChangeSetting>, mut settings: ResMut<Settings>) {
    match *set {
        ChangeSetting::Language(language) => settings.language = Some(language),
        ChangeSetting::Theme(theme) => settings.theme = theme,
        ChangeSetting::Sound(is_on) => settings.sound = is_on,
        ChangeSetting::Animation(is_on) => settings.animation = is_on,
        ChangeSetting::MoveNumbers(is_on) => settings.move_numbers = is_on,
        ChangeSetting::ThreatMarks(is_on) => settings.threat_marks = is_on,
        ChangeSetting::UsualKeys => settings.keys = Keymap::default(),
    }
}

#[cfg(test)]
mod tests {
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

    fn whole(text: &str) -> Settings {
        let (settings, slips) = parse(text.as_bytes()).ok().unwrap();
        assert_eq!(slips, [], "{text}");
        settings
    }

    #[test]
    fn version_3_has_an_analyst_beside_the_opponent() {
        let settings = whole(include_str!("../../tests/stored/settings-3.toml"));
        assert_eq!(settings.analyst, Some("/opt/Engines/pbrain-Rapfi".into()));
        assert_eq!(settings.game.engine, Some("/opt/Engines/pbrain-Embryo".into()));
        assert_eq!(whole(include_str!("../../tests/stored/settings-2.toml")).analyst, None);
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
            let [spelt, plain] = [spelt, plain].map(whole);
            assert_ne!(spelt, Settings::default());
            assert_eq!(spelt, plain);
        }
        assert_eq!(whole("game.size = 3").game.rules().line(), 3);
    }

    #[test]
    fn a_slip_costs_one_setting() {
        let clash = |key: &str| SettingError::Clash(vec![key.into()]);
        let bad = || SettingError::BadValue(Vec::new());
        let swapped = "keys.undo = 'R'\nkeys.redo = 'U'";
        for (before, slip, after, fault) in [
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
            let text = format!("theme = 'lake'\n{before}\n{slip}\n{after}");
            let (settings, slips) = parse::<Settings>(text.as_bytes()).ok().unwrap();
            assert_eq!(settings, whole(&text.replace(slip, "")), "{text}");
            let found: Vec<_> =
                slips.iter().map(|slip| (slip.text.as_str(), &slip.error)).collect();
            assert_eq!(found, [(slip, &fault)]);
        }
    }

    #[test]
    fn any_rules_that_are_chosen_are_read_back() {
        let all = [("15", 5), ("3", 3), ("15", 3), ("4x9", 5), ("4", 4)]
            .map(|(size, line)| Rules::new(size.parse().unwrap(), line, Rule::Freestyle).unwrap());
        for text in ["", "game.size = 3", "game.size = 9\ngame.line = 4"] {
            for rules in all {
                let (base, mut mine) = (whole(text), whole(text));
                mine.game.set_rules(rules);
                let saved = updated(text.as_bytes(), &base, &mine).ok().unwrap();
                assert_eq!(whole(&saved).game.rules(), rules, "{saved}");
            }
        }
    }
}
