//! The open data folder: reading its files, and queueing writes to them.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wuzi_disk as disk;

use crate::drafts::DRAFTS;
use crate::error::Reporter;
use crate::lock::FolderLock;
use crate::writer::{Contents, Queue, Role, Task, Write};
use crate::{CURRENT, LoadError, Profile, StoreError};

/// A new player's files must leave this many bytes free, for the list of players and the next games.
const SPARE_ROOM: usize = 32 << 10;

/// The data folder, as one player uses it.
///
/// Clones share the folder. Dropping the last one waits for the writes, and then unlocks it.
#[derive(Clone)]
pub struct Folder {
    shared: Arc<Shared>,
    profile: Profile,
}

struct Shared {
    home: PathBuf,
    queue: Queue,
    lock: Mutex<FolderLock>,
    reporter: Reporter,
    /// The files that could be neither read nor set aside, and so must not be written over.
    protected: Mutex<HashSet<PathBuf>>,
}

impl Folder {
    /// Opens the folder for the first profile. `on_error` is called when there is a new error to
    /// take, and may be called from another thread.
    pub fn open(home: PathBuf, on_error: impl Fn() + Send + Sync + 'static) -> Self {
        let lock = FolderLock::claim(&home);
        let errors = if lock.is_guest() { vec![StoreError::Occupied] } else { Vec::new() };
        let reporter = Reporter::new(errors, on_error);
        let queue = Queue::new({
            let reporter = reporter.clone();
            move |path, error| reporter.report(StoreError::Unwritable(path, error))
        });
        let shared =
            Shared { home, queue, lock: lock.into(), reporter, protected: Mutex::default() };
        Self { shared: Arc::new(shared), profile: Profile::FIRST }
    }

    /// Returns the same folder as another player uses it.
    pub fn for_profile(&self, profile: Profile) -> Self {
        Self { shared: self.shared.clone(), profile }
    }

    pub(crate) fn reporter(&self) -> Reporter {
        self.shared.reporter.clone()
    }

    /// Returns the path of a file that all players share.
    pub fn path(&self, name: &str) -> PathBuf {
        self.shared.home.join(name)
    }

    /// Returns the path of a file that each player has one of.
    pub fn own_path(&self, name: &str) -> PathBuf {
        self.profile.folder(&self.shared.home).join(name)
    }

    /// Returns whether another copy owns the folder, so that this one writes only its player's files.
    pub fn is_guest(&self) -> bool {
        locked(&self.shared.lock).is_guest()
    }

    /// Returns whether another window is open. A game in My games may then be in play there, and
    /// must not be written over.
    pub fn is_shared(&self) -> bool {
        locked(&self.shared.lock).is_shared()
    }

    /// Takes the folder if its owner has left, and returns whether that has just happened.
    pub fn take_over(&self) -> bool {
        let is_taken_over = locked(&self.shared.lock).take_over();
        if is_taken_over {
            locked(&self.shared.protected).clear();
        }
        is_taken_over
    }

    /// Takes the errors that the player has yet to hear of.
    pub fn take_errors(&self) -> Vec<StoreError> {
        self.shared.reporter.take()
    }

    /// Waits until everything asked for so far has been tried, and returns whether every game is
    /// on the disk.
    pub fn flush(&self) -> bool {
        self.written().recv().unwrap_or_default()
    }

    /// Returns a channel that gets the answer of [`Folder::flush`], without waiting for it.
    pub fn written(&self) -> Receiver<bool> {
        self.shared.written()
    }

    /// Queues a write, unless this window may not write the file.
    pub(crate) fn write(&self, path: PathBuf, role: Role, contents: Contents) {
        let is_owners = matches!(role, Role::Document | Role::PrivateDocument | Role::CurrentGame);
        let is_allowed = !is_owners || !self.is_guest();
        if is_allowed && !locked(&self.shared.protected).contains(&path) {
            self.shared.queue.send(Task::Write(Write { path, contents, role }));
        }
    }

