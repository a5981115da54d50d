//! Who is playing: choosing, adding, renaming and removing a player.

use bevy::prelude::*;
use wuzi_store::Profile;
use wuzi_words::t;

use crate::platform::storage::Storage;
use crate::saving::{ChangeProfile, Profiles};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{AddViews, El, Field, Ui, back_button, compact, grid};

const PAGE_WIDTH: f32 = 720.0;
const MIN_COLUMNS: usize = 3;
const MAX_COLUMNS: usize = 4;
const MIN_TILE_WIDTH: f32 = 130.0;
const MIN_FIELD_WIDTH: f32 = 280.0;
const AVATAR_SIZE: f32 = 68.0;
const AVATAR_FONT: f32 = 34.0;
const REMOVE_LINK_HEIGHT: f32 = 26.0;

// The avatars' hues, in degrees, step round a range that keeps clear of red.
const FIRST_HUE: f32 = 45.0;
const HUE_STEP: f32 = 157.0;
const HUE_RANGE: f32 = 255.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Profiles, view);
}

fn view(ui: &Ui) -> El {
    let help = if is_guest(ui) { "profiles-wait" } else { "profiles-help" };
    let page = El::column(space::LOOSE)
        .child(ui.title("who-is-playing"))
        .child(ui.caption(t!(ui, help)))
        .child(profile_tiles(ui))
        .child((!is_guest(ui)).then(|| name_fields(ui)))
        .child(back_button(ui));
    compact(ui, PAGE_WIDTH, page)
}

/// Says whether another window was opened first. Only that one writes the list of players, so this
/// one stays with the player that it has.
fn is_guest(ui: &Ui) -> bool {
    ui.get::<Storage>().is_guest()
}

fn profile_tiles(ui: &Ui) -> El {
    let profiles = ui.get::<Profiles>().all();
    let columns = ui.columns(profiles.len().clamp(MIN_COLUMNS, MAX_COLUMNS), MIN_TILE_WIDTH);
    let tiles = profiles.iter().enumerate().map(|(index, &profile)| {
        El::column(space::HAIR)
            .child(profile_card(ui, profile, index))
            .child(remove_link(ui, profile, index))
    });
    grid(columns, tiles)
}

/// Returns the card that shows a player, and switches to them when it is pressed.
fn profile_card(ui: &Ui, profile: Profile, index: usize) -> El {
    let profiles = ui.get::<Profiles>();
    let name = text::profile_name(ui, profiles, profile);
    let is_current = profile == profiles.current();
    let card = if is_current || !is_guest(ui) {
        ui.tile(format!("profile/{index}"), name.clone(), ChangeProfile::Choose(profile))
    } else {
        ui.card(space::TIGHT).centered()
    };
    let label = ui
        .one_line(format!("profile-name/{index}"), ui.text(name.clone(), font::LEAD).bold())
        .centered()
        .style(|node| node.width = percent(100));
    card.padding(space::RELAXED, space::WIDE)
        .border(if is_current { ui.colors.accent } else { ui.colors.edge }, stroke::NORMAL)
        .child(avatar(ui, profile, &name))
        .child(label)
}

/// Returns a player's initial on a disc of their own colour, by which a child can find it.
fn avatar(ui: &Ui, profile: Profile, name: &str) -> El {
    let hue = FIRST_HUE + (f32::from(profile.number()) * HUE_STEP) % HUE_RANGE;
    let initial = name.chars().take(1).flat_map(char::to_uppercase).collect();
    El::row(0.0)
        .size(AVATAR_SIZE, AVATAR_SIZE)
        .centered()
        .fill(Color::hsl(hue, 0.6, 0.68), AVATAR_SIZE / 2.0)
        .child(ui.text(initial, AVATAR_FONT).bold().color(Color::BLACK))
}

/// Returns the link that removes a player. The first player and the current one have none.
fn remove_link(ui: &Ui, profile: Profile, index: usize) -> Option<El> {
    if profile == Profile::FIRST || profile == ui.get::<Profiles>().current() || is_guest(ui) {
        return None;
    }
    let link = ui.labelled_link(format!("remove/{index}"), t!(ui, "remove"));
    Some(link.on(ChangeProfile::AskToRemove(profile)).height(REMOVE_LINK_HEIGHT))
}

/// Returns the field that renames the current player and, if there is room, one that adds another.
fn name_fields(ui: &Ui) -> El {
    let profiles = ui.get::<Profiles>();
    let mut fields = vec![name_field(ui, "profile-name", Some(profiles.current()))];
    if profiles.all().len() < wuzi_store::Profiles::MAX {
        fields.push(name_field(ui, "add-profile", None));
    }
    grid(ui.columns(fields.len(), MIN_FIELD_WIDTH), fields)
        .style(|node| node.align_items = AlignItems::Start)
}

/// Returns a field for the name of its `owner` or, if it has none, of a new player.
fn name_field(ui: &Ui, id: &'static str, owner: Option<Profile>) -> El {
    let name = owner.map_or("", |profile| ui.get::<Profiles>().name(profile));
    let submit = move |ui: &Ui, typed: &str| submit_name(ui, owner, typed.trim());
    let field =
        Field::new(id, t!(ui, id), name.into(), submit).any_script().hint(t!(ui, "new-name"));
    ui.section(id, El::column(space::NORMAL).child(ui.field(field)).child(ui.refusal(id)))
}

/// Returns the change that a typed name asks for, or the reason to refuse it.
fn submit_name(ui: &Ui, owner: Option<Profile>, name: &str) -> Result<Intent, String> {
    let profiles = ui.get::<Profiles>();
    let is_taken = profiles.all().into_iter().any(|other| {
        Some(other) != owner && profiles.name(other).to_lowercase() == name.to_lowercase()
    });
    if is_taken && !name.is_empty() {
        Err(t!(ui, "name-taken"))
    } else if owner.is_some() {
        Ok(ChangeProfile::Rename(name.into()).into())
    } else if name.is_empty() {
        Ok(Intent::default())
    } else {
        Ok(ChangeProfile::Add(name.into()).into())
    }
}
