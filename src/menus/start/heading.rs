//! The top of the start screen: the game's name, who is playing, and the rules in short.

use bevy::prelude::*;

use crate::saving::Profiles;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui};

const NAME_FONT: f32 = 60.0;
const NARROW_NAME_FONT: f32 = 40.0;
const CHINESE_NAME_FONT: f32 = 34.0;

// The player's button has room for this many characters of a name. Those outside ASCII are wider.
const MAX_ASCII_LENGTH: usize = 11;
const NARROW_MAX_ASCII_LENGTH: usize = 9;
const MAX_OTHER_LENGTH: usize = 6;
const NARROW_MAX_OTHER_LENGTH: usize = 4;

pub(super) fn heading(ui: &Ui) -> El {
    let name = ui.text("Wuzi".into(), ui.wide_or(NAME_FONT, NARROW_NAME_FONT)).bold().no_wrap();
    let top_row = El::row(ui.wide_or(space::WIDE, space::NORMAL))
        .style(|node| node.align_items = AlignItems::FlexEnd)
        .child(name)
        .child(chinese_name(ui))
        .child(El::spacer())
        .child(player_button(ui));
    let rules = text::rules_in_short(ui, ui.settings().game.rules());
    El::column(space::TIGHT)
        .child(top_row)
        .child(ui.text(rules, ui.wide_or(font::LEAD, font::LABEL)))
}

fn chinese_name(ui: &Ui) -> El {
    ui.text("五子棋".into(), ui.wide_or(CHINESE_NAME_FONT, font::TITLE))
        .bold()
        .no_wrap()
        .color(ui.colors.accent)
        .style(|node| node.margin.bottom = px(ui.wide_or(space::CARD, space::CLOSE)))
}

/// Returns the button that names the current player, once there is more than one to choose from.
fn player_button(ui: &Ui) -> Option<El> {
    let profiles = ui.get::<Profiles>();
    if profiles.all().len() <= 1 {
        return None;
    }
    let name = text::profile_name(ui, profiles, profiles.current());
    let max_length = if name.is_ascii() {
        ui.wide_or(MAX_ASCII_LENGTH, NARROW_MAX_ASCII_LENGTH)
    } else {
        ui.wide_or(MAX_OTHER_LENGTH, NARROW_MAX_OTHER_LENGTH)
    };
    let button = ui
        .labelled("profiles", text::shortened(&name, max_length) + " ›")
        .small()
        .on(Go::To(Screen::Profiles))
        .padding(ui.wide_or(space::ROOMY, 0.0), 0.0)
        .style(|node| node.margin.bottom = px(ui.wide_or(space::WIDE, space::TIGHT)));
    Some(button)
}
