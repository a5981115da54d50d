//! The screen on which two people at one board say who they are.

use bevy::prelude::*;
use wuzi_picture::Symbol;
use wuzi_play::Seat;
use wuzi_store::Profile;
use wuzi_words::t;

use super::key_legend::key_legend;
use super::{board, footer, game_summary};
use crate::game::board::Open;
use crate::menus::profiles::list;
use crate::saving::Profiles;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{height, space};
use crate::ui::{AddViews, El, Field, Ui, back_button, grid};

/// More profiles than this to choose from get a screen of their own.
const MAX_LISTED: usize = 6;
const MAX_COLUMNS: usize = 3;
const MIN_ROW_WIDTH: f32 = 140.0;
const GUEST_SYMBOL_SIZE: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::TwoPlayers, view).add_screen(Screen::SecondPlayer, second_player_view);
}

fn view(ui: &Ui) -> El {
    let gap = ui.wide_or(space::LOOSE, space::NORMAL);
    El::column(gap)
        .style(|node| node.justify_content = ui.wide_or(JustifyContent::Center, default()))
        .child(ui.title("two-players"))
        .child(El::column(space::NORMAL).children(Seat::BOTH.map(|seat| player_row(ui, seat))))
        .child(profile_choice(ui))
        .child(board::well_known_games(ui, ui.settings().game.rules()))
        .child(game_summary(ui))
        .child((!ui.is_narrow()).then(|| key_legend(ui)))
        .child(footer(ui, Open::NewGame))
}

/// Returns a player's picture, beside the field for their name.
fn player_row(ui: &Ui, seat: Seat) -> El {
    let profiles = ui.get::<Profiles>();
    let profile = match seat {
        Seat::First => Some(profiles.current()),
        Seat::Second => second_profile(ui),
    };
    let picture = match profile {
        Some(profile) => ui.avatar(profiles.picture(profile), height::NORMAL),
        None => El::row(0.0)
            .size(height::NORMAL, height::NORMAL)
            .centered()
            .fill(ui.colors.button, height::NORMAL / 2.0)
            .child(ui.symbol(Symbol::TwoPeople, GUEST_SYMBOL_SIZE)),
    };
    El::row(space::RELAXED).child(picture).child(name_field(ui, seat).grow(1.0))
}

pub(super) fn name_field(ui: &Ui, seat: Seat) -> El {
    let setup = &ui.settings().game;
    let (id, name) = match seat {
        Seat::First => ("first-name", &setup.first_name),
        Seat::Second => ("second-name", &setup.second_name),
    };
    let submit = move |_: &Ui, typed: &str| Ok(ChangeSetup::Name(seat, typed.trim().into()).into());
    ui.field(Field::new(id, t!(ui, id), name.into(), submit).any_script())
}

/// Returns the profile whose name the second player has, unless they are a guest.
fn second_profile(ui: &Ui) -> Option<Profile> {
    ui.get::<Profiles>().named(ui, &ui.settings().game.second_name)
}

/// Offers the other profiles as the second player, if there are any.
fn profile_choice(ui: &Ui) -> Option<El> {
    let rows = profile_rows(ui, &Intent::default());
    if rows.is_empty() {
        return None;
    }
    if rows.len() > MAX_LISTED {
        return Some(ui.button("choose-second-player").on(Go::To(Screen::SecondPlayer)));
    }
    let rows = grid(ui.columns(MAX_COLUMNS, MIN_ROW_WIDTH), rows);
    Some(ui.section("who-plays-second", rows))
}

fn second_player_view(ui: &Ui) -> El {
    El::column(space::LOOSE)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(ui.title("who-plays-second"))
        .child(list::row_grid(ui, profile_rows(ui, &Go::Back.into())))
        .child(back_button(ui))
}

/// Returns a row for each other profile, which makes it the second player and then sends `after`.
fn profile_rows(ui: &Ui, after: &Intent) -> Vec<El> {
    let profiles = ui.get::<Profiles>();
    let chosen = second_profile(ui);
    let others = profiles.all().into_iter().filter(|&profile| profile != profiles.current());
    let rows = others.enumerate().map(|(index, profile)| {
        let name = text::profile_name(ui, profiles, profile);
        let choose = ChangeSetup::Name(Seat::Second, name.clone()).then(after.clone());
        list::row(ui, profile, chosen == Some(profile))
            .hover(ui.colors.button)
            .on_press(format!("second-player/{index}"), name, choose)
            .chosen(chosen == Some(profile))
    });
    rows.collect()
}
