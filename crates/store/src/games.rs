//! My games: a file for each game in `games/`, and those deleted in `games/deleted/`.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{io, slice};

use jiff::Timestamp;
use wuzi_disk as disk;
use wuzi_record as record;
use wuzi_record::{Format, ReadError, Reader, Record};

use crate::Folder;
use crate::writer::Role;

/// The name of My games in a player's folder.
pub const GAMES: &str = "games";

impl Folder {
    /// Returns the path of the player's My games.
    pub fn games(&self) -> PathBuf {
        self.own_path(GAMES)
    }

    /// Reads the player's game that has this id. Returns `None` if they have deleted it.
    pub fn filed_game(&self, id: u64) -> Option<Result<Record, ReadError>> {
        let path = path_of_id(self, id);
        let path = [unfiled(&path)?, path].into_iter().find(|path| disk::exists(path))?;
        let opened = Reader::default().read_file(&path);
        Some(opened.map(|mut opened| opened.games.swap_remove(0)))
    }
}

/// Returns the path of a game in My games. It is named after the moment when the game began, so the
/// game has one file however often it is filed.
///
/// A game with no id has no path: it is a finished game that is being undone, or someone else's.
pub(crate) fn path_of(folder: &Folder, record: &Record) -> Option<PathBuf> {
    record.info.id.map(|id| path_of_id(folder, id))
}

pub(crate) fn path_of_id(folder: &Folder, id: u64) -> PathBuf {
    let began = Timestamp::from_microsecond(id as i64);
    let name = began.unwrap_or_else(|_| Timestamp::now()).strftime("%Y%m%d-%H%M%S-%6f.wuzi");
    folder.games().join(name.to_string())
}

/// Returns where a game's file goes while My games refuses it.
pub(crate) fn unfiled(path: &Path) -> Option<PathBuf> {
    let name = format!("unfiled-{}", path.file_name()?.display());
    Some(path.parent()?.with_file_name(name))
}

/// Returns where a game's file goes when it is deleted.
pub(crate) fn in_bin(path: &Path) -> PathBuf {
    path.with_file_name("deleted").join(path.file_name().unwrap_or_default())
}

/// Queues a write of a game as a `.wuzi` file.
pub(crate) fn write(folder: &Folder, path: PathBuf, role: Role, record: Arc<Record>) {
    let written = move || record::write(slice::from_ref(&record), Format::Wuzi);
    folder.write(path, role, Box::new(move || Ok(written().map_err(io::Error::other)?.bytes)));
}

/// Lists the game files in a folder, newest first.
pub fn list_games(games: &Path) -> Vec<PathBuf> {
    let files = disk::list(games).into_iter();
    let mut paths: Vec<_> = files.filter(|path| Format::from_path(path).is_some()).collect();
    paths.sort_unstable_by(|a, b| newest_first(a, b));
    paths
}

fn newest_first(a: &Path, b: &Path) -> Ordering {
    b.as_os_str().cmp(a.as_os_str())
}

/// The list of games, as deleting and undeleting change it.
#[derive(Default)]
pub struct GameList {
    /// The paths are newest first, and `None` until the folder has been listed.
    pub paths: Option<Vec<PathBuf>>,
    /// The paths that the deleted games had, with the latest last.
    deleted: Vec<PathBuf>,
}

impl GameList {
    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Moves the game in this row to the bin.
    pub fn delete(&mut self, row: usize, folder: &Folder) -> io::Result<()> {
        // A write that is on its way would bring the game back.
        folder.flush();
        if let Some(paths) = self.paths.as_mut().filter(|paths| row < paths.len()) {
            let bin = in_bin(&paths[row]);
            if let Some(bin_folder) = bin.parent() {
                disk::create_dir_all(bin_folder)?;
            }
            disk::rename(&paths[row], bin)?;
            self.deleted.push(paths.remove(row));
        }
        Ok(())
    }

    /// Brings back the game that was deleted last.
    pub fn undelete(&mut self) -> io::Result<()> {
        let Some(paths) = &mut self.paths else { return Ok(()) };
        let Some(path) = self.deleted.last().cloned() else { return Ok(()) };
        // A game that has been played on since is back already, and newer.
        if let Err(row) = paths.binary_search_by(|other| newest_first(other, &path)) {
            // A game that has left the bin must not bar the way to those before it.
            self.deleted.pop_if(|path| !disk::exists(&in_bin(path)));
            disk::rename(in_bin(&path), &path)?;
            paths.insert(row, path);
        }
        self.deleted.pop();
        Ok(())
    }
}
