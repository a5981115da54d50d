//! The menus: the start screen, setting up a game, the rules, the settings and the players.

mod game_menu;
mod keys;
mod preview;
mod profiles;
mod rules;
mod settings;
mod setup;
mod start;

use bevy::prelude::*;

use crate::feature::Feature;

pub const FEATURE: Feature = Feature { plugin, engine_jobs: Vec::new };

fn plugin(app: &mut App) {
    app.add_plugins((
        game_menu::plugin,
        keys::plugin,
        preview::plugin,
        profiles::plugin,
        rules::plugin,
        settings::plugin,
        setup::plugin,
        start::plugin,
    ));
}
