//! The data folder. Writes are atomic and off the frame's path; what cannot be read is set aside.

mod autosave;
mod document;
mod library;
mod tenancy;
mod writer;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::{env, fs, io, slice, thread};

use bevy::prelude::*;
use directories::ProjectDirs;

pub use autosave::LastGame;
pub use document::{Document, keep};
pub use library::{Entry, Library};

use self::tenancy::Tenancy;
use self::writer::{Contents, Role, Task, Write};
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
    Unreadable {
        path: PathBuf,
        cause: Cause,
        set_aside: Option<PathBuf>,
    },
    Unwritable {
        path: PathBuf,
        error: io::Error,
    },
    /// Another copy of Wuzi has the folder.
    Occupied,
}

enum Cause {
    Record(ReadError),
    Newer,
    AtLine(usize, String),
    Other(String),
}

#[derive(Resource)]
pub struct Storage {
    home: PathBuf,
    tenancy: Tenancy,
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
        let tenancy = Tenancy::claim(&home);
        if tenancy.is_guest() {
            let _ = report.send(Trouble::Occupied);
        }
        thread::spawn(move || {
            writer::work(&queue, |path, error| {
                let _ = report.send(Trouble::Unwritable { path, error });
                waker.now();
            })
        });
        Self { home, tenancy, tasks, troubles, untouchable: HashSet::new() }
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

    fn write(&self, path: PathBuf, role: Role, contents: Contents) {
        let is_allowed = role == Role::Filing || !self.tenancy.is_guest();
        if is_allowed && !self.untouchable.contains(&path) {
            self.send(Task::Write(Write { path, contents, role }));
        }
    }

    fn write_record(&self, path: PathBuf, role: Role, record: Arc<Record>) {
        let contents =
            move || record::write(slice::from_ref(&record), Format::Wuzi).map_err(io::Error::other);
        self.write(path, role, Box::new(move || Ok(contents()?.bytes)));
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
        let set_aside =
            free.filter(|aside| !self.tenancy.is_guest() && fs::rename(&path, aside).is_ok());
        if set_aside.is_none() {
            self.untouchable.insert(path.clone());
        }
        let _ = self.troubles.0.send(Trouble::Unreadable { path, cause, set_aside });
        None
    }
}

fn report_troubles(storage: Res<Storage>, words: Res<Words>, mut notices: ResMut<Notices>) {
    let Ok(troubles) = storage.troubles.1.lock() else { return };
    let shown = |path: &Path| path.display().to_string();
    for trouble in troubles.try_iter() {
        notices.alert(match trouble {
            Trouble::Occupied => t!(words, "store-occupied"),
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
                    Cause::AtLine(line, cause) => {
                        (shown(&path), t!(words, "at-line", line = line, cause = cause))
                    }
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
