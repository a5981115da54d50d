//! What is kept in the data folder: settings, progress, the window's size, and the player's games.

mod autosave;
mod document;
mod games_folder;
mod library;
mod window_size;

use std::path::Path;

use bevy::prelude::*;

pub use autosave::{Continue, LastGame};
pub use library::{Entry, Library, MyGames};

use self::document::Document;
use super::language::Wording;
use super::launch::Launch;
use super::notice::Notices;
use super::platform::storage::{Cause, Storage, Trouble};
use super::progress::Progress;
use super::schedule::FrameSystems;
use super::settings::Settings;
use super::time::Waker;
use crate::text::{self, Words, t};

/// Opens the folder, and inserts the resources that are kept in it.
pub(super) fn load(app: &mut App, launch: &Launch) {
    let storage = Storage::open(launch.home.clone(), app.world().resource::<Waker>().clone());
    app.insert_resource(LastGame::load(&storage));
    let settings: Settings = document::keep(app, &storage);
    document::keep::<Progress>(app, &storage);
    window_size::keep(app, &storage);
    app.insert_resource(Wording::new(launch.language.or(settings.language)));
    app.insert_resource(storage);
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, library::plugin))
        .add_systems(Update, (take_over, report_troubles).chain().in_set(FrameSystems::Time));
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 1;
    const FREE_TEXT: &'static [&'static str] = &["first-name", "second-name", "engine"];

    fn check(&self) -> Result<(), String> {
        self.game.check()
    }
}

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: i64 = 1;
}

/// The window that had the data folder has closed, and this one has it now.
#[derive(Event)]
struct TookOver;

fn take_over(storage: Res<Storage>, mut commands: Commands) {
    if storage.take_over() {
        commands.trigger(TookOver);
    }
}

fn report_troubles(storage: Res<Storage>, words: Res<Wording>, mut notices: ResMut<Notices>) {
    storage
        .take_troubles()
        .into_iter()
        .for_each(|trouble| notices.alert(describe(&words, trouble)));
}

fn describe(words: &Words, trouble: Trouble) -> String {
    let shown = |path: &Path| path.display().to_string();
    let (file, cause, set_aside) = match trouble {
        Trouble::Occupied => return t!(words, "store-occupied"),
        Trouble::Unwritable(path, error) => {
            let cause = text::io_error(words, &error);
            return t!(words, "store-unwritable", file = shown(&path), cause = cause);
        }
        Trouble::Unreadable { path, cause, set_aside } => (shown(&path), cause, set_aside),
    };
    let cause = match cause {
        Cause::Record(error) => text::read_error(words, &error),
        Cause::Newer => t!(words, "read-newer"),
        Cause::AtLine(line, cause) => t!(words, "at-line", line = line, cause = cause),
        Cause::Other(cause) => cause,
    };
    match set_aside.as_deref().map(text::file_name) {
        Some(aside) => t!(words, "store-set-aside", file = file, cause = cause, aside = aside),
        None => t!(words, "store-left-alone", file = file, cause = cause),
    }
}
