//! Games in and out: file dialogs, dropped files, the clipboard and pictures. All of it is done off
//! the frame's path.

mod leaving;
mod open;
mod path;
mod save;

use std::path::PathBuf;

use bevy::prelude::*;

pub use leaving::Quit;
#[cfg(target_family = "wasm")]
pub use open::OpenText;
pub use open::{Paste, ReadAgain, ReadForMerge, Reading};
pub use path::{AskForPath, suggested_name, with_extension};
pub use save::{CopyMoves, SavePicture, SaveStudy};

use super::navigation::Purpose;
use super::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    let hear = (path::hear_dialog, open::hear_reading, save::hear_saves);
    app.add_plugins(leaving::plugin)
        .init_resource::<path::Dialog>()
        .init_resource::<open::Reading>()
        .init_resource::<save::Saves>()
        .add_observer(path::ask_for_path)
        .add_observer(open::open_file)
        .add_observer(open::read_again)
        .add_observer(open::paste)
        .add_observer(open::open_text)
        .add_observer(save::write_over)
        .add_observer(save::save_file)
        .add_observer(save::save_study)
        .add_observer(save::save_picture)
        .add_observer(save::copy_moves)
        .add_observer(save::tell_if_copied)
        .add_systems(Startup, open::open_at_launch)
        .add_systems(Step, hear.chain().in_set(StepSystems::Files));
}

/// A file has been chosen.
#[derive(Event, Clone)]
pub struct UsePath(pub Purpose, pub PathBuf);
