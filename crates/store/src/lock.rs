//! Locks that decide which running copy of Wuzi owns the data folder.
//!
//! The first copy is the owner. The others are guests, which write only their player's games, drafts
//! and documents until the owner leaves.
//!
//! In a browser nothing can be locked, and the page sees to it that only one tab plays.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// The owner locks this file.
const OWNER: &str = "lock";
/// The guests share a lock on this file.
const GUESTS: &str = "lock-shared";
/// A copy locks this file, in a player's folder, while it changes one of the documents there.
const WRITER: &str = "lock-writing";

/// This copy's hold on the folder, as its owner or as a guest.
pub(crate) struct FolderLock {
    /// The system frees the lock however the process ends. A folder that cannot be locked at all is
    /// used without one.
    lock: Option<File>,
    is_guest: bool,
    home: PathBuf,
}

impl FolderLock {
    /// Becomes the folder's owner or, if it has one, a guest.
    pub fn claim(home: &Path) -> Self {
        let lock = fs::create_dir_all(home).ok().and_then(|()| open(&home.join(OWNER)));
        let is_guest = lock.as_ref().is_some_and(|file| !try_lock(file));
        let shared = || open(&home.join(GUESTS)).filter(|file| file.lock_shared().is_ok());
        Self { lock: if is_guest { shared() } else { lock }, is_guest, home: home.into() }
    }

    pub fn is_guest(&self) -> bool {
        self.is_guest
    }

    /// Makes a guest the owner if the owner has left, and returns whether it did.
    pub fn take_over(&mut self) -> bool {
        if !self.is_guest {
            return false;
        }
        let Some(owner) = open(&self.home.join(OWNER)).filter(try_lock) else { return false };
        if let Some(as_guest) = self.lock.replace(owner) {
            release(&as_guest);
        }
        self.is_guest = false;
        true
    }

    /// Returns whether another copy may be running on the folder now.
    pub fn is_shared(&self) -> bool {
        let has_guests = |file: File| {
            let has_guests = !try_lock(&file);
            release(&file);
            has_guests
        };
        self.is_guest || File::open(self.home.join(GUESTS)).is_ok_and(has_guests)
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        if let Some(lock) = &self.lock {
            release(lock);
        }
    }
}

/// Keeps other copies from changing the documents of a folder, until it is dropped.
pub(crate) struct WriteLock(File);

impl WriteLock {
    /// Waits for any other copy to finish its write. Returns `None` if the folder cannot be locked.
    pub fn wait_for(folder: &Path) -> Option<Self> {
        let file = open(&folder.join(WRITER))?;
        file.lock().ok()?;
        Some(Self(file))
    }
}

impl Drop for WriteLock {
    fn drop(&mut self) {
        release(&self.0);
    }
}

/// Opens a lock file. Another user's file is opened to read, which is enough to lock it.
fn open(path: &Path) -> Option<File> {
    let created = File::options().append(true).read(true).create(true).open(path);
    created.or_else(|_| File::open(path)).ok()
}

/// Takes the lock, and returns `false` if another copy has it.
fn try_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Unlocks a file. Closing is not enough while a child process that is being started shares the file.
fn release(file: &File) {
    file.unlock().unwrap_or_default();
}
