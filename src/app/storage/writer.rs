//! The thread that writes. What the disk refuses is kept, and tried again with every later write.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use atomic_write_file::AtomicWriteFile;

pub(super) type Contents = Box<dyn Fn() -> io::Result<Vec<u8>> + Send>;

pub(super) struct Write {
    pub path: PathBuf,
    pub contents: Contents,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Document,
    /// A game's entry in My games.
    Filing,
    /// The file may hold the only copy of the game before, so it waits until that is filed.
    Current,
}

pub(super) enum Task {
    Write(Write),
    /// Runs once everything before it has been tried.
    Then(Box<dyn FnOnce() + Send>),
}

/// Runs until the queue closes. `report` hears of the first failure in a run of them.
pub(super) fn work(queue: &Receiver<Task>, report: impl Fn(PathBuf, io::Error)) {
    let mut due: Vec<Write> = Vec::new();
    while let Ok(first) = queue.recv() {
        let (was_failing, mut waiting) = (!due.is_empty(), Vec::new());
        for task in [first].into_iter().chain(queue.try_iter()) {
            match task {
                Task::Write(write) => {
                    due.retain(|older| older.path != write.path);
                    due.push(write);
                }
                Task::Then(then) => waiting.push(then),
            }
        }
        if let Some((path, error)) = write_all(&mut due).filter(|_| !was_failing) {
            report(path, error);
        }
        waiting.into_iter().for_each(|then| then());
    }
}

/// Leaves in `due` what was not written, and returns the first failure.
fn write_all(due: &mut Vec<Write>) -> Option<(PathBuf, io::Error)> {
    let (mut failure, mut has_unfiled) = (None, false);
    due.retain(|write| {
        if write.role == Role::Current && has_unfiled {
            return true;
        }
        let written = (write.contents)().and_then(|bytes| write_atomically(&write.path, &bytes));
        let Err(error) = written else { return false };
        has_unfiled |= write.role == Role::Filing;
        failure.get_or_insert((write.path.clone(), error));
        true
    });
    failure
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    io::Write::write_all(&mut file, bytes)?;
    file.commit()
}
