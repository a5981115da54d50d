//! The files that were opened or saved last, kept in `recent.toml`.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_store::Document;
use wuzi_study::Replay;

use crate::game::board::Board;
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_files).add_systems(Step, note_open_file.in_set(StepSystems::React));
}

const MAX_FILES: usize = 10;

/// The files that the player has had open lately.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recent {
    /// The files' absolute paths, the latest last.
    pub files: Vec<String>,
}

impl Document for Recent {
    const FILE: &'static str = "recent.toml";
    const VERSION: i64 = 1;
    const IS_PERSONAL: bool = true;
    const FREE_TEXT: &'static [&'static str] = &["files"];
}

/// Empties the list of recent files.
#[derive(Event, Clone)]
pub struct ForgetFiles;

fn forget_files(_: On<ForgetFiles>, mut recent: ResMut<Recent>) {
    recent.files.clear();
}

/// Moves a file to the end of the list when it comes onto the board, or is saved under a new name.
fn note_open_file(
    mut recent: ResMut<Recent>,
    mut last_path: Local<Option<PathBuf>>,
    board: Res<Board>,
) {
    let path = board.replay().and_then(Replay::path);
    if *last_path == path {
        return;
    }
    last_path.clone_from(&path);
    if let Some(path) = path
        && let Ok(absolute) = std::path::absolute(path)
        && let Some(name) = absolute.to_str()
    {
        recent.files.retain(|other| other != name);
        recent.files.push(name.into());
        let excess = recent.files.len().saturating_sub(MAX_FILES);
        recent.files.drain(..excess);
    }
}
