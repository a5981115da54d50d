//! What the player has chosen, kept in `settings.toml`.
//!
//! A system reads `Res<Settings>`, and a view reads `ui.settings()`. A control changes a setting by
//! triggering [`ChangeSetting`], and `saving` writes the file. `docs/architecture.md` has the steps
//! for adding one.

mod setup;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_picture::Theme;
use wuzi_play::Setup;
use wuzi_store::Document;
use wuzi_words::Language;

pub use self::setup::ChangeSetup;
use crate::ui::keys::Keymap;

pub fn plugin(app: &mut App) {
    app.add_plugins(setup::plugin).add_observer(change_setting);
}

/// One player's settings. Each field's name, in kebab case, is its key in the file.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// The chosen language, or `None` to follow the system's.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub animation: bool,
    pub move_numbers: bool,
    pub threat_marks: bool,
    pub larger_text: bool,
    /// Whether a click only aims at a point, so that a second is needed to place the stone.
    pub confirm_moves: bool,
    /// The outside engine that the study asks. The one to play against is in `game`.
    pub analyst: Option<PathBuf>,
    /// The set-up of the next game, which [`ChangeSetup`] changes.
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
            larger_text: false,
            confirm_moves: false,
            analyst: None,
            game: Setup::default(),
            keys: Keymap::default(),
        }
    }
}

impl Settings {
    /// Returns what a new player starts with: these looks, sound and keys, but no set-up and no help.
    pub fn for_newcomer(&self) -> Self {
        Self { game: default(), threat_marks: false, move_numbers: false, ..self.clone() }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 4;
    const IS_PERSONAL: bool = true;
    const FREE_TEXT: &'static [&'static str] = &["first-name", "second-name", "engine", "analyst"];

    fn clashes(&self) -> Vec<Vec<String>> {
        let within =
            |table, names: &[&str]| names.iter().map(|name| format!("{table}.{name}")).collect();
        let game = self.game.clashes().into_iter().map(|names| within("game", names));
        game.chain(self.keys.clashes().iter().map(|names| within("keys", names))).collect()
    }
}

/// Changes one of the [`Settings`].
#[derive(Event, Clone, Copy)]
pub enum ChangeSetting {
    Language(Language),
    Theme(Theme),
    Sound(bool),
    Animation(bool),
    MoveNumbers(bool),
    ThreatMarks(bool),
    LargerText(bool),
    ConfirmMoves(bool),
    /// Binds every action to its default key again.
    ResetKeys,
}

fn change_setting(change: On<ChangeSetting>, mut settings: ResMut<Settings>) {
    match *change {
        ChangeSetting::Language(language) => settings.language = Some(language),
        ChangeSetting::Theme(theme) => settings.theme = theme,
        ChangeSetting::Sound(is_on) => settings.sound = is_on,
        ChangeSetting::Animation(is_on) => settings.animation = is_on,
        ChangeSetting::MoveNumbers(is_on) => settings.move_numbers = is_on,
        ChangeSetting::ThreatMarks(is_on) => settings.threat_marks = is_on,
        ChangeSetting::LargerText(is_on) => settings.larger_text = is_on,
        ChangeSetting::ConfirmMoves(is_on) => settings.confirm_moves = is_on,
        ChangeSetting::ResetKeys => settings.keys = Keymap::default(),
    }
}
