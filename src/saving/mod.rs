//! What is kept in the data folder: profiles, settings, progress, the window's size, the player's
//! games, recent files and drafts. [`files`] opens and saves the files that the player chooses.

mod archive;
mod autosave;
pub mod document;
mod drafts;
mod export;
pub mod files;
mod folder;
mod import;
mod profiles;
pub mod progress;
mod recent;
mod window_size;

use bevy::prelude::*;
use wuzi_store as store;

pub use self::autosave::{Continue, LastGame};
pub use self::drafts::COMMENT_FIELD;
pub use self::export::Export;
pub use self::profiles::{ChangeProfile, LeftProfile, Profiles};
use self::progress::Progress;
pub use self::recent::{ForgetFiles, Recent};
use crate::launch::Launch;
use crate::platform::IS_BROWSER;
use crate::platform::storage::Storage;
use crate::platform::time::Waker;
use crate::settings::Settings;
use crate::ui::language::Wording;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin,
        drafts::plugin,
        export::plugin,
        files::plugin,
        folder::plugin,
        import::plugin,
        profiles::plugin,
        progress::plugin,
        recent::plugin,
    ));
}

/// Opens the data folder, and inserts the resources that are kept in it.
///
/// This comes before any of the game's plugins, so that each of them can read those resources.
pub fn load(app: &mut App, launch: &Launch) {
    let waker = app.world().resource::<Waker>().clone();
    let shared_storage = Storage::open(launch.home.clone(), waker);
    let profiles = document::keep_merging(app, &shared_storage, Profiles::after_takeover);
    let storage = shared_storage.for_player(profiles.current());
    app.insert_resource(LastGame(store::LastGame::load(&storage)));
    let settings = document::keep::<Settings>(app, &storage);
    document::keep::<Progress>(app, &storage);
    document::keep::<Recent>(app, &storage);
    if !IS_BROWSER {
        window_size::keep(app, &storage);
    }
    app.insert_resource(Wording::new(launch.language.or(settings.language)));
    app.insert_resource(storage);
}