    /// Writes all the files of a new player before it returns or, if one is refused, none of them.
    pub fn fill(&self, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
        let folder = self.own_path("");
        if disk::exists(&folder) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let write = |path: &Path, bytes: &[u8]| {
            disk::create_dir_all(path.parent().unwrap_or(path))?;
            disk::write_if_room(path, bytes)
        };
        let write_all = || {
            let spare = folder.join("spare-room");
            write(&spare, &vec![b' '; SPARE_ROOM])?;
            for (name, bytes) in files {
                write(&folder.join(name), bytes)?;
            }
            disk::remove_file(&spare)
        };
        let written = write_all();
        if written.is_err() {
            disk::remove_dir_all(&folder).unwrap_or_default();
        }
        written
    }

    /// Queues the removal of a folder and all that it holds.
    pub fn remove(&self, folder: PathBuf) {
        self.shared.queue.send(Task::Remove(folder));
    }

    /// Erases the player's games, drafts and these documents of theirs.
    pub fn erase_player(&self, documents: &[&str]) {
        if self.profile != Profile::FIRST {
            self.remove(self.own_path(""));
            return;
        }
        // The first player's folder is the data folder itself, which holds everybody's files.
        self.remove(self.games());
        self.remove(self.own_path(DRAFTS));
        self.flush();
        for name in documents.iter().chain([&CURRENT]) {
            disk::remove_file(self.own_path(name)).unwrap_or_default();
        }
    }

    /// Reads a file, if it is there. One that cannot be read is renamed, and the player is told.
    pub(crate) fn load<T>(
        &self,
        path: PathBuf,
        read: impl FnOnce(&Path) -> Result<T, LoadError>,
    ) -> Option<T> {
        if !disk::exists(&path) {
            return None;
        }
        let cause = match read(&path) {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        let set_aside = if self.is_guest() { None } else { move_aside(&path).ok() };
        if set_aside.is_none() {
            locked(&self.shared.protected).insert(path.clone());
        }
        self.shared.reporter.report(StoreError::Unreadable { path, cause, set_aside });
        None
    }
}

impl Shared {
    fn written(&self) -> Receiver<bool> {
        let (done, wait) = mpsc::channel();
        self.queue.send(Task::Confirm(done));
        wait
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.written().recv().unwrap_or_default();
    }
}

/// Gives a file the first free name of the form `unread-N-…`.
pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let name = path.file_name().unwrap_or_default().display();
    let mut names = (1..).map(|n| path.with_file_name(format!("unread-{n}-{name}")));
    let free = names.find(|aside| !disk::exists(aside)).expect("the names never end");
    disk::rename(path, &free).map(|()| free)
}

/// Returns whether a file has a name that [`move_aside`] gives.
pub fn is_set_aside(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"unread-"))
}

/// Locks a mutex, even if a thread has panicked while holding it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Profiles;

    #[test]
    fn a_refused_file_takes_the_files_before_it_away() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::open(home.path().into(), || ());
        let newcomer = folder.for_profile(Profiles::default().unused(&folder).unwrap());
        let files = ["games/a", "games/a/b"].map(|name| (PathBuf::from(name), vec![1]));
        assert!(newcomer.fill(&files).is_err());
        assert!(!newcomer.own_path("").exists());
        newcomer.fill(&files[..1]).unwrap();
        assert_eq!(disk::list(&newcomer.own_path("")), [newcomer.games()]);
    }

    #[test]
    fn erasing_the_first_player_leaves_the_others() {
        let home = tempfile::tempdir().unwrap();
        let own = ["games/a.wuzi", "drafts/a/edits.json", "progress.toml", CURRENT];
        let others = ["profiles.toml", "profiles/2/progress.toml", "profiles/2/games/a.wuzi"];
        for name in own.iter().chain(&others) {
            let path = home.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "").unwrap();
        }
        Folder::open(home.path().into(), || ()).erase_player(&["progress.toml"]);
        assert_eq!(own.map(|name| home.path().join(name).exists()), [false; 4]);
        assert_eq!(others.map(|name| home.path().join(name).exists()), [true; 3]);
    }
}
