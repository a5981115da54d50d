//! Where the data folder is.

use std::env;
use std::path::PathBuf;

use bevy::prelude::*;
use directories::ProjectDirs;

use crate::app::time::Waker;
use crate::store::Folder;

#[derive(Resource, Clone, Deref)]
pub struct Storage(Folder);

impl Storage {
    /// In this folder, or else in `WUZI_HOME` or the platform's data folder.
    pub fn open(asked: Option<PathBuf>, waker: Waker) -> Self {
        let home = asked
            .or(env::var_os("WUZI_HOME").filter(|home| !home.is_empty()).map(PathBuf::from))
            .or(ProjectDirs::from("", "", "Wuzi").map(|dirs| dirs.data_dir().into()))
            .unwrap_or(".wuzi".into());
        Self(Folder::open(home, move || waker.now()))
    }
}
