//! The file behind a replay, and whether it has the replay's edits.

use std::path::PathBuf;

use wuzi_record::Loss;

use super::Replay;
use crate::saving::SaveState;
use crate::{FileSnapshot, FileSource, PendingSave};

impl Replay {
    /// Returns where the games were read from, and how.
    pub fn source(&self) -> Option<&FileSource> {
        self.snapshot().map(|snapshot| &snapshot.source)
    }

    /// Returns the file as it was when it was opened.
    pub fn snapshot(&self) -> Option<&FileSnapshot> {
        self.file.as_ref()?.snapshot.as_ref()
    }

    /// Returns the file that the games were read from or, since then, saved as.
    pub fn path(&self) -> Option<PathBuf> {
        self.saved()?.path
    }

    /// Returns a number that differs for each time that a file is opened.
    pub fn file_id(&self) -> Option<u64> {
        self.file.as_ref().map(|file| file.id)
    }

    /// Returns whether a file that the player brought has edits which are in no file yet.
    pub fn is_unsaved(&self) -> bool {
        self.saved().is_some_and(|saved| saved.edit != self.edit_id())
    }

    /// Returns whether the edits as they stand have been given to a browser to download.
    pub fn is_downloaded(&self) -> bool {
        self.saved().is_some_and(|saved| saved.downloaded == Some(self.edit_id()))
    }

    /// Stops the edits from counting as unsaved, as they are not wanted or are kept elsewhere.
    pub fn dismiss_unsaved(&self) {
        if let Some(saved) = self.saved() {
            self.set_saved(SaveState { edit: self.edit_id(), ..saved });
        }
    }

    /// Begins a save of [`Replay::all_games`]. Returns `None` for the player's own games.
    pub fn pending_save(&self) -> Option<PendingSave> {
        let mut fatal_losses = Vec::new();
        for entry in self.entries() {
            fatal_losses.extend(entry.change.fatal_losses());
            if entry.game != self.index {
                fatal_losses.push(Loss::Games);
            }
        }
        Some(PendingSave { file: self.file.clone()?, edit: self.edit_id(), fatal_losses })
    }

    pub(crate) fn saved(&self) -> Option<SaveState> {
        self.file.as_ref().map(|file| file.saved())
    }

    pub(crate) fn set_saved(&self, saved: SaveState) {
        if let Some(file) = &self.file {
            file.set_saved(saved);
        }
    }
}
