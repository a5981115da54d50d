//! Imports files and folders, and removes an import.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use wuzi_record::{Format, Limit, ReadError, Reader, Warning};
use wuzi_rules::IllegalMoveError;

use super::read_games::{Reading, read_games};
use super::replace::{Replacement, hand_over_to_files};
use super::writer::{Writer, count_imports};
use super::{Collection, CollectionError, Result};

/// A file or a folder that has been imported.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub id: i64,
    pub path: String,
    pub games: usize,
}

/// How many games and files an import has dealt with, in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ImportCounts {
    /// Games that are new to the collection.
    pub added: usize,
    /// Games that the collection had already.
    pub known: usize,
    /// Games of earlier imports that have gone, as the newer copies have corrected or dropped them.
    pub replaced: usize,
    /// Games that were left out for a [`SkipReason`].
    pub skipped: usize,
    /// Files that could not be read to their end.
    pub unread: usize,
    /// Files in folders that are no records of games.
    pub passed_over: usize,
}

/// The reason why a game is not imported.
#[derive(Debug)]
pub enum SkipReason {
    Damaged(ReadError),
    /// The main line's move with this number, from 1, is illegal. A pass has no point.
    Illegal {
        number: usize,
        point: Option<String>,
        cause: IllegalMoveError,
    },
    /// The record is a tree of openings, not a game.
    Library,
    /// The record has no moves and no stones.
    Empty,
}

/// What the player is told of a file.
#[derive(Debug)]
pub enum ImportNote {
    /// The game with this number, from 1, was skipped. Its players are given as far as they are known.
    Skipped(usize, [String; 2], SkipReason),
    Warning(Warning),
    /// The file could not be read to its end. Any games before the error have been imported.
    Unread(ReadError),
}

/// How an import reads its files, and whom it tells of them.
pub struct ImportOptions<'a> {
    /// How the files are read.
    pub reader: Reader<'a>,
    /// The only game to take of each file, from 1.
    pub game: Option<usize>,
    /// This callback hears how much is done, from 0 to 1, and returns whether to go on.
    pub progress: &'a dyn Fn(f32) -> bool,
    /// This callback hears of each thing that the player should know about a file.
    pub note: &'a dyn Fn(&Path, ImportNote),
    /// The bytes to read in place of a path's. They are no file's, so they replace nothing.
    pub given: Option<(&'a Path, &'a [u8])>,
}

/// An import that is under way.
struct Importer<'a> {
    writer: Writer<'a>,
    options: &'a ImportOptions<'a>,
    count: ImportCounts,
    /// The size of all the files.
    total_bytes: f32,
    /// The size of the files that have been read.
    bytes_done: f32,
}

impl Importer<'_> {
    /// Takes in a path that was named, which has these files.
    fn import(&mut self, path: &Path, files: Vec<walkdir::Result<PathBuf>>) -> Result<()> {
        let name = self.stored_path(path);
        let import = self.writer.import_id(&name, None)?;
        for file in files {
            match file {
                Ok(file) => self.file(import, &file, file == path)?,
                Err(error) => {
                    let file = error.path().unwrap_or(path).to_owned();
                    self.note_unread(&file, ReadError::Io(error.into()));
                }
            }
            if !(self.options.progress)(self.bytes_done / self.total_bytes) {
                return Err(CollectionError::Stopped);
            }
        }
        if path.is_dir() && self.options.game.is_none() {
            hand_over_to_files(&mut self.writer, &name)?;
        }
        Ok(())
    }

    /// Takes in one file. `is_named` says that the player named it, and not only its folder.
    fn file(&mut self, import: i64, file: &Path, is_named: bool) -> Result<()> {
        let options = self.options;
        let bytes_before = self.bytes_done;
        let bytes = progress_share(file);
        self.bytes_done += bytes;
        if !is_named && is_database(file) {
            self.count.passed_over += 1;
            return Ok(());
        }
        let path = self.stored_path(file);
        let Self { writer, count, total_bytes, .. } = self;
        let mut current_file = writer.begin_file(import, &path, false)?;
        // A pipe such as /dev/fd/63 has one name for whatever goes through it.
        let is_stream = options.given_for(file).is_some() || !file.is_file();
        let mut replacement =
            if is_stream { None } else { Some(Replacement::begin(writer, &path)?) };
        let progress = |part: f32| (options.progress)((bytes_before + part * bytes) / *total_bytes);
        let mut taken_count = 0;
        let Reading { skipped, error } = read_games(file, options, &progress, |record| {
            let added = writer.add(&mut current_file, record)?;
            taken_count += 1;
            if added.is_new {
                count.added += 1;
            } else {
                count.known += 1;
            }
            if let Some(replacement) = &mut replacement {
                replacement.note(writer, added, record)?;
            }
            Ok(())
        })?;
        count.skipped += skipped.len();
        if let Some(replacement) = replacement {
            let is_read_to_end = error.is_none() && options.game.is_none();
            replacement.finish(writer, is_read_to_end, &skipped)?;
        }
        let promises_games = is_named || Format::from_path(file).is_some() || taken_count > 0;
        match error {
            Some(error) if !promises_games && shows_no_record(&error) => count.passed_over += 1,
            Some(error) => self.note_unread(file, error),
            None => {}
        }
        Ok(())
    }

    fn commit(mut self) -> Result<ImportCounts> {
        self.count.replaced = self.writer.delete_released(|_| (self.options.progress)(1.0))?;
        count_imports(&self.writer.db)?;
        self.writer.commit()?;
        Ok(self.count)
    }

    fn note_unread(&mut self, file: &Path, error: ReadError) {
        self.count.unread += 1;
        (self.options.note)(file, ImportNote::Unread(error));
    }

    /// Returns the one name under which a file is known, however it is reached.
    fn stored_path(&self, path: &Path) -> String {
        let is_file = self.options.given_for(path).is_none();
        let canonical = if is_file { path.canonicalize().ok() } else { None };
        canonical.as_deref().unwrap_or(path).to_string_lossy().into_owned()
    }
}

