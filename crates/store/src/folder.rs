//! The folder itself: reading from it, writing to it, and what goes wrong.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wuzi_disk as disk;
use wuzi_record::ReadError;

use super::Profile;
use super::document::Slip;
use super::lock::FolderLock;
use super::writer::{Contents, Queue, Role, Task, Write};

/// A new player's files must leave this many bytes free, for the list of players and the next games.
const SPARE_ROOM: usize = 32 << 10;

/// Something that went wrong with a stored file.
pub enum Trouble {
    Unreadable {
        path: PathBuf,
        cause: Cause,
        set_aside: Option<PathBuf>,
    },
    /// The rest of the file has been read.
    Slips(PathBuf, Vec<Slip>),
    Unwritable(PathBuf, io::Error),
    /// Another copy of Wuzi has the folder.
    Occupied,
}

pub enum Cause {
    Record(ReadError),
    Newer,
    /// It holds nothing that a file of its name does.
    Foreign,
    Other(String),
}

/// Clones share the folder. Dropping the last one waits for the writes, and then unlocks it.
#[derive(Clone)]
pub struct Folder(Arc<Shared>, Profile);

struct Shared {
    home: PathBuf,
    tasks: Queue,
    lock: Mutex<FolderLock>,
    reports: Reports,
    /// Files that could be neither read nor set aside.
    never_written: Mutex<HashSet<PathBuf>>,
}

/// The troubles that the player has yet to hear of. It does not keep the folder open.
#[derive(Clone)]
pub(super) struct Reports {
    troubles: Arc<Mutex<Vec<Trouble>>>,
    on_trouble: Arc<dyn Fn() + Send + Sync>,
}

impl Folder {
    /// `on_trouble` may be called from another thread, as when a write has failed.
    pub fn open(home: PathBuf, on_trouble: impl Fn() + Send + Sync + 'static) -> Self {
        let lock = FolderLock::claim(&home);
        let troubles =
            Arc::new(Mutex::new(Vec::from_iter(lock.is_guest().then_some(Trouble::Occupied))));
        let reports = Reports { troubles, on_trouble: Arc::new(on_trouble) };
        let of_writer = reports.clone();
        let tasks = Queue::new(move |path, error| of_writer.add(Trouble::Unwritable(path, error)));
        Self(
            Arc::new(Shared {
                home,
                tasks,
                lock: lock.into(),
                reports,
                never_written: Mutex::default(),
            }),
            Profile::FIRST,
        )
    }

    /// The same folder, as this player uses it.
    pub fn of(&self, profile: Profile) -> Self {
        Self(self.0.clone(), profile)
    }

    pub(super) fn reports(&self) -> Reports {
        self.0.reports.clone()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.home.join(name)
    }

    /// The path of a file that each player has one of.
    pub fn own_path(&self, name: &str) -> PathBuf {
        self.1.folder(&self.0.home).join(name)
    }

    /// Whether another copy has the folder, so that this one writes only its player's own files.
    pub fn is_guest(&self) -> bool {
        locked(&self.0.lock).is_guest()
    }

    /// Whether a game in My games may be in play in another window, and so must not be written over.
    pub fn is_shared(&self) -> bool {
        locked(&self.0.lock).is_shared()
    }

    /// Takes the folder if its owner has left, and says whether that has just happened.
    pub fn take_over(&self) -> bool {
        let is_taken_over = locked(&self.0.lock).take_over();
        if is_taken_over {
            locked(&self.0.never_written).clear();
        }
        is_taken_over
    }

    pub fn take_troubles(&self) -> Vec<Trouble> {
        std::mem::take(&mut locked(&self.0.reports.troubles))
    }

    /// Waits until everything asked for so far has been tried. False if some moves are in no file.
    pub fn flush(&self) -> bool {
        self.written().recv().unwrap_or_default()
    }

    /// Gets a message once everything asked for so far is on the disk.
    pub fn written(&self) -> Receiver<bool> {
        self.0.written()
    }

    pub(super) fn write(&self, path: PathBuf, role: Role, contents: Contents) {
        let is_allowed = !matches!(role, Role::Document | Role::PrivateDocument | Role::Current)
            || !self.is_guest();
        if is_allowed && !locked(&self.0.never_written).contains(&path) {
            self.0.tasks.send(Task::Write(Write { path, contents, role }));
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
        let spare = folder.join("spare-room");
        let written = write(&spare, &vec![b' '; SPARE_ROOM])
            .and_then(|()| {
                files.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))
            })
            .and_then(|()| disk::remove_file(&spare));
        if written.is_err() {
            disk::remove_dir_all(&folder).unwrap_or_default();
        }
        written
    }

    pub fn remove(&self, folder: PathBuf) {
        self.0.tasks.send(Task::Remove(folder));
    }

    /// Reads a file, if it is there. One that cannot be read is renamed, and the player is told.
    pub(super) fn load<T>(
        &self,
        path: PathBuf,
        read: impl FnOnce(&Path) -> Result<T, Cause>,
    ) -> Option<T> {
        let cause = match disk::exists(&path).then(|| read(&path))? {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        let set_aside = (!self.is_guest()).then(|| move_aside(&path).ok()).flatten();
        if set_aside.is_none() {
            locked(&self.0.never_written).insert(path.clone());
        }
        self.0.reports.add(Trouble::Unreadable { path, cause, set_aside });
        None
    }
}

impl Reports {
    pub(super) fn add(&self, trouble: Trouble) {
        locked(&self.troubles).push(trouble);
        (self.on_trouble)();
    }

    /// Renames a file that cannot be read, and tells the player.
    pub(super) fn set_aside(&self, path: &Path, cause: Cause) -> io::Result<()> {
        let set_aside = Some(move_aside(path)?);
        self.add(Trouble::Unreadable { path: path.into(), cause, set_aside });
        Ok(())
    }
}

impl Shared {
    fn written(&self) -> Receiver<bool> {
        let (done, wait) = mpsc::channel();
        self.tasks.send(Task::Confirm(done));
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

pub fn is_set_aside(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"unread-"))
}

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
        let newcomer = folder.of(Profiles::default().unused(&folder).unwrap());
        let files = ["games/a", "games/a/b"].map(|name| (PathBuf::from(name), vec![1]));
        assert!(newcomer.fill(&files).is_err());
        assert!(!newcomer.own_path("").exists());
        newcomer.fill(&files[..1]).unwrap();
        assert_eq!(disk::list(&newcomer.own_path("")), [newcomer.games()]);
    }
}
