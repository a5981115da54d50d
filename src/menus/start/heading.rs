//! The top of the start screen: the game's name, who is playing, and the rules in short.

use bevy::prelude::*;
use wuzi_record::Record;

use crate::saving::{LastGame, Profiles};
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Ui};

const NAME_FONT: f32 = 58.0;
const NARROW_NAME_FONT: f32 = 32.0;
const CHINESE_NAME_FONT: f32 = 30.0;
const PICTURE_SIZE: f32 = 34.0;

pub(super) fn heading(ui: &Ui) -> El {
    let name = ui.text("Wuzi".into(), ui.wide_or(NAME_FONT, NARROW_NAME_FONT)).bold().no_wrap();
    let player = player_button(ui);
    // A phone has room for the game's second name or for the player's.
    let chinese_name = (player.is_none() || !ui.is_narrow()).then(|| chinese_name(ui));
    let top_row = El::row(ui.wide_or(space::WIDE, space::NORMAL))
        .child(name)
        .child(chinese_name)
        .child(player);
    // These are the rules of the game that the large button leads to.
    let unfinished = ui.get::<LastGame>().unfinished();
    let rules = unfinished.map_or(ui.settings().game.rules(), Record::rules);
    let rules = text::rules_in_short(ui, rules);
    let rules = ui.text(rules, ui.wide_or(font::BODY, font::SMALL)).color(ui.colors.muted);
    El::column(0.0).child(top_row).child(rules).style(|node| node.margin.bottom = px(space::TIGHT))
}

fn chinese_name(ui: &Ui) -> El {
    ui.text("五子棋".into(), ui.wide_or(CHINESE_NAME_FONT, font::HEADING))
        .bold()
        .no_wrap()
        .color(ui.colors.accent)
        .margin_top(ui.wide_or(space::LOOSE, space::CLOSE))
}

/// Returns the button that shows the current player, once there is one to tell from others.
fn player_button(ui: &Ui) -> Option<El> {
    let profiles = ui.get::<Profiles>();
    if !profiles.shows_pictures() {
        return None;
    }
    let name = text::profile_name(ui, profiles, profiles.current());
    let label = ui
        .one_line("player-name", ui.text(name.clone(), font::LABEL))
        .grow(1.0)
        .style(|node| node.justify_content = JustifyContent::End);
    let button = El::row(space::NORMAL)
        .grow(1.0)
        .height(height::TOUCH)
        .padding(space::TIGHT, 0.0)
        .margin_top(ui.wide_or(space::LOOSE, 0.0))
        .fill(Color::NONE, radius::BUTTON)
        .hover(ui.colors.button)
        .child(label)
        .child(ui.avatar(profiles.picture(profiles.current()), PICTURE_SIZE));
    Some(button.on_press("profiles", name, Go::To(Screen::Profiles)))
}
