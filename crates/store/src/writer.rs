//! The queue of writes. What the disk refuses is kept, and tried again with every later write.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};

use wuzi_disk as disk;

use crate::games::unfiled;
use crate::lock::WriteLock;
use crate::locked;

/// Makes a file's bytes at the moment when they are written.
pub type Contents = Box<dyn Fn() -> io::Result<Vec<u8>> + Send>;

/// A request to write one file.
pub(crate) struct Write {
    pub path: PathBuf,
    pub contents: Contents,
    pub role: Role,
}

/// The kind of a file, which decides who may write it and what a failure holds back.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A file that only the window which owns the folder writes.
    Document,
    /// Such a file that only the user may read.
    PrivateDocument,
    /// A player's document. Any window reads it and puts its own changes in, one at a time.
    PersonalDocument,
    /// A game's entry in My games. While that folder refuses it, it is kept beside the folder.
    FiledGame,
    /// A change to an entry in My games, which is dropped if the entry has been deleted.
    GameUpdate,
    /// The current game. Its file may hold the only copy of the game before, so the write waits until
    /// that game is safe.
    CurrentGame,
    /// A file of a study's unsaved edits. Each window writes its own.
    Draft,
}

/// A job for the [`Queue`].
pub(crate) enum Task {
    Write(Write),
    /// Removes a folder, and drops any writes to it that are still due.
    Remove(PathBuf),
    /// Answers, once all earlier tasks have been tried, whether every game is on the disk.
    Confirm(Sender<bool>),
}

/// A write that is still to be done.
struct Due {
    write: Write,
    /// Whether the player has been told that this file cannot be written.
    is_reported: bool,
}

/// Hands tasks to the writer.
pub(crate) enum Queue {
    /// The writer has a thread of its own.
    Thread(Sender<Task>),
    /// Each task is carried out at once, as a browser's page may be closed without notice.
    Immediate(Mutex<Writer>),
}

impl Queue {
    /// Starts a writer. `report` hears of a file's failure once, until the file is written again.
    pub fn new(report: impl Fn(PathBuf, io::Error) + Send + 'static) -> Self {
        let mut writer = Writer::new(report);
        if cfg!(target_family = "wasm") {
            return Self::Immediate(Mutex::new(writer));
        }
        let (sender, tasks) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(first) = tasks.recv() {
                writer.carry_out([first].into_iter().chain(tasks.try_iter()));
            }
        });
        Self::Thread(sender)
    }

    pub fn send(&self, task: Task) {
        match self {
            Self::Thread(tasks) => tasks.send(task).expect("the storage thread outlives its queue"),
            Self::Immediate(writer) => locked(writer).carry_out([task]),
        }
    }
}

/// Carries out tasks, and keeps those that have to wait.
pub(crate) struct Writer {
    due: Vec<Due>,
    /// The folders that are still to be removed.
    unwanted: Vec<PathBuf>,
    report: Box<dyn Fn(PathBuf, io::Error) + Send>,
}

impl Writer {
    fn new(report: impl Fn(PathBuf, io::Error) + Send + 'static) -> Self {
        Self { due: Vec::new(), unwanted: Vec::new(), report: Box::new(report) }
    }

    fn carry_out(&mut self, tasks: impl IntoIterator<Item = Task>) {
        let mut waiting = Vec::new();
        for task in tasks {
            match task {
                Task::Write(write) => self.add(write),
                Task::Remove(folder) => {
                    self.due.retain(|due| !due.write.path.starts_with(&folder));
                    self.unwanted.push(folder);
                }
                Task::Confirm(done) => waiting.push(done),
            }
        }
        let are_games_safe = self.write_all();
        self.remove_unwanted();
        for done in waiting {
            done.send(are_games_safe).unwrap_or_default();
        }
    }

    /// Adds a write, in place of an earlier one to the same file.
    fn add(&mut self, mut write: Write) {
        let mut is_reported = false;
        if let Some(index) = self.due.iter().position(|due| due.write.path == write.path) {
            let earlier = self.due.remove(index);
            is_reported = earlier.is_reported;
            if write.role == Role::GameUpdate {
                write.role = earlier.write.role;
            }
        }
        self.due.push(Due { write, is_reported });
    }