impl ImportOptions<'_> {
    /// Returns the bytes that are read in place of this file, if any were given.
    pub(super) fn given_for(&self, file: &Path) -> Option<&[u8]> {
        let (path, bytes) = self.given?;
        (path == file).then_some(bytes)
    }
}

impl Collection {
    /// Imports all the files and folders or, if it is stopped or killed, none. A file replaces what was
    /// imported from its path before, and a game replaces the one with its RenjuNet id.
    pub fn import(&mut self, paths: &[PathBuf], options: &ImportOptions) -> Result<ImportCounts> {
        let files: Vec<_> = paths.iter().map(|path| files_in(path)).collect();
        let total_bytes: f32 =
            files.iter().flatten().flatten().map(|file| progress_share(file)).sum();
        let mut importer = Importer {
            writer: Writer::begin(&mut self.db)?,
            options,
            count: ImportCounts::default(),
            total_bytes: total_bytes.max(1.0),
            bytes_done: 0.0,
        };
        for (path, files) in paths.iter().zip(files) {
            importer.import(path, files)?;
        }
        let count = importer.commit()?;
        self.shrink_file();
        Ok(count)
    }

    /// Lists the imports, the latest first.
    pub fn imports(&self) -> Result<Vec<Import>> {
        let mut all = self
            .db
            .prepare("SELECT id, path, games FROM imports WHERE stamp IS NULL ORDER BY id DESC")?;
        let import =
            |(id, path, games): (i64, String, u32)| Import { id, path, games: games as usize };
        let rows = all.query_map([], |row| row.try_into().map(import))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Removes imports, and returns how many games have gone: those that no other import has. No file
    /// is touched.
    pub fn remove(&mut self, imports: &[i64], progress: impl FnMut(f32) -> bool) -> Result<usize> {
        let mut writer = Writer::begin(&mut self.db)?;
        for &import in imports {
            writer.remove(import)?;
        }
        let count = writer.delete_released(progress)?;
        writer.commit()?;
        self.shrink_file();
        Ok(count)
    }

    /// Shrinks the file. If that fails the change before it still stands, and later games use the room.
    fn shrink_file(&self) {
        let _ = self.db.pragma_query(None, "incremental_vacuum", |_| Ok(()));
    }
}

/// Returns a file's share in the progress of an import.
fn progress_share(file: &Path) -> f32 {
    file.metadata().map_or(0, |metadata| metadata.len()) as f32 + 1.0
}

/// Returns whether this may be a database that Wuzi has open. Reading it would undo SQLite's locks.
fn is_database(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.as_encoded_bytes().starts_with(b"sqlite"))
}

/// Returns whether an error means that a file is something else, and not a damaged record.
fn shows_no_record(error: &ReadError) -> bool {
    matches!(
        error,
        ReadError::Empty
            | ReadError::Foreign { .. }
            | ReadError::NotText(_)
            | ReadError::Unexpected { .. }
            | ReadError::Json(_)
            | ReadError::OverLimit { limit: Limit::Bytes, .. }
    )
}

/// Lists a file itself, or all the files in a folder but the hidden ones.
fn files_in(path: &Path) -> Vec<walkdir::Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
    let paths = walk.into_iter().filter_entry(is_shown).map(|entry| entry.map(DirEntry::into_path));
    // Errors are kept, so that they are reported.
    paths.filter(|found| found.as_ref().map_or(true, |path| path.is_file())).collect()
}
