//! The messages of the language in use.

use bevy::prelude::*;
use wuzi_words::{Language, Words};

use crate::settings::ChangeSetting;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(switch_language);
}

/// The messages of the player's language, as a resource.
#[derive(Resource, Deref)]
pub struct Wording(Words);

impl Wording {
    /// Loads the chosen language, or the system's if none is chosen.
    pub fn new(chosen: Option<Language>) -> Self {
        let of_system = || sys_locale::get_locales().find_map(|tag| Language::from_locale(&tag));
        Self(Words::new(chosen.or_else(of_system).unwrap_or(Language::En)))
    }
}

fn switch_language(change: On<ChangeSetting>, mut wording: ResMut<Wording>) {
    if let ChangeSetting::Language(language) = *change {
        *wording = Wording::new(Some(language));
    }
}
