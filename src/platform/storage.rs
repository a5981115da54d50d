//! Where the data folder is.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_disk::default_home;
use wuzi_store::{Folder, Profile};

use super::time::Waker;

/// The data folder, as the present player's.
#[derive(Resource, Clone, Deref)]
pub struct Storage(Folder);

impl Storage {
    /// Opens the folder that is asked for, or else `WUZI_HOME` or the platform's data folder.
    pub fn open(asked: Option<PathBuf>, waker: Waker) -> Self {
        Self(Folder::open(asked.unwrap_or_else(default_home), move || waker.now()))
    }

    /// Returns the same folder, as this player's.
    pub fn for_player(&self, profile: Profile) -> Self {
        Self(self.0.for_profile(profile))
    }
}