    /// Tries each write that is due, reports the first new failure, and returns whether every game is
    /// on the disk.
    fn write_all(&mut self) -> bool {
        let mut new_failure = None;
        let mut is_game_at_risk = false;
        // A draft's list of edits is of no use without the files before it.
        let mut broken_drafts = Vec::new();
        for mut due in std::mem::take(&mut self.due) {
            let write = &due.write;
            let draft = (write.role == Role::Draft).then(|| write.path.with_file_name(""));
            let lacks_part = draft.as_ref().is_some_and(|draft| broken_drafts.contains(draft));
            if lacks_part || (write.role == Role::CurrentGame && is_game_at_risk) {
                self.due.push(due);
                continue;
            }
            if write.role == Role::GameUpdate && !disk::exists(&write.path) {
                continue;
            }
            let Err(error) = write.to(&write.path) else {
                if let Some(spare) = write.spare_path() {
                    disk::remove_file(&spare).unwrap_or_default();
                }
                continue;
            };
            broken_drafts.extend(draft);
            is_game_at_risk |= write.spare_path().is_some_and(|spare| write.to(&spare).is_err());
            if !due.is_reported {
                new_failure.get_or_insert((write.path.clone(), error));
                due.is_reported = true;
            }
            self.due.push(due);
        }
        if let Some((path, error)) = new_failure {
            (self.report)(path, error);
        }
        !is_game_at_risk && self.due.iter().all(|due| due.write.role != Role::CurrentGame)
    }

    /// Removes the unwanted folders. An old draft stays while a draft beside it, which may take its
    /// place, is still to be written.
    fn remove_unwanted(&mut self) {
        let drafts = || self.due.iter().filter(|due| due.write.role == Role::Draft);
        let is_free = |folder: &mut PathBuf| {
            !drafts().any(|due| due.write.path.ancestors().nth(2) == folder.parent())
        };
        for folder in self.unwanted.extract_if(.., is_free) {
            // A draft that cannot be removed is only offered again.
            disk::remove_dir_all(folder).unwrap_or_default();
        }
    }
}

impl Write {
    fn to(&self, path: &Path) -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        disk::create_dir_all(folder)?;
        let _lock =
            if self.role == Role::PersonalDocument { WriteLock::wait_for(folder) } else { None };
        let bytes = (self.contents)()?;
        if self.role == Role::PrivateDocument {
            disk::write_privately(path, &bytes)
        } else {
            disk::write_atomically(path, &bytes)
        }
    }

    /// Returns where a game goes that cannot be filed.
    fn spare_path(&self) -> Option<PathBuf> {
        unfiled(&self.path).filter(|_| self.role == Role::FiledGame)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_refused_part_holds_back_its_draft_and_the_removal_of_drafts_and_nothing_else() {
        let home = tempfile::tempdir().unwrap();
        let at = |name: &str| home.path().join(name);
        let write = |name: &str| {
            let contents = Box::new(|| Ok(vec![1]));
            Task::Write(Write { path: at(name), contents, role: Role::Draft })
        };
        for folder in ["drafts/new/part", "drafts/old", "profiles/2"] {
            fs::create_dir_all(at(folder)).unwrap();
        }
        let watched = ["drafts/new/edits", "drafts/other/edits", "drafts/old", "profiles/2"];
        let mut writer = Writer::new(|_, _| ());
        writer.carry_out(["drafts/new/part", watched[0], watched[1]].map(write));
        writer.carry_out([Task::Remove(at(watched[2])), Task::Remove(at(watched[3]))]);
        assert_eq!(watched.map(|name| at(name).exists()), [false, true, true, false]);

        fs::remove_dir(at("drafts/new/part")).unwrap();
        writer.carry_out([]);
        assert_eq!(watched.map(|name| at(name).exists()), [true, true, false, false]);
    }
}
