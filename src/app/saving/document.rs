//! A resource that is kept in a file of the data folder.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::TookOver;
use crate::app::platform::storage::Storage;
use crate::app::schedule::FrameSystems;
use crate::store::{Document, document};

/// Loads the resource now, and saves it whenever it changes.
pub(super) fn keep<D: Document + Resource<Mutability = Mutable>>(
    app: &mut App,
    storage: &Storage,
) -> D {
    let loaded: D = document::load(storage);
    let save = |own: Res<D>, mut saved: ResMut<Saved<D>>, storage: Res<Storage>| {
        if own.is_changed() && *own != saved.0 && !storage.is_guest() {
            saved.0.clone_from(&own);
            document::save(&storage, own.clone());
        }
    };
    // The window that had the folder may have changed the file while this one changed its copy.
    let merge = |_: On<TookOver>,
                 mut own: ResMut<D>,
                 mut saved: ResMut<Saved<D>>,
                 storage: Res<Storage>| {
        let base = std::mem::replace(&mut saved.0, document::load(&storage));
        *own = document::merged(&base, &own, &saved.0);
    };
    app.insert_resource(Saved(loaded.clone()))
        .insert_resource(loaded.clone())
        .add_observer(merge)
        .add_systems(Update, save.in_set(FrameSystems::AfterView));
    loaded
}

/// The document as it was when last read or written.
#[derive(Resource)]
struct Saved<D: Send + Sync + 'static>(D);
