//! The files that were opened or saved last, kept in `recent.toml`.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_store::Document;
use wuzi_study::Replay;

use crate::game::board::Board;
use crate::schedule::{Step, StepSystems};

const MOST: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_files).add_systems(Step, note_file.in_set(StepSystems::React));
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recent {
    /// The latest last.
    pub files: Vec<String>,
}

impl Document for Recent {
    const FILE: &'static str = "recent.toml";
    const VERSION: i64 = 1;
    const IS_PERSONAL: bool = true;
    const FREE_TEXT: &'static [&'static str] = &["files"];
}

#[derive(Event, Clone)]
pub struct ForgetFiles;

fn forget_files(_: On<ForgetFiles>, mut recent: ResMut<Recent>) {
    recent.files.clear();
}

fn note_file(mut recent: ResMut<Recent>, mut noted: Local<Option<PathBuf>>, board: Res<Board>) {
    let path = board.replay().and_then(Replay::path);
    if std::mem::replace(&mut *noted, path.clone()) != path
        && let Some(whole) = path.and_then(|path| std::path::absolute(path).ok())
        && let Some(name) = whole.to_str()
    {
        recent.files.retain(|other| other != name);
        recent.files.push(name.into());
        let extra = recent.files.len().saturating_sub(MOST);
        recent.files.drain(..extra);
    }
}
