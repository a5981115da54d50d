//! The list of players: large tiles for a few, and rows for a crowd.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_store::Profile;
use wuzi_words::t;

use super::is_guest;
use crate::saving::{ChangeProfile, Profiles};
use crate::text;
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::{El, Ui, grid};

/// More players than this are listed in rows.
const MAX_TILES: usize = 4;
const MIN_TILE_WIDTH: f32 = 130.0;
const TILE_PICTURE_SIZE: f32 = 72.0;
const REMOVE_LINK_HEIGHT: f32 = 26.0;

/// The rows stand in as many columns as it takes to keep each this short.
const MAX_ROWS_IN_COLUMN: usize = 8;
const MIN_COLUMNS: usize = 3;
const MIN_ROW_WIDTH: f32 = 250.0;
const ROW_PICTURE_SIZE: f32 = 30.0;
const REMOVE_SIGN_SIZE: f32 = 12.0;

/// Says whether the list is so long that the screen has no room to spare.
pub(super) fn is_crowded(ui: &Ui) -> bool {
    ui.get::<Profiles>().all().len() > MAX_TILES
}

pub(super) fn list(ui: &Ui) -> El {
    let profiles = ui.get::<Profiles>().all();
    let numbered = profiles.iter().copied().enumerate();
    if is_crowded(ui) {
        let rows = numbered.map(|(index, profile)| removable_row(ui, profile, index));
        return row_grid(ui, rows.collect());
    }
    let tiles = numbered.map(|(index, profile)| removable_tile(ui, profile, index));
    grid(ui.columns(profiles.len().max(MIN_COLUMNS), MIN_TILE_WIDTH), tiles)
}

/// Arranges the rows of up to all the players, so that they fit a screen of their own.
pub(in crate::menus) fn row_grid(ui: &Ui, rows: Vec<El>) -> El {
    let columns = rows.len().div_ceil(MAX_ROWS_IN_COLUMN).max(MIN_COLUMNS);
    grid(ui.columns(columns, MIN_ROW_WIDTH), rows).style(|node| node.row_gap = px(space::TIGHT))
}

/// Returns a player's picture and name side by side. It is not a control yet.
pub(in crate::menus) fn row(ui: &Ui, profile: Profile, is_marked: bool) -> El {
    let profiles = ui.get::<Profiles>();
    let name = ui.text(text::profile_name(ui, profiles, profile), font::LABEL);
    El::row(space::CLOSE)
        .height(height::NORMAL)
        .padding(space::TIGHT, 0.0)
        .fill(ui.colors.card, radius::BUTTON)
        .border(border_color(ui, is_marked), stroke::NORMAL)
        .child(ui.avatar(profiles.picture(profile), ROW_PICTURE_SIZE))
        .child(ui.one_line(format!("profile-name/{profile}"), name).grow(1.0))
}

fn removable_row(ui: &Ui, profile: Profile, index: usize) -> El {
    let row = row(ui, profile, is_current(ui, profile));
    let remove = can_remove(ui, profile).then(|| {
        let name = text::profile_name(ui, ui.get::<Profiles>(), profile);
        let label = t!(ui, "remove-player", name = name);
        El::row(0.0)
            .size(height::TINY, height::NORMAL)
            .centered()
            .fill(Color::NONE, radius::BUTTON)
            .hover(ui.colors.button)
            .child(El::shape(Shape::Cross, REMOVE_SIGN_SIZE, ui.colors.muted))
            .on_press(format!("remove/{index}"), label, ChangeProfile::AskToRemove(profile))
    });
    El::row(0.0).child(choosing(ui, row, profile, index).grow(1.0)).child(remove)
}

fn removable_tile(ui: &Ui, profile: Profile, index: usize) -> El {
    let profiles = ui.get::<Profiles>();
    let name = ui.text(text::profile_name(ui, profiles, profile), font::LEAD).bold();
    let label = name.justify(Justify::Center).style(|node| node.width = percent(100));
    let tile = ui
        .card(space::CLOSE)
        .centered()
        .padding(space::CLOSE, space::WIDE)
        .border(border_color(ui, is_current(ui, profile)), stroke::NORMAL)
        .child(ui.avatar(profiles.picture(profile), TILE_PICTURE_SIZE))
        .child(label);
    let remove = can_remove(ui, profile).then(|| {
        let link = ui.labelled_link(format!("remove/{index}"), t!(ui, "remove"));
        link.on(ChangeProfile::AskToRemove(profile)).height(REMOVE_LINK_HEIGHT)
    });
    El::column(space::HAIR).child(choosing(ui, tile, profile, index)).child(remove)
}

/// Makes a player's tile or row switch to them when it is pressed, if this window may.
fn choosing(ui: &Ui, card: El, profile: Profile, index: usize) -> El {
    if is_guest(ui) && !is_current(ui, profile) {
        return card;
    }
    let name = text::profile_name(ui, ui.get::<Profiles>(), profile);
    let choose = ChangeProfile::Choose(profile);
    card.hover(ui.colors.button).on_press(format!("profile/{index}"), name, choose)
}

fn border_color(ui: &Ui, is_marked: bool) -> Color {
    if is_marked { ui.colors.accent } else { ui.colors.edge }
}

fn is_current(ui: &Ui, profile: Profile) -> bool {
    profile == ui.get::<Profiles>().current()
}

fn can_remove(ui: &Ui, profile: Profile) -> bool {
    !is_current(ui, profile) && !is_guest(ui)
}
