//! My games: a file for each game in `games/`. Only the names are listed; a game is read when shown.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Role, Storage};
use crate::app::board::Board;
use crate::app::job::Job;
use crate::app::time::Waker;
use crate::app::{Step, StepSystems};
use crate::record::{self, Defaults, Format, ReadError, Record};

/// How many games are kept in memory, so that scrolling back is instant.
const CACHED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(Step, load_games.in_set(StepSystems::React));
}

impl Storage {
    fn games_folder(&self) -> PathBuf {
        self.home.join("games")
    }

    /// Whether a game in My games may be in play in another window, and so must not be written over.
    pub fn is_shared(&self) -> bool {
        self.tenancy.is_shared()
    }

    /// A game's file is named after the moment that it began, so it has one however often it is filed.
    pub fn file_game(&self, record: Arc<Record>) {
        let began = record.info.id.and_then(|id| Timestamp::from_microsecond(id as i64).ok());
        let name = began.unwrap_or_else(Timestamp::now).strftime("%Y%m%d-%H%M%S-%6f.wuzi");
        self.write_record(self.games_folder().join(name.to_string()), Role::Filing, record);
    }
}

/// A game at its last position.
pub type Entry = Arc<Result<Board, ReadError>>;

#[derive(Resource, Default)]
pub struct Library {
    /// Newest first; none until the folder has been listed.
    paths: Option<Vec<PathBuf>>,
    entries: HashMap<PathBuf, Entry>,
    /// The rows that the screen last asked for.
    wanted: Mutex<Range<usize>>,
    /// Where each deleted game was, the latest last.
    deleted: Vec<PathBuf>,
    listing: Option<Job<Vec<PathBuf>>>,
    reading: Option<Job<Vec<(PathBuf, Entry)>>>,
}

impl Library {
    /// Lists the folder afresh, once the games that are being saved are in it.
    pub fn list(&mut self, storage: &Storage, waker: &Waker) {
        let (folder, written) = (storage.games_folder(), storage.written());
        let listing = Job::start(waker, move |_| {
            written.recv().unwrap_or_default();
            let files =
                fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
            let mut paths: Vec<_> =
                files.filter(|path| Format::from_path(path).is_some()).collect();
            paths.sort_unstable_by(|a, b| newest_first(a, b));
            paths
        });
        *self = Self {
            listing: Some(listing),
            deleted: std::mem::take(&mut self.deleted),
            ..default()
        };
    }

    pub fn count(&self) -> Option<usize> {
        self.paths.as_ref().map(Vec::len)
    }

    /// Asks for these rows to be read.
    pub fn want(&self, rows: Range<usize>, waker: &Waker) {
        if let Ok(mut wanted) = self.wanted.lock()
            && std::mem::replace(&mut *wanted, rows.clone()) != rows
        {
            waker.now();
        }
    }

    pub fn row(&self, row: usize) -> Option<(&Path, &Entry)> {
        let path = self.paths.as_ref()?.get(row)?;
        Some((path, self.entries.get(path)?))
    }

    /// Moves a game to `games/deleted/`.
    pub fn delete(&mut self, row: usize) -> io::Result<()> {
        let Some(paths) = self.paths.as_mut().filter(|paths| row < paths.len()) else {
            return Ok(());
        };
        let bin = in_bin(&paths[row]);
        bin.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(&paths[row], bin)?;
        self.deleted.push(paths.remove(row));
        Ok(())
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn undelete(&mut self) -> io::Result<()> {
        if let (Some(paths), Some(path)) = (&mut self.paths, self.deleted.last()) {
            // A game that has been played on since is back already, and newer.
            if let Err(row) = paths.binary_search_by(|other| newest_first(other, path)) {
                fs::rename(in_bin(path), path)?;
                paths.insert(row, path.clone());
            }
            self.deleted.pop();
        }
        Ok(())
    }
}

fn newest_first(a: &Path, b: &Path) -> Ordering {
    b.as_os_str().cmp(a.as_os_str())
}

fn in_bin(path: &Path) -> PathBuf {
    path.with_file_name("deleted").join(path.file_name().unwrap_or_default())
}

fn load_games(mut library: ResMut<Library>, waker: Res<Waker>) {
    let library = &mut *library;
    if let Some(paths) = library.listing.as_ref().and_then(Job::poll) {
        (library.paths, library.listing) = (Some(paths), None);
    }
    if let Some(entries) = library.reading.as_ref().and_then(Job::poll) {
        library.entries.extend(entries);
        library.reading = None;
    }
    let (Some(paths), None, Ok(rows)) = (&library.paths, &library.reading, library.wanted.lock())
    else {
        return;
    };
    let shown = &paths[rows.start.min(paths.len())..rows.end.min(paths.len())];
    if library.entries.len() > CACHED {
        library.entries.retain(|path, _| shown.contains(path));
    }
    let unread = shown.iter().filter(|&path| !library.entries.contains_key(path));
    let unread: Vec<PathBuf> = unread.cloned().collect();
    if !unread.is_empty() {
        library.reading = Some(Job::start(&waker, |_| unread.into_iter().map(read).collect()));
    }
}

fn read(path: PathBuf) -> (PathBuf, Entry) {
    let opened = record::read_file(&path, Defaults::default());
    (path, Arc::new(opened.map(|opened| Board::replay(opened.games.into(), 0))))
}
