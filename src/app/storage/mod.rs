//! The data folder. Writes are atomic and off the frame's path; what cannot be read is set aside.

mod autosave;
mod document;
mod library;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::{env, fs, io, slice, thread};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use directories::ProjectDirs;

pub use autosave::LastGame;
pub use document::{Document, keep};
pub use library::{Entry, Library};

use super::language::{Words, t};
use super::launch::Launch;
use super::notice::Notices;
use super::time::Waker;
use super::{FrameSystems, phrases};
use crate::record::{self, Format, ReadError, Record};

pub(super) fn plugin(app: &mut App) {
    let asked = app.world().resource::<Launch>().home.clone();
    let home = asked
        .or(env::var_os("WUZI_HOME").filter(|home| !home.is_empty()).map(PathBuf::from))
        .or(ProjectDirs::from("", "", "Wuzi").map(|dirs| dirs.data_dir().into()))
        .unwrap_or(".wuzi".into());
    let storage = Storage::new(home, app.world().resource::<Waker>().clone());
    app.insert_resource(storage)
        .add_plugins((autosave::plugin, library::plugin))
        .add_systems(Update, report_troubles.in_set(FrameSystems::Time));
}

/// Something that went wrong with a stored file.
enum Trouble {
    Unreadable { path: PathBuf, cause: Cause, set_aside: Option<PathBuf> },
    Unwritable { path: PathBuf, error: io::Error },
}

enum Cause {
    Record(ReadError),
    Newer,
    Other(String),
}

type Contents = Box<dyn FnOnce() -> io::Result<Vec<u8>> + Send>;

enum Task {
    Write(PathBuf, Contents),
    /// Runs once everything before it is on the disk.
    Then(Box<dyn FnOnce() + Send>),
}

#[derive(Resource)]
pub struct Storage {
    home: PathBuf,
    tasks: Sender<Task>,
    troubles: (Sender<Trouble>, Mutex<Receiver<Trouble>>),
    /// Files that could be neither read nor set aside. They are never written.
    untouchable: HashSet<PathBuf>,
}

impl Storage {
    fn new(home: PathBuf, waker: Waker) -> Self {
        let (tasks, queue) = mpsc::channel();
        let (report, troubles) = mpsc::channel();
        let troubles = (report.clone(), Mutex::new(troubles));
        thread::spawn(move || work(&queue, &report, &waker));
        Self { home, tasks, troubles, untouchable: HashSet::new() }
    }

    /// Waits until everything asked for so far is on the disk.
    pub fn flush(&self) {
        self.written().recv().unwrap_or_default();
    }

    /// Gets a message once everything asked for so far is on the disk.
    fn written(&self) -> Receiver<()> {
        let (done, wait) = mpsc::channel();
        self.send(Task::Then(Box::new(move || done.send(()).unwrap_or_default())));
        wait
    }

    fn write(&self, path: PathBuf, contents: Contents) {
        if !self.untouchable.contains(&path) {
            self.send(Task::Write(path, contents));
        }
    }

    fn write_record(&self, path: PathBuf, record: Arc<Record>) {
        let contents =
            move || record::write(slice::from_ref(&record), Format::Wuzi).map_err(io::Error::other);
        self.write(path, Box::new(move || Ok(contents()?.bytes)));
    }

    fn send(&self, task: Task) {
        self.tasks.send(task).expect("the storage thread outlives its queue");
    }

    /// Reads a file, if it is there. One that cannot be read is renamed, and the player is told.
    fn load<T>(&mut self, name: &str, read: impl FnOnce(&Path) -> Result<T, Cause>) -> Option<T> {
        let path = self.home.join(name);
        let cause = match path.exists().then(|| read(&path))? {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        let names = (1..).map(|n| self.home.join(format!("unread-{n}-{name}")));
        let free = names.into_iter().find(|aside| !aside.exists());
        let set_aside = free.filter(|aside| fs::rename(&path, aside).is_ok());
        if set_aside.is_none() {
            self.untouchable.insert(path.clone());
        }
        let _ = self.troubles.0.send(Trouble::Unreadable { path, cause, set_aside });
        None
    }
}

fn work(queue: &Receiver<Task>, report: &Sender<Trouble>, waker: &Waker) {
    // One message is enough for as long as the disk stays full.
    let mut is_failing = false;
    while let Ok(first) = queue.recv() {
        let mut batch = [first].into_iter().chain(queue.try_iter()).collect::<Vec<_>>().into_iter();
        while let Some(task) = batch.next() {
            let (path, contents) = match task {
                Task::Write(path, contents) => (path, contents),
                Task::Then(then) => {
                    then();
                    continue;
                }
            };
            if matches!(batch.as_slice(), [Task::Write(next, _), ..] if *next == path) {
                continue;
            }
            let error = contents().and_then(|bytes| write_atomically(&path, &bytes)).err();
            let was_failing = std::mem::replace(&mut is_failing, error.is_some());
            if let Some(error) = error.filter(|_| !was_failing) {
                let _ = report.send(Trouble::Unwritable { path, error });
                waker.now();
            }
        }
    }
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    io::Write::write_all(&mut file, bytes)?;
    file.commit()
}

fn report_troubles(storage: Res<Storage>, words: Res<Words>, mut notices: ResMut<Notices>) {
    let Ok(troubles) = storage.troubles.1.lock() else { return };
    let shown = |path: &Path| path.display().to_string();
    for trouble in troubles.try_iter() {
        notices.alert(match trouble {
            Trouble::Unwritable { path, error } => {
                t!(
                    words,
                    "store-unwritable",
                    file = shown(&path),
                    cause = phrases::io_error(&words, &error)
                )
            }
            Trouble::Unreadable { path, cause, set_aside } => {
                let (file, cause) = match cause {
                    Cause::Record(error) => (shown(&path), phrases::read_error(&words, &error)),
                    Cause::Newer => (shown(&path), t!(words, "read-newer")),
                    Cause::Other(cause) => (shown(&path), cause),
                };
                match set_aside.as_deref().map(phrases::file_name) {
                    Some(aside) => {
                        t!(words, "store-set-aside", file = file, cause = cause, aside = aside)
                    }
                    None => t!(words, "store-left-alone", file = file, cause = cause),
                }
            }
        });
    }
}
