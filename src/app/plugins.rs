//! Puts the game together.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::launch::Launch;
use super::platform::IS_BROWSER;
use super::{
    announce, art, board, choices, coaching, files, fonts, input, language, navigation, notes,
    notice, preview, progress, saving, schedule, screens, settings, sound, studying, time,
    training, turn, ui, view, win,
};

pub type Plugins = [fn(&mut App); if IS_BROWSER { 26 } else { 27 }];

/// Their order means nothing: none reads another's resources as it is added.
pub const ALL: Plugins = [
    announce::plugin,
    art::plugin,
    board::plugin,
    coaching::plugin,
    files::plugin,
    fonts::plugin,
    #[cfg(not(target_family = "wasm"))]
    super::friend::plugin,
    input::plugin,
    language::plugin,
    navigation::plugin,
    notes::plugin,
    notice::plugin,
    preview::plugin,
    progress::plugin,
    saving::plugin,
    schedule::plugin,
    screens::plugin,
    choices::plugin,
    settings::plugin,
    sound::plugin,
    studying::plugin,
    time::plugin,
    training::plugin,
    turn::plugin,
    ui::plugin,
    view::plugin,
    win::plugin,
];

/// Adds the game to an app that has Bevy's own plugins and the platform's services.
pub fn assemble(app: &mut App, launch: Launch, plugins: Plugins) {
    saving::load(app, &launch);
    app.insert_resource(launch);
    plugins.into_iter().for_each(|plugin| plugin(app));
    // Systems take microseconds, Bevy's as well as these: handing them to other threads costs more.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
