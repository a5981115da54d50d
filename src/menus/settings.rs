//! The settings screen.

use bevy::prelude::*;
use wuzi_picture::Theme;
use wuzi_words::{Language, t};

use crate::platform::IS_BROWSER;
use crate::saving::Export;
use crate::settings::ChangeSetting;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{AddViews, El, Ui, back_button};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, view);
}

fn view(ui: &Ui) -> El {
    let settings = ui.settings();
    let sound = switch(ui, "sound", settings.sound, ChangeSetting::Sound);
    let animation = switch(ui, "animation", settings.animation, ChangeSetting::Animation);
    let numbers = switch(ui, "move-numbers", settings.move_numbers, ChangeSetting::MoveNumbers);
    let threats = switch(ui, "threat-marks", settings.threat_marks, ChangeSetting::ThreatMarks);
    let larger = switch(ui, "larger-text", settings.larger_text, ChangeSetting::LargerText);
    let confirm = switch(ui, "confirm-moves", settings.confirm_moves, ChangeSetting::ConfirmMoves);
    let profiles = ui.button("change-profiles").on(Go::To(Screen::Profiles));
    let keys = ui.has_keys().then(|| ui.button("change-keys").on(Go::To(Screen::Keys)));
    El::column(ui.wide_or(space::LOOSE, space::NORMAL))
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(ui.title("settings"))
        .child(ui.section("language", language_choice(ui)))
        .child(ui.section("theme", theme_choice(ui)))
        .child(side_by_side(ui, [sound, animation]))
        .child(side_by_side(ui, [numbers, threats]))
        .child(side_by_side(ui, [larger, confirm]))
        .child(ui.buttons([profiles].into_iter().chain(keys)).margin_top(space::NORMAL))
        .child(IS_BROWSER.then(|| ui.button("export").on(Export)))
        .child(back_button(ui).margin_top(ui.wide_or(space::WIDE, 0.0)))
}

fn language_choice(ui: &Ui) -> El {
    let languages = Language::ALL.map(|language| (language, language.native_name().into()));
    ui.choice("language", languages, ui.language, ChangeSetting::Language)
}

fn theme_choice(ui: &Ui) -> El {
    let themes = Theme::ALL.map(|theme| (theme, t!(ui, theme.message_id())));
    ui.choice("theme", themes, ui.settings().theme, ChangeSetting::Theme)
}

/// Returns an Off and an On button, under the caption with this message's id.
fn switch(ui: &Ui, id: &str, is_on: bool, set: fn(bool) -> ChangeSetting) -> El {
    ui.section(id, ui.switch(id, is_on, set))
}

fn side_by_side(ui: &Ui, switches: [El; 2]) -> El {
    ui.buttons(switches).style(|node| node.column_gap = px(space::PAGE))
}
