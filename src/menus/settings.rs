//! The settings screen.

use bevy::prelude::*;
use wuzi_picture::Theme;
use wuzi_words::{Language, t};

use crate::platform::IS_BROWSER;
use crate::saving::Export;
use crate::settings::ChangeSetting;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{El, Ui, back_button};

pub fn view(ui: &Ui) -> El {
    let settings = ui.settings();
    let languages = Language::ALL.map(|language| (language, language.native_name().into()));
    let themes = Theme::ALL.map(|theme| (theme, t!(ui, theme.message_id())));
    let switch =
        |id, is_on, set: fn(bool) -> ChangeSetting| ui.section(id, ui.switch(id, is_on, set));
    let pair =
        |switches: [El; 2]| ui.buttons(switches).style(|node| node.column_gap = px(space::PAGE));
    El::column(ui.wide_or(space::LOOSE, space::NORMAL))
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(ui.title("settings"))
        .child(ui.section(
            "language",
            ui.choice("language", languages, ui.language, ChangeSetting::Language),
        ))
        .child(
            ui.section("theme", ui.choice("theme", themes, settings.theme, ChangeSetting::Theme)),
        )
        .child(pair([
            switch("sound", settings.sound, ChangeSetting::Sound),
            switch("animation", settings.animation, ChangeSetting::Animation),
        ]))
        .child(pair([
            switch("move-numbers", settings.move_numbers, ChangeSetting::MoveNumbers),
            switch("threat-marks", settings.threat_marks, ChangeSetting::ThreatMarks),
        ]))
        .child(ui.section("keys", ui.button("change-keys").on(Go::To(Screen::Keys))))
        .child(ui.section("profiles", ui.button("change-profiles").on(Go::To(Screen::Profiles))))
        .child(IS_BROWSER.then(|| ui.button("export").on(Export)))
        .child(back_button(ui).margin_top(ui.wide_or(space::WIDE, 0.0)))
}

/// The start screen's language switch.
pub fn language_links(ui: &Ui) -> [El; 2] {
    Language::ALL.map(|language| {
        let link = ui
            .labelled_link(format!("language/{}", language.code()), language.native_name().into());
        link.chosen(language == ui.language)
            .on(ChangeSetting::Language(language))
            .padding(ui.wide_or(space::RELAXED, 0.0), 0.0)
    })
}
