//! The queue of writes. What the disk refuses is kept, and tried again with every later write.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use wuzi_disk as disk;

use super::games::unfiled;
use super::lock::WriteLock;

pub type Contents = Box<dyn Fn() -> io::Result<Vec<u8>> + Send>;

pub(super) struct Write {
    pub path: PathBuf,
    pub contents: Contents,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A file that only the window which owns the folder writes.
    Document,
    /// A document that only its owner may read.
    PrivateDocument,
    /// A player's document. Any window reads it and puts its own changes in, one at a time.
    Personal,
    /// A game's entry in My games. While that folder refuses it, it is kept beside the folder.
    Filing,
    /// A change to an entry in My games, which is dropped if the entry has been deleted.
    Update,
    /// The file may hold the only copy of the game before, so it waits until that is safe.
    Current,
    /// A file of a study's unsaved edits. Each window writes its own.
    Draft,
}

pub(super) enum Task {
    Write(Write),
    /// A folder, with any writes to it that are still due.
    Remove(PathBuf),
    /// Gets a message once everything before it has been tried: whether every game is on the disk.
    Confirm(Sender<bool>),
}

/// A write that is still to be done.
struct Due {
    write: Write,
    /// The player has been told that this file cannot be written.
    is_reported: bool,
}

/// Carries tasks out on a thread of its own.
#[cfg(not(target_family = "wasm"))]
pub(super) struct Queue(Sender<Task>);

#[cfg(not(target_family = "wasm"))]
impl Queue {
    /// `report` hears of a file once, until it is written again.
    pub fn new(report: impl Fn(PathBuf, io::Error) + Send + 'static) -> Self {
        let (mut writer, (tasks, queue)) = (Writer::new(report), std::sync::mpsc::channel());
        std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                writer.carry_out([first].into_iter().chain(queue.try_iter()));
            }
        });
        Self(tasks)
    }

    pub fn send(&self, task: Task) {
        self.0.send(task).expect("the storage thread outlives its queue");
    }
}

/// Carries each task out at once, as a page may be closed without notice.
#[cfg(target_family = "wasm")]
pub(super) struct Queue(std::sync::Mutex<Writer>);

#[cfg(target_family = "wasm")]
impl Queue {
    pub fn new(report: impl Fn(PathBuf, io::Error) + Send + 'static) -> Self {
        Self(Writer::new(report).into())
    }

    pub fn send(&self, task: Task) {
        super::locked(&self.0).carry_out([task]);
    }
}

struct Writer {
    due: Vec<Due>,
    unwanted: Vec<PathBuf>,
    report: Box<dyn Fn(PathBuf, io::Error) + Send>,
}

impl Writer {
    fn new(report: impl Fn(PathBuf, io::Error) + Send + 'static) -> Self {
        Self { due: Vec::new(), unwanted: Vec::new(), report: Box::new(report) }
    }

    fn carry_out(&mut self, tasks: impl IntoIterator<Item = Task>) {
        let (Self { due, unwanted, report }, mut waiting) = (self, Vec::new());
        for task in tasks {
            match task {
                Task::Write(mut write) => {
                    let older = due.iter().position(|older| older.write.path == write.path);
                    let older = older.map(|n| due.remove(n));
                    if let Some(older) = older.as_ref().filter(|_| write.role == Role::Update) {
                        write.role = older.write.role;
                    }
                    due.push(Due { write, is_reported: older.is_some_and(|due| due.is_reported) });
                }
                Task::Remove(folder) => {
                    due.retain(|due| !due.write.path.starts_with(&folder));
                    unwanted.push(folder);
                }
                Task::Confirm(done) => waiting.push(done),
            }
        }
        let (unreported, is_game_at_risk) = write_all(due);
        if let Some((path, error)) = unreported {
            report(path, error);
        }
        // What takes a folder's place is written first. One that stays is only offered again.
        let is_free = |folder: &mut PathBuf| {
            let is_beside = |path: &Path| path.ancestors().nth(2) == folder.parent();
            !due.iter().any(|due| due.write.role == Role::Draft && is_beside(&due.write.path))
        };
        for folder in unwanted.extract_if(.., is_free) {
            disk::remove_dir_all(folder).unwrap_or_default();
        }
        waiting.iter().for_each(|done| done.send(!is_game_at_risk).unwrap_or_default());
    }
}

/// Leaves in `due` what was not written, and returns the first failure not yet reported, and
/// whether some moves are in no file.
fn write_all(due: &mut Vec<Due>) -> (Option<(PathBuf, io::Error)>, bool) {
    let (mut unreported, mut is_game_at_risk) = (None, false);
    // A draft's list of edits is of no use without the files before it.
    let mut broken_drafts = Vec::new();
    due.retain_mut(|Due { write, is_reported }| {
        let draft = (write.role == Role::Draft).then(|| write.path.with_file_name(""));
        let lacks_part = draft.as_ref().is_some_and(|it| broken_drafts.contains(it));
        if lacks_part || write.role == Role::Current && is_game_at_risk {
            return true;
        } else if write.role == Role::Update && !disk::exists(&write.path) {
            return false;
        }
        let spare = write.spare_path();
        let Err(error) = write.to(&write.path) else {
            spare.iter().for_each(|path| disk::remove_file(path).unwrap_or_default());
            return false;
        };
        broken_drafts.extend(draft);
        is_game_at_risk |= spare.is_some_and(|path| write.to(&path).is_err());
        if !std::mem::replace(is_reported, true) {
            unreported.get_or_insert((write.path.clone(), error));
        }
        true
    });
    (unreported, is_game_at_risk || due.iter().any(|due| due.write.role == Role::Current))
}

impl Write {
    fn to(&self, path: &Path) -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        disk::create_dir_all(folder)?;
        let _lock = if self.role == Role::Personal { WriteLock::wait_for(folder) } else { None };
        let bytes = (self.contents)()?;
        if self.role == Role::PrivateDocument {
            disk::write_privately(path, &bytes)
        } else {
            disk::write_atomically(path, &bytes)
        }
    }

    /// Where a game goes that cannot be filed.
    fn spare_path(&self) -> Option<PathBuf> {
        unfiled(&self.path).filter(|_| self.role == Role::Filing)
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
