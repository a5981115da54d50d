//! What the player has chosen, kept in `settings.toml`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::keys::Keymap;
use crate::picture::Theme;
use crate::play::Setup;
use crate::store::Document;
use crate::text::Language;

pub(super) fn plugin(app: &mut App) {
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
            game: Setup::default(),
            keys: Keymap::default(),
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 1;
    const FREE_TEXT: &'static [&'static str] = &["first-name", "second-name", "engine"];

    fn check(&self) -> Result<(), String> {
        self.game.check()
    }
}

#[derive(Event, Clone, Copy)]
pub enum Set {
    Language(Language),
    Theme(Theme),
    Sound(bool),
    Animation(bool),
    MoveNumbers(bool),
    ThreatMarks(bool),
    UsualKeys,
}

fn change_setting(set: On<Set>, mut settings: ResMut<Settings>) {
    match *set {
        Set::Language(language) => settings.language = Some(language),
        Set::Theme(theme) => settings.theme = theme,
        Set::Sound(is_on) => settings.sound = is_on,
        Set::Animation(is_on) => settings.animation = is_on,
        Set::MoveNumbers(is_on) => settings.move_numbers = is_on,
        Set::ThreatMarks(is_on) => settings.threat_marks = is_on,
        Set::UsualKeys => settings.keys = Keymap::default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::TimeControl;
    use crate::store::Cause;
    use crate::store::document::{parse, print};

    fn sample() -> Settings {
        let mut settings = Settings { theme: Theme::HighContrast, sound: false, ..default() };
        settings.game.first_name = "Zoë \"Z\" 李 = \\".into();
        settings.game.clock = Some(TimeControl::Total { seconds: 300, increment: 3 });
        settings
    }

    #[test]
    fn settings_read_the_same_as_people_save_them() {
        let clean = String::from_utf8(print(&sample()).unwrap()).unwrap();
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
            assert_eq!(parse(&bytes).ok(), Some(sample()), "{}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn bad_settings_are_refused_with_their_cause() {
        for (text, cause) in [
            ("theme = 'plaid'", "plaid"),
            ("thmee = 'lake'", "thmee"),
            ("[game]\nsize = '101'", "out of range"),
            ("[game]\nsize = '4'", "does not fit"),
            ("[keys]\nundo = 'W'", "shares its key"),
        ] {
            let refused = parse::<Settings>(text.as_bytes());
            assert!(matches!(refused, Err(Cause::Other(said)) if said.contains(cause)), "{text}");
        }
        assert!(matches!(parse::<Settings>(b"\nsound = "), Err(Cause::AtLine(2, _))));
        assert!(matches!(parse::<Settings>(b"version = 2\nnew = 1"), Err(Cause::Newer)));
    }
}
