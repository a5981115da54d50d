//! My games: a file for each game in `games/`, and those deleted in `games/deleted/`.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{io, slice};

use jiff::Timestamp;
use wuzi_disk as disk;
use wuzi_record as record;
use wuzi_record::{Defaults, Format, ReadError, Record};

use super::Folder;
use super::writer::Role;

/// The name of My games in a player's folder.
pub const GAMES: &str = "games";

impl Folder {
    pub fn games(&self) -> PathBuf {
        self.own_path(GAMES)
    }

    /// Reads the player's game that has this id. None if they have deleted it.
    pub fn filed_game(&self, id: u64) -> Option<Result<Record, ReadError>> {
        let path = path_of_id(self, id);
        let path = [unfiled(&path)?, path].into_iter().find(|path| disk::exists(path))?;
        let opened = record::read_file(&path, Defaults::default());
        Some(opened.map(|mut opened| opened.games.swap_remove(0)))
    }
}

/// A game's file is named after the moment that it began, so it has one however often it is filed.
///
/// A game with no id has none: it is a finished game that is being undone, or someone else's.
pub(super) fn path_of(folder: &Folder, record: &Record) -> Option<PathBuf> {
    record.info.id.map(|id| path_of_id(folder, id))
}

pub(super) fn path_of_id(folder: &Folder, id: u64) -> PathBuf {
    let began = Timestamp::from_microsecond(id as i64);
    let name = began.unwrap_or_else(|_| Timestamp::now()).strftime("%Y%m%d-%H%M%S-%6f.wuzi");
    folder.games().join(name.to_string())
}

/// Where a game's file goes while My games refuses it.
pub(super) fn unfiled(path: &Path) -> Option<PathBuf> {
    let name = format!("unfiled-{}", path.file_name()?.display());
    Some(path.parent()?.with_file_name(name))
}

/// Where a game's file goes when it is deleted.
pub(super) fn in_bin(path: &Path) -> PathBuf {
    path.with_file_name("deleted").join(path.file_name().unwrap_or_default())
}

pub(super) fn write(folder: &Folder, path: PathBuf, role: Role, record: Arc<Record>) {
    let written = move || record::write(slice::from_ref(&record), Format::Wuzi);
    folder.write(path, role, Box::new(move || Ok(written().map_err(io::Error::other)?.bytes)));
}

/// The games in a folder, newest first.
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
    /// Newest first; none until the folder has been listed.
    pub paths: Option<Vec<PathBuf>>,
    /// Where each deleted game was, the latest last.
    deleted: Vec<PathBuf>,
}

impl GameList {
    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn delete(&mut self, row: usize, folder: &Folder) -> io::Result<()> {
        // A write that is on its way would bring the game back.
        folder.flush();
        if let Some(paths) = self.paths.as_mut().filter(|paths| row < paths.len()) {
            let bin = in_bin(&paths[row]);
            bin.parent().map_or(Ok(()), disk::create_dir_all)?;
            disk::rename(&paths[row], bin)?;
            self.deleted.push(paths.remove(row));
        }
        Ok(())
    }

    pub fn undelete(&mut self) -> io::Result<()> {
        if let (Some(paths), Some(path)) = (&mut self.paths, self.deleted.last().cloned()) {
            // A game that has been played on since is back already, and newer.
            if let Err(row) = paths.binary_search_by(|other| newest_first(other, &path)) {
                // One that has left the bin must not bar the way to those before it.
                self.deleted.pop_if(|path| !disk::exists(&in_bin(path)));
                disk::rename(in_bin(&path), &path)?;
                paths.insert(row, path);
            }
            self.deleted.pop();
        }
        Ok(())
    }
}
