//! Where the data folder is.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_disk::default_home;
use wuzi_store::{Folder, Profile};

use super::time::Waker;

#[derive(Resource, Clone, Deref)]
pub struct Storage(Folder);

impl Storage {
    /// In this folder, or else in `WUZI_HOME` or the platform's data folder.
    pub fn open(asked: Option<PathBuf>, waker: Waker) -> Self {
        Self(Folder::open(asked.unwrap_or_else(default_home), move || waker.now()))
    }

    pub fn of(&self, profile: Profile) -> Self {
        Self(self.0.for_profile(profile))
    }
}
