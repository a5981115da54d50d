//! What is kept in the data folder: profiles, settings, progress, the window's size, the player's
//! games, recent files and drafts.

mod autosave;
pub mod document;
mod drafts;
mod export;
pub mod files;
mod profiles;
pub mod progress;
mod recent;
mod window_size;

use bevy::prelude::*;

pub use autosave::{Continue, LastGame, ReopenLastGame};
pub use drafts::{COMMENT_FIELD, DropDrafts};
pub use export::{Export, ImportPlayer};
pub use profiles::{ChangeProfile, LeftProfile, Profiles};
pub use recent::{ForgetFiles, Recent};

use wuzi_store as store;

use self::progress::Progress;
use crate::launch::Launch;
use crate::platform::IS_BROWSER;
use crate::platform::storage::Storage;
use crate::platform::time::Waker;
use crate::schedule::FrameSystems;
use crate::settings::Settings;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

/// Opens the folder, and inserts the resources that are kept in it.
pub fn load(app: &mut App, launch: &Launch) {
    let storage = Storage::open(launch.home.clone(), app.world().resource::<Waker>().clone());
    let profiles = document::keep_merging(app, &storage, Profiles::after_takeover);
    let storage = storage.of(profiles.current());
    app.insert_resource(LastGame(store::LastGame::load(&storage)));
    let settings: Settings = document::keep(app, &storage);
    document::keep::<Progress>(app, &storage);
    document::keep::<Recent>(app, &storage);
    #[cfg(not(target_family = "wasm"))]
    window_size::keep(app, &storage);
    app.insert_resource(Wording::new(launch.language.or(settings.language)));
    app.insert_resource(storage);
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin,
        drafts::plugin,
        export::plugin,
        files::plugin,
        profiles::plugin,
        progress::plugin,
        recent::plugin,
    ))
    .add_systems(Update, (take_over, report_troubles).chain().in_set(FrameSystems::Time));
}

/// The window that had the data folder has closed, and this one has it now.
#[derive(Event)]
struct TookOver;

fn take_over(storage: Res<Storage>, mut last: ResMut<LastGame>, mut commands: Commands) {
    if storage.take_over() {
        last.take_over();
        commands.trigger(TookOver);
    }
}

/// A browser's storage refuses every file for the same reason, which is given once.
fn report_troubles(
    (storage, words, mut notices): (Res<Storage>, Res<Wording>, ResMut<Notices>),
    mut said: Local<Vec<String>>,
) {
    for trouble in storage.take_errors() {
        let text = text::store_error(&words, trouble);
        if !said.contains(&text) {
            said.extend(IS_BROWSER.then(|| text.clone()));
            notices.alert(text);
        }
    }
}
