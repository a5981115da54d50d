//! Who is playing: choosing, adding and removing a player, and their name and picture.

pub(super) mod list;

use bevy::prelude::*;
use wuzi_picture::Avatar;
use wuzi_store::Profile;
use wuzi_words::t;

use crate::platform::storage::Storage;
use crate::saving::{ChangeProfile, Profiles};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, space, stroke};
use crate::ui::{AddViews, El, Field, Shortcut, Ui, compact, grid};

const PAGE_WIDTH: f32 = 720.0;
const CROWDED_PAGE_WIDTH: f32 = 900.0;
const MIN_FIELD_WIDTH: f32 = 280.0;
const PICTURE_SIZE: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Profiles, view);
}

fn view(ui: &Ui) -> El {
    let is_crowded = list::is_crowded(ui);
    let help = if is_guest(ui) { "profiles-wait" } else { "profiles-help" };
    let help = (is_guest(ui) || !is_crowded).then(|| ui.caption(t!(ui, help)));
    let page = El::column(if is_crowded { space::RELAXED } else { space::LOOSE })
        .child(ui.title("who-is-playing"))
        .child(help)
        .child(list::list(ui))
        .children(if is_guest(ui) { Vec::new() } else { editing_parts(ui) })
        .child(done_button(ui));
    compact(ui, if is_crowded { CROWDED_PAGE_WIDTH } else { PAGE_WIDTH }, page)
}

/// Returns the gold button, which goes on with the player who is chosen.
fn done_button(ui: &Ui) -> El {
    let button = ui.button("ok").default_action().quiet_key(Shortcut::Key(KeyCode::Escape));
    button.on(Go::Back).height(ui.wide_or(height::LARGE, height::TOUCH)).pinned()
}

/// Says whether another window was opened first. Only that one writes the list of players, so this
/// one stays with the player that it has.
fn is_guest(ui: &Ui) -> bool {
    ui.get::<Storage>().is_guest()
}

/// Returns the pictures that the current player can choose from.
fn picture_choice(ui: &Ui) -> El {
    let profiles = ui.get::<Profiles>();
    let buttons = Avatar::ALL.map(|avatar| {
        let is_chosen = avatar == profiles.picture(profiles.current());
        let id = avatar.message_id();
        El::row(0.0)
            .size(height::LARGE, height::LARGE)
            .centered()
            .fill(Color::NONE, height::LARGE / 2.0)
            .border(if is_chosen { ui.colors.text } else { Color::NONE }, stroke::NORMAL)
            .hover(ui.colors.hover)
            .child(ui.avatar(avatar, PICTURE_SIZE))
            .on_press(&id, t!(ui, &id), ChangeProfile::Picture(avatar))
            .chosen(is_chosen)
    });
    El::row(space::CLOSE).wrapping().children(buttons)
}

/// Returns the parts that add a player, and that change the current one's picture and name.
fn editing_parts(ui: &Ui) -> Vec<El> {
    let profiles = ui.get::<Profiles>();
    let add = if profiles.is_full() {
        let reason = t!(ui, "profiles-full", max = wuzi_store::Profiles::MAX);
        ui.section("add-profile", ui.text(reason, font::SMALL).named("profiles-full"))
    } else {
        name_field(ui, "add-profile", None)
    };
    let picture = ui.section("profile-picture", picture_choice(ui));
    let rename = name_field(ui, "profile-name", Some(profiles.current()));
    // On a phone the first field in view must not be the one that renames a player.
    if ui.is_tall() {
        return vec![add, picture, rename];
    }
    let fields = grid(ui.columns(2, MIN_FIELD_WIDTH), [rename, add]);
    vec![picture, fields.style(|node| node.align_items = AlignItems::Start)]
}

/// Returns a field for the name of its `owner` or, if it has none, of a new player.
fn name_field(ui: &Ui, id: &'static str, owner: Option<Profile>) -> El {
    let name = owner.map_or("", |profile| ui.get::<Profiles>().name(profile));
    let submit = move |ui: &Ui, typed: &str| submit_name(ui, owner, typed.trim());
    let hint = match owner {
        Some(profile) => text::profile_name(ui, ui.get::<Profiles>(), profile),
        None => t!(ui, if ui.has_keys() { "new-name" } else { "new-name-by-touch" }),
    };
    let field = Field::new(id, t!(ui, id), name.into(), submit).any_script().hint(hint);
    ui.section(id, El::column(space::NORMAL).child(ui.field(field)).child(ui.refusal(id)))
}

/// Returns the change that a typed name asks for, or the reason to refuse it.
fn submit_name(ui: &Ui, owner: Option<Profile>, name: &str) -> Result<Intent, String> {
    let is_taken = ui.get::<Profiles>().named(ui, name).is_some_and(|other| Some(other) != owner);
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
