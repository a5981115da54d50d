//! Games in and out: file dialogs, dropped files, the clipboard and pictures. All of it is done off
//! the frame's path.

mod dialogs;
mod leaving;
mod open;
mod path;
mod save;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::ui::navigation::Screen;
use crate::ui::pending::{Input, PendingInput};
use crate::ui::{AddViews, El, Shortcut, Slot, Ui};

pub use leaving::Quit;
pub use open::{FollowLink, Paste, ReadAgain, ReadForMerge, Reading};
pub use path::AskForPath;
pub use save::{CopyMoves, SavePicture, SaveStudy};

use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::Purpose;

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
        .add_dialog(dialogs::view)
        .fill_slot(Slot::OpenKeys, open_keys)
        .fill_slot(Slot::SaveKeys, save_keys)
        .add_systems(Step, open_brought.in_set(StepSystems::Pointer))
        .add_systems(Step, dialogs::open_path_field.in_set(StepSystems::React))
        .add_systems(Startup, open::open_at_launch)
        .add_systems(Step, hear.chain().in_set(StepSystems::Files));
}

/// A file has been chosen.
#[derive(Event, Clone)]
pub struct UsePath(pub Purpose, pub PathBuf);

fn open_keys(ui: &Ui) -> Option<El> {
    let keys = [
        El::shortcut(Shortcut::Command(KeyCode::KeyO), AskForPath(Purpose::Open)),
        El::shortcut(Shortcut::Command(KeyCode::KeyV), Paste),
    ];
    (!ui.board().forbids_help()).then(|| El::shortcuts(keys))
}

fn save_keys(ui: &Ui) -> Option<El> {
    let keys = [
        El::shortcut(Shortcut::Command(KeyCode::KeyS), SaveStudy),
        El::shortcut(Shortcut::Command(KeyCode::KeyC), CopyMoves),
    ];
    (!ui.board().forbids_help()).then(|| El::shortcuts(keys))
}

fn open_brought(pending: Res<PendingInput>, screen: Res<State<Screen>>, mut commands: Commands) {
    if let Some(Input::Dropped(path)) = &pending.0 {
        let imports = matches!(*screen.get(), Screen::Collection | Screen::Imports);
        let purpose = if imports { Purpose::Import } else { Purpose::Open };
        commands.trigger(UsePath(purpose, path.clone()));
    }
    #[cfg(target_family = "wasm")]
    if let Some(Input::Pasted(text)) = &pending.0 {
        commands.trigger(open::OpenText(text.clone()));
    } else if let Some(Input::Copied(is_copied)) = pending.0 {
        commands.trigger(crate::platform::clipboard::Copied(is_copied));
    }
}
