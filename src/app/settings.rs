//! What the player has chosen, kept in `settings.toml`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::keys::Keymap;
use super::theme::Theme;
use crate::play::Setup;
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
