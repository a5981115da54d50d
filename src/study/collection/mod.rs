//! The collection, a database of imported games and the player's own. A browser has none.
//!
//! It is searched by a filter on its own screen, and by the position in a tab of the study's panel.

mod filter;
mod imports;
mod open;
mod request;
mod screen;
mod search;
mod tab;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::platform::storage::Storage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        filter::plugin,
        imports::plugin,
        open::plugin,
        screen::plugin,
        search::plugin,
        tab::plugin,
    ));
}

/// Returns the folder that holds the current player's collection.
fn folder(storage: &Storage) -> PathBuf {
    storage.own_path("")
}
