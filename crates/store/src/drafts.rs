//! A folder in `drafts/` for each study that has unsaved edits.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use jiff::Timestamp;
use wuzi_disk as disk;

use crate::writer::Role;
use crate::{Folder, LoadError, is_set_aside};

pub(crate) const DRAFTS: &str = "drafts";
const JOURNAL: &str = "edits.json";

/// The folder of one study's unsaved edits: a journal, and the files that it refers to.
#[derive(Clone)]
pub struct Draft {
    folder: Folder,
    path: PathBuf,
}

impl Folder {
    /// Names a new draft. Nothing is on the disk until the draft is written to.
    pub fn new_draft(&self) -> Draft {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let now = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
        let name = format!("{now}-{}", COUNT.fetch_add(1, Ordering::Relaxed));
        Draft { folder: self.clone(), path: self.own_path(DRAFTS).join(name) }
    }

    /// Lists the drafts that earlier runs have left, with the latest last. While another window is open
    /// there are none, as any may be that window's.
    pub fn left_drafts(&self) -> Vec<Draft> {
        if self.is_shared() {
            return Vec::new();
        }
        let all = disk::list(&self.own_path(DRAFTS)).into_iter();
        let is_left = |path: &PathBuf| disk::is_file(&path.join(JOURNAL)) && !is_set_aside(path);
        let mut paths: Vec<PathBuf> = all.filter(is_left).collect();
        paths.sort_unstable();
        paths.into_iter().map(|path| Draft { folder: self.clone(), path }).collect()
    }
}

impl Draft {
    /// Returns the path of the list of edits.
    pub fn journal(&self) -> PathBuf {
        self.path.join(JOURNAL)
    }

    /// Returns the path of one of the draft's files. Any folders in the name are ignored.
    pub fn part(&self, name: &str) -> PathBuf {
        self.path.join(Path::new(name).file_name().unwrap_or_default())
    }

    pub fn write_journal(&self, contents: impl Fn() -> io::Result<Vec<u8>> + Send + 'static) {
        self.write_part(JOURNAL, contents);
    }

    pub fn write_part(
        &self,
        name: &str,
        contents: impl Fn() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        self.folder.write(self.part(name), Role::Draft, Box::new(contents));
    }

    /// Removes the draft, once everything that was queued before has been written.
    pub fn remove(self) {
        self.folder.remove(self.path);
    }

    /// Renames a draft that cannot be read, and tells the player.
    pub fn set_aside(self, cause: LoadError) {
        self.folder.load(self.path.clone(), |_| Err::<(), _>(cause));
    }
}
