//! The list of the game's plugins.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use crate::feature::Feature;
use crate::launch::Launch;
use crate::platform::job::WorkerJob;
use crate::{game, platform, saving, schedule, settings, ui};

pub type PluginFn = fn(&mut App);

/// The game and its features. To remove a feature, delete its folder, its `mod` and its line here.
const FEATURES: &[Feature] = &[
    game::FEATURE,
    crate::menus::FEATURE,
    crate::learn::FEATURE,
    crate::study::FEATURE,
    #[cfg(not(target_family = "wasm"))]
    crate::online::FEATURE,
];

/// Returns every plugin. Their order does not matter, as `schedule` orders the systems.
pub fn all() -> Vec<PluginFn> {
    let mut plugins: Vec<PluginFn> = vec![
        schedule::plugin,
        platform::time::plugin,
        settings::plugin,
        ui::plugin,
        saving::plugin,
    ];
    plugins.extend(FEATURES.iter().map(|feature| feature.plugin));
    plugins
}

/// Returns every kind of job that runs the engine. A browser sends those to its workers.
pub fn engine_jobs() -> Vec<WorkerJob> {
    FEATURES.iter().flat_map(|feature| (feature.engine_jobs)()).collect()
}

/// Adds the game to an app that already has Bevy's own plugins and the platform's services.
pub fn assemble(app: &mut App, launch: Launch, plugins: Vec<PluginFn>) {
    saving::load(app, &launch);
    app.insert_resource(launch);
    for plugin in plugins {
        plugin(app);
    }
    // Systems take microseconds, Bevy's as well as these: handing them to other threads costs more.
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
