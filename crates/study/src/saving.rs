//! Tracks which of a replay's edits have been saved, and where.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use wuzi_record::{Format, Loss};
use wuzi_store::{Stamp, locked};

use crate::FileSnapshot;

/// Returns a number that no open file and no edit has had.
pub(crate) fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The id that stands for the games before any edit.
pub(crate) const NO_EDIT: u64 = 0;
/// The id that is used when it is not known which edits the file has. All count as unsaved.
pub(crate) const UNKNOWN_EDIT: u64 = u64::MAX;

/// The file behind a replay. Every copy of the replay shares it, so that a save which ends later is
/// known to them all.
#[derive(Debug)]
pub(crate) struct SharedFile {
    pub id: u64,
    /// There is no snapshot for games that came from no file.
    pub snapshot: Option<FileSnapshot>,
    saved: Mutex<SaveState>,
}

/// What is known to be on the disk.
#[derive(Clone, Debug, Default)]
pub(crate) struct SaveState {
    /// The id of the last edit that the file has.
    pub edit: u64,
    /// The id of the last edit that a browser was given to download, which it may not have done.
    pub downloaded: Option<u64>,
    pub path: Option<PathBuf>,
    /// The file's stamp when Wuzi last read or wrote it.
    pub stamp: Option<Stamp>,
}

impl SharedFile {
    pub fn new(snapshot: Option<FileSnapshot>) -> Arc<Self> {
        let path = snapshot.as_ref().map(|snapshot| snapshot.source.path.clone());
        let stamp = snapshot.as_ref().and_then(|snapshot| snapshot.stamp);
        let saved = SaveState { edit: NO_EDIT, downloaded: None, path, stamp };
        Arc::new(Self { id: fresh_id(), snapshot, saved: saved.into() })
    }

    pub fn saved(&self) -> SaveState {
        locked(&self.saved).clone()
    }

    pub fn set_saved(&self, saved: SaveState) {
        *locked(&self.saved) = saved;
    }
}

/// Returns whether a file of this name holds variations and comments, so that Save may go to it.
pub fn can_hold_study(path: &Path) -> bool {
    matches!(Format::from_path(path), Some(Format::Sgf | Format::Wuzi | Format::Lib))
}

/// A save that has begun. Once the games are written, it marks the edits that they had as saved.
#[derive(Clone, Debug)]
pub struct PendingSave {
    pub(crate) file: Arc<SharedFile>,
    /// The id of the last edit that is being saved.
    pub(crate) edit: u64,
    /// With any of these losses, some edit is not in the file.
    pub(crate) fatal_losses: Vec<Loss>,
}

impl PendingSave {
    /// Returns whether the file is the replay's own, and nothing else has written to it. Whatever the
    /// save removes from such a file has been deleted on purpose.
    pub fn owns(&self, path: &Path) -> bool {
        let SaveState { path: own, stamp, .. } = self.file.saved();
        own.is_some_and(|own| wuzi_disk::is_same_file(&own, path)) && stamp == Stamp::of(path)
    }

    /// Marks the edits as saved, unless the format has left some out.
    pub fn mark_saved(&self, path: &Path, losses: &[Loss]) {
        self.mark(SaveState { edit: self.edit, ..self.file.saved() }, path, losses);
    }

    /// Marks the edits as downloaded. They stay unsaved, as the download may have been cancelled.
    pub fn mark_downloaded(&self, path: &Path, losses: &[Loss]) {
        self.mark(SaveState { downloaded: Some(self.edit), ..self.file.saved() }, path, losses);
    }

    fn mark(&self, mut saved: SaveState, path: &Path, losses: &[Loss]) {
        if self.fatal_losses.iter().any(|loss| losses.contains(loss)) {
            return;
        }
        if can_hold_study(path) && !losses.contains(&Loss::Games) {
            saved.path = Some(path.into());
            saved.stamp = Stamp::of(path);
        }
        self.file.set_saved(saved);
    }
}
