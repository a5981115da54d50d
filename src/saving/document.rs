//! A resource that is kept in a file of the data folder.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use wuzi_store::Document;
use wuzi_store::document::{File, merged};

use super::folder::TookOver;
use super::profiles::LeftProfile;
use crate::platform::storage::Storage;
use crate::schedule::FrameSystems;

/// Loads a resource now, and saves it whenever it changes. Returns a copy of what was loaded.
pub(super) fn keep<D: Document + Resource<Mutability = Mutable>>(
    app: &mut App,
    storage: &Storage,
) -> D {
    keep_merging(app, storage, merged)
}

/// Keeps a resource as [`keep`] does, with its own rule for merging two windows' changes.
///
/// When this window takes the folder over, `merge` is given the document as this window last knew
/// the file to be, this window's copy, and the copy that the other window has left.
pub fn keep_merging<D: Document + Resource<Mutability = Mutable>>(
    app: &mut App,
    storage: &Storage,
    merge: impl Fn(&D, &D, &D) -> D + Send + Sync + 'static,
) -> D {
    let saved = Saved::<D>::load(storage);
    let loaded = saved.document.clone();
    let merge_on_takeover = move |_: On<TookOver>,
                                  mut own: ResMut<D>,
                                  mut saved: ResMut<Saved<D>>,
                                  storage: Res<Storage>| {
        storage.flush();
        let theirs = Saved::load(&storage);
        *own = merge(&saved.file.last_written(), &own, &theirs.document);
        *saved = theirs;
    };
    app.insert_resource(saved)
        .insert_resource(loaded.clone())
        .add_observer(merge_on_takeover)
        .add_systems(Update, save_if_changed::<D>.in_set(FrameSystems::AfterView));
    if D::IS_PERSONAL {
        app.add_observer(switch_player::<D>);
    }
    loaded
}

/// The file of a document, and what it holds.
#[derive(Resource)]
struct Saved<D: Send + Sync + 'static> {
    file: File<D>,
    /// The document as it was when it was last read or saved.
    document: D,
}

impl<D: Document + Resource> Saved<D> {
    fn load(storage: &Storage) -> Self {
        let (file, document) = File::load(storage);
        Self { file, document }
    }
}

/// Saves a document that has changed. A second window writes only its own player's documents.
fn save_if_changed<D: Document + Resource>(
    document: Res<D>,
    mut saved: ResMut<Saved<D>>,
    storage: Res<Storage>,
) {
    let may_write = D::IS_PERSONAL || !storage.is_guest();
    if document.is_changed() && *document != saved.document && may_write {
        saved.document.clone_from(&document);
        saved.file.save(&storage, document.clone());
    }
}

/// Saves the document of the player who has left, and loads that of the next.
fn switch_player<D: Document + Resource<Mutability = Mutable>>(
    left: On<LeftProfile>,
    mut document: ResMut<D>,
    mut saved: ResMut<Saved<D>>,
    storage: Res<Storage>,
) {
    if *document != saved.document {
        saved.file.save(&left.former_storage, document.clone());
    }
    *saved = Saved::load(&storage);
    *document = saved.document.clone();
}
