//! The settings screen.

use bevy::prelude::*;

use super::{Screen, back_button, go, settings_mut};
use crate::app::language::{Language, set_language, t};
use crate::app::theme::Theme;
use crate::app::ui::{El, Ui};

pub(super) fn view(ui: &Ui) -> El {
    let settings = ui.settings();
    let languages = Language::ALL.map(|language| (language, language.own_name().into()));
    let themes = Theme::ALL.map(|theme| (theme, t!(ui, theme.message())));
    let switch = |id, is_on, set| ui.section(id, ui.switch(id, is_on, set));
    let pair = |switches: [El; 2]| ui.buttons(switches).style(|node| node.column_gap = px(24));
    El::column(16.0)
        .child(ui.title("settings"))
        .child(ui.section("language", ui.choice("language", languages, ui.language, set_language)))
        .child(ui.section(
            "theme",
            ui.choice("theme", themes, settings.theme, |w, t| settings_mut(w).theme = t),
        ))
        .child(pair([
            switch("sound", settings.sound, |world, on| settings_mut(world).sound = on),
            switch("animation", settings.animation, |world, on| settings_mut(world).animation = on),
        ]))
        .child(pair([
            switch("move-numbers", settings.move_numbers, |world, on| {
                settings_mut(world).move_numbers = on
            }),
            switch("threat-marks", settings.threat_marks, |world, on| {
                settings_mut(world).threat_marks = on
            }),
        ]))
        .child(ui.section("keys", ui.button("change-keys").on(|world| go(world, Screen::Keys))))
        .child(El::spacer())
        .child(back_button(ui))
}

/// The start screen's language switch.
pub(super) fn language_links(ui: &Ui) -> [El; 2] {
    Language::ALL.map(|language| {
        let link =
            ui.labelled_link(format!("language/{}", language.code()), language.own_name().into());
        link.selected(language == ui.language)
            .on(move |world| set_language(world, language))
            .padding(10.0, 0.0)
    })
}
