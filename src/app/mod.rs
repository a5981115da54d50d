//! The window. This is the only module that knows Bevy.
//!
//! A move travels one way: input or computer → turn → [`Board`] → win → view.

mod announce;
mod art;
mod board;
mod clipboard;
mod coaching;
#[cfg(windows)]
mod console;
mod draw_offer;
mod files;
mod fonts;
mod headless;
mod icon;
mod input;
mod job;
mod language;
mod launch;
mod monitor;
mod notice;
mod phrases;
mod screens;
mod settings;
mod sound;
mod storage;
mod theme;
mod time;
mod turn;
mod ui;
mod view;
mod win;
mod window;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

#[doc(hidden)]
pub use headless::Headless;
pub use language::Language;
pub use launch::{Launch, Opening};
pub use window::{WindowError, run};

/// The game's logic. It runs once for each input event, in the order that they came, and once
/// more each frame: a key always meets the state that the key before it left.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum StepSystems {
    /// Keys, the mouse and finished background work say what they want.
    Input,
    /// The only writer of the board.
    Turn,
    Win,
    /// Whatever follows from the new board: saving, and starting background work.
    React,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum FrameSystems {
    Time,
    /// Runs [`Step`].
    Steps,
    Camera,
    /// Sprites and widgets. They only read.
    View,
}

/// Adds the game to an app that has Bevy's own plugins.
fn assemble(app: &mut App, launch: Launch) {
    use {FrameSystems as Frame, StepSystems as Logic};
    app.configure_sets(Step, (Logic::Input, Logic::Turn, Logic::Win, Logic::React).chain())
        .configure_sets(Update, (Frame::Time, Frame::Steps, Frame::Camera, Frame::View).chain());
    app.insert_resource(launch).add_plugins((
        (time::plugin, notice::plugin, storage::plugin, settings::plugin, language::plugin),
        (input::plugin, turn::plugin, win::plugin, coaching::plugin, files::plugin, sound::plugin),
        (
            draw_offer::plugin,
            announce::plugin,
            fonts::plugin,
            art::plugin,
            view::plugin,
            ui::plugin,
            screens::plugin,
            launch::plugin,
        ),
    ));
    // Systems take microseconds, Bevy's as well as these: handing them to other threads costs more.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
