//! Who is playing: choosing, adding, renaming and removing a player.

use bevy::prelude::*;
use wuzi_store::Profile;
use wuzi_words::t;

use crate::platform::storage::Storage;
use crate::saving::{ChangeProfile, Profiles};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Field, Ui, back_button, compact, grid};

pub fn view(ui: &Ui) -> El {
    let profiles = ui.get::<Profiles>();
    let all = profiles.all();
    let tiles = all.iter().enumerate().map(|(place, &profile)| tile(ui, profile, place));
    let rename = field(ui, "profile-name", Some(profiles.current()), ChangeProfile::Rename);
    let add = field(ui, "add-profile", None, ChangeProfile::Add);
    let fields = [Some(rename), (all.len() < wuzi_store::Profiles::MAX).then_some(add)];
    let fields = Vec::from_iter(fields.into_iter().flatten());
    let fields = grid(ui.columns(fields.len(), 280.0), fields);
    let page = El::column(space::LOOSE)
        .child(ui.title("who-is-playing"))
        .child(ui.caption(t!(ui, if is_guest(ui) { "profiles-wait" } else { "profiles-help" })))
        .child(grid(ui.columns(all.len().clamp(3, 4), 130.0), tiles))
        .child((!is_guest(ui)).then(|| fields.style(|node| node.align_items = AlignItems::Start)))
        .child(back_button(ui));
    compact(ui, 720.0, page)
}

/// Only the first window writes the list of players, so a second stays with one of them.
fn is_guest(ui: &Ui) -> bool {
    ui.get::<Storage>().is_guest()
}

fn tile(ui: &Ui, profile: Profile, place: usize) -> El {
    let profiles = ui.get::<Profiles>();
    let (name, is_current) =
        (text::profile_name(ui, profiles, profile), profile == profiles.current());
    // A child finds their own by its colour. The hues keep clear of red.
    let tint = Color::hsl(45.0 + (f32::from(profile.number()) * 157.0) % 255.0, 0.6, 0.68);
    let initial = ui.text(name.chars().take(1).flat_map(char::to_uppercase).collect(), 34.0).bold();
    let initial = El::row(0.0)
        .size(68.0, 68.0)
        .centered()
        .fill(tint, 34.0)
        .child(initial.color(Color::BLACK));
    let label =
        ui.one_line(format!("profile-name/{place}"), ui.text(name.clone(), font::LEAD).bold());
    let card = match is_current || !is_guest(ui) {
        true => ui.tile(format!("profile/{place}"), name, ChangeProfile::Choose(profile)),
        false => ui.card(space::TIGHT).centered(),
    };
    let card = card
        .padding(space::RELAXED, space::WIDE)
        .border(if is_current { ui.colors.accent } else { ui.colors.edge }, stroke::NORMAL);
    let label = label.centered().style(|node| node.width = percent(100));
    let can_go = !is_current && profile != Profile::FIRST && !is_guest(ui);
    let remove = ui.labelled_link(format!("remove/{place}"), t!(ui, "remove"));
    let remove = can_go.then(|| remove.on(ChangeProfile::AskToRemove(profile)).height(26.0));
    El::column(space::HAIR).child(card.child(initial).child(label)).child(remove)
}

/// For the name of this player, or of a new one.
fn field(
    ui: &Ui,
    id: &'static str,
    whose: Option<Profile>,
    change: fn(String) -> ChangeProfile,
) -> El {
    let meaning = move |ui: &Ui, typed: &str| {
        let (profiles, name) = (ui.get::<Profiles>(), typed.trim());
        let has_it = |other: Profile| {
            Some(other) != whose && profiles.name(other).to_lowercase() == name.to_lowercase()
        };
        match name {
            "" if whose.is_none() => Ok(Intent::default()),
            _ if !name.is_empty() && profiles.all().into_iter().any(has_it) => {
                Err(t!(ui, "name-taken"))
            }
            _ => Ok(change(name.into()).into()),
        }
    };
    let value = whose.map_or("", |profile| ui.get::<Profiles>().name(profile));
    let field = Field::new(id, t!(ui, id), value.into(), meaning).any_script();
    let field = field.hint(t!(ui, "new-name"));
    ui.section(id, El::column(space::NORMAL).child(ui.field(field)).child(ui.refusal(id)))
}
