//! The study: My games, replays, editing a record, analysis, practice, diagrams and the collection.

mod analysis;
#[cfg(not(target_family = "wasm"))]
mod collection;
mod details;
mod diagram;
mod editor;
mod file_games;
mod hub;
mod marks;
mod my_games;
mod panel;
mod practice;
mod replay;
mod solving;
mod tools;

use bevy::prelude::*;

use crate::feature::Feature;
use crate::game::board::Mode;
use crate::game::panel::AddPanel;
use crate::platform::job::Portable;
use crate::ui::AddViews;
use crate::ui::navigation::Screen;

pub const FEATURE: Feature = Feature { plugin, engine_jobs };

fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        diagram::plugin,
        editor::plugin,
        file_games::plugin,
        marks::plugin,
        my_games::plugin,
        practice::plugin,
        replay::plugin,
        solving::plugin,
        tools::plugin,
    ))
    .add_panel(Mode::Study, |ui| Some(panel::view(ui, ui.board().study()?)))
    .add_screen(Screen::Recent, hub::recent)
    .add_screen(Screen::Details, details::view);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(collection::plugin);
}

fn engine_jobs() -> Vec<Portable> {
    vec![Portable::of::<analysis::Analyst>(), Portable::of::<solving::Search>()]
}
