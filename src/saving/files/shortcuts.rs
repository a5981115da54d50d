//! The keys that open, paste, save and copy a game. A game that forbids help has none of them.

use bevy::prelude::*;

use super::{AskForPath, CopyMoves, Paste, SaveStudy};
use crate::ui::navigation::FilePurpose;
use crate::ui::{AddViews, El, Shortcut, Slot, Ui};

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::OpenKeys, open_keys).fill_slot(Slot::SaveKeys, save_keys);
}

fn open_keys(ui: &Ui) -> Option<El> {
    if ui.board().forbids_help() {
        return None;
    }
    Some(El::shortcuts([
        El::shortcut(Shortcut::Command(KeyCode::KeyO), AskForPath(FilePurpose::Open)),
        El::shortcut(Shortcut::Command(KeyCode::KeyV), Paste),
    ]))
}

fn save_keys(ui: &Ui) -> Option<El> {
    if ui.board().forbids_help() {
        return None;
    }
    Some(El::shortcuts([
        El::shortcut(Shortcut::Command(KeyCode::KeyS), SaveStudy),
        El::shortcut(Shortcut::Command(KeyCode::KeyC), CopyMoves),
    ]))
}
