//! A resource that is kept in a file of the data folder.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use wuzi_store::Document;
use wuzi_store::document::{File, merged};

use super::TookOver;
use super::profiles::LeftProfile;
use crate::platform::storage::Storage;
use crate::schedule::FrameSystems;

/// Loads the resource now, and saves it whenever it changes.
pub(super) fn keep<D: Document + Resource<Mutability = Mutable>>(
    app: &mut App,
    storage: &Storage,
) -> D {
    keep_merging(app, storage, merged)
}

/// The same, with a way of its own to make one of the old, this window's and the other's copy.
pub fn keep_merging<D: Document + Resource<Mutability = Mutable>>(
    app: &mut App,
    storage: &Storage,
    merged: impl Fn(&D, &D, &D) -> D + Send + Sync + 'static,
) -> D {
    let (file, loaded) = File::<D>::load(storage);
    let save = |own: Res<D>, mut saved: ResMut<Saved<D>>, storage: Res<Storage>| {
        let may_write = D::IS_PERSONAL || !storage.is_guest();
        if own.is_changed() && *own != saved.document && may_write {
            saved.document.clone_from(&own);
            saved.file.save(&storage, own.clone());
        }
    };
    // The window that had the folder may have changed the file while this one changed its copy.
    let merge = move |_: On<TookOver>,
                      mut own: ResMut<D>,
                      mut saved: ResMut<Saved<D>>,
                      storage: Res<Storage>| {
        storage.flush();
        let (file, document) = File::load(&storage);
        *own = merged(&saved.file.last_written(), &own, &document);
        *saved = Saved { file, document };
    };
    let change_owner = |left: On<LeftProfile>,
                        mut own: ResMut<D>,
                        mut saved: ResMut<Saved<D>>,
                        storage: Res<Storage>| {
        if *own != saved.document {
            saved.file.save(&left.0, own.clone());
        }
        let (file, document) = File::<D>::load(&storage);
        (*own, *saved) = (document.clone(), Saved { file, document });
    };
    if D::IS_PERSONAL {
        app.add_observer(change_owner);
    }
    app.insert_resource(Saved { file, document: loaded.clone() })
        .insert_resource(loaded.clone())
        .add_observer(merge)
        .add_systems(Update, save.in_set(FrameSystems::AfterView));
    loaded
}

#[derive(Resource)]
struct Saved<D: Send + Sync + 'static> {
    file: File<D>,
    /// As it was when last read or saved.
    document: D,
}
