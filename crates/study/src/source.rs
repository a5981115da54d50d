//! The file that a replay's games came from, and whether their edits have been saved.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use wuzi_record::{Format, Loss};
use wuzi_store::{Stamp, locked};

use super::AsRead;

/// A number that no source and no edit has had.
pub(super) fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// In place of an edit's id: no state of the edits is known to be the one that the file has.
pub(super) const NO_KNOWN_EDIT: u64 = u64::MAX;

/// Every copy of a replay shares it, so that a save which ends later is known to them all.
#[derive(Debug)]
pub struct Source {
    pub id: u64,
    /// None for games that came from no file.
    pub read: Option<AsRead>,
    saved: Mutex<Saved>,
}

/// What is on the disk.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// The id of the last edit that it has, or 0 for none.
    pub edit: u64,
    /// The id of the last edit that a browser was given to download, which it may not have done.
    pub downloaded: Option<u64>,
    pub path: Option<PathBuf>,
    /// The file's, when Wuzi last read or wrote it.
    pub stamp: Option<Stamp>,
}

impl Source {
    pub fn new(read: Option<AsRead>) -> Arc<Self> {
        let path = read.as_ref().map(|read| read.origin.path.clone());
        let stamp = read.as_ref().and_then(|read| read.stamp);
        let saved = Saved { path, stamp, ..Saved::default() };
        Arc::new(Self { id: fresh_id(), read, saved: saved.into() })
    }

    pub fn saved(&self) -> Saved {
        locked(&self.saved).clone()
    }

    pub(super) fn set_saved(&self, saved: Saved) {
        *locked(&self.saved) = saved;
    }
}

/// Whether a file of this name holds variations and comments, so that Save may go to it.
pub fn holds_a_study(path: &Path) -> bool {
    matches!(Format::from_path(path), Some(Format::Sgf | Format::Wuzi | Format::Lib))
}

/// Goes with the games that are being saved, and comes back once they are written.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub(super) source: Arc<Source>,
    pub(super) edit: u64,
    /// With any of these losses, some edit is not in the file.
    pub(super) needed: Vec<Loss>,
}

impl Receipt {
    /// Whether the file is the replay's own, and nothing else has written to it. What the new file
    /// lacks of it has then been deleted on purpose.
    pub fn owns(&self, path: &Path) -> bool {
        let Saved { path: own, stamp, .. } = self.source.saved();
        own.is_some_and(|own| wuzi_disk::is_same_file(&own, path)) && stamp == Stamp::of(path)
    }

    /// The edits count as saved, unless the format has left some out.
    pub fn mark_saved(&self, path: &Path, losses: &[Loss]) {
        self.mark(Saved { edit: self.edit, ..self.source.saved() }, path, losses);
    }

    /// The edits have gone into a download. They stay unsaved, as it may have been cancelled.
    pub fn mark_downloaded(&self, path: &Path, losses: &[Loss]) {
        self.mark(Saved { downloaded: Some(self.edit), ..self.source.saved() }, path, losses);
    }

    fn mark(&self, mut saved: Saved, path: &Path, losses: &[Loss]) {
        if self.needed.iter().any(|loss| losses.contains(loss)) {
            return;
        }
        if holds_a_study(path) && !losses.contains(&Loss::Games) {
            saved.path = Some(path.into());
            saved.stamp = Stamp::of(path);
        }
        self.source.set_saved(saved);
    }
}
