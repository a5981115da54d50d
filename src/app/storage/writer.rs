//! The thread that writes. What the disk refuses is kept, and tried again with every later write.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::{fs, io};

use crate::record::write_atomically;

pub(super) type Contents = Box<dyn Fn() -> io::Result<Vec<u8>> + Send>;

pub(super) struct Write {
    pub path: PathBuf,
    pub contents: Contents,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Document,
    /// A game's entry in My games. While that folder refuses it, it is kept beside the folder.
    Filing,
    /// The file may hold the only copy of the game before, so it waits until that is safe.
    Current,
}

pub(super) enum Task {
    Write(Write),
    /// Runs once everything before it has been tried.
    Then(Box<dyn FnOnce() + Send>),
}

/// A write that is still to be done.
struct Due {
    write: Write,
    /// The player has been told that this file cannot be written.
    is_reported: bool,
}

/// Runs until the queue closes. `report` hears of a file once, until it is written again.
pub(super) fn work(queue: &Receiver<Task>, report: impl Fn(PathBuf, io::Error)) {
    let mut due: Vec<Due> = Vec::new();
    while let Ok(first) = queue.recv() {
        let mut waiting = Vec::new();
        for task in [first].into_iter().chain(queue.try_iter()) {
            match task {
                Task::Write(write) => {
                    let older = due.iter().position(|older| older.write.path == write.path);
                    let is_reported = older.is_some_and(|n| due.remove(n).is_reported);
                    due.push(Due { write, is_reported });
                }
                Task::Then(then) => waiting.push(then),
            }
        }
        if let Some((path, error)) = write_all(&mut due) {
            report(path, error);
        }
        waiting.into_iter().for_each(|then| then());
    }
}

/// Leaves in `due` what was not written, and returns the first failure that is news.
fn write_all(due: &mut Vec<Due>) -> Option<(PathBuf, io::Error)> {
    let (mut news, mut is_game_at_risk) = (None, false);
    due.retain_mut(|Due { write, is_reported }| {
        if write.role == Role::Current && is_game_at_risk {
            return true;
        }
        let refuge = write.refuge();
        let Err(error) = write.to(&write.path) else {
            refuge.iter().for_each(|path| fs::remove_file(path).unwrap_or_default());
            return false;
        };
        is_game_at_risk |= refuge.is_some_and(|path| write.to(&path).is_err());
        if !std::mem::replace(is_reported, true) {
            news.get_or_insert((write.path.clone(), error));
        }
        true
    });
    news
}

impl Write {
    fn to(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_atomically(path, &(self.contents)()?)
    }

    /// Where a game goes that cannot be filed.
    fn refuge(&self) -> Option<PathBuf> {
        let name = format!("unfiled-{}", self.path.file_name()?.display());
        (self.role == Role::Filing).then_some(self.path.parent()?.with_file_name(name))
    }
}
