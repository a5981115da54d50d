//! Games in and out: file dialogs, dropped files, the clipboard and pictures. Files are read and
//! written off the frame's path.

mod choose_path;
mod clipboard;
mod encoding;
mod open;
mod path_dialog;
mod quit;
mod read;
mod save;
mod shortcuts;
mod unsaved;
mod write;

use bevy::prelude::*;

pub use self::choose_path::{AskForPath, UsePath};
pub use self::clipboard::{CopyMoves, FollowLink, Paste};
pub use self::open::ReadForMerge;
pub use self::quit::Quit;
pub use self::save::{SavePicture, SaveStudy};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    let order = (FileSystems::Choose, FileSystems::Read, FileSystems::Write);
    app.configure_sets(Step, order.chain().in_set(StepSystems::Files)).add_plugins((
        choose_path::plugin,
        clipboard::plugin,
        encoding::plugin,
        open::plugin,
        path_dialog::plugin,
        quit::plugin,
        read::plugin,
        save::plugin,
        shortcuts::plugin,
        unsaved::plugin,
    ));
}

/// The order in which the jobs about files hand in their answers.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum FileSystems {
    Choose,
    Read,
    Write,
}
