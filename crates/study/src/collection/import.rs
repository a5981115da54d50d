//! Importing files and folders, removing an import, and keeping up with My games.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use wuzi_record::{Format, Found, Limit, NodeId, ReadError, Reader, Record, Warning};
use wuzi_rules::IllegalMove;
use wuzi_store::{Stamp, list_games};

use super::facts::players;
use super::intake::{Intake, count_imports};
use super::replace::{Replacement, hand_over_to_files};
use super::{Collection, CollectionError, Outcome};

/// A tree with more nodes than this is no game.
const LARGEST_GAME: usize = 20_000;

/// A file or a folder that has been imported.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub id: i64,
    pub path: String,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    /// The collection had them already.
    pub known: usize,
    /// Games of earlier imports that have gone, as the newer copies have corrected or dropped them.
    pub replaced: usize,
    pub skipped: usize,
    /// Files that could not be read to their end.
    pub unread: usize,
    /// Files in folders that are no records of games.
    pub passed_over: usize,
}

/// Why a game is skipped.
#[derive(Debug)]
pub enum Flaw {
    Damaged(ReadError),
    /// This move of its main line, from 1. A pass has no point.
    Illegal {
        number: usize,
        point: Option<String>,
        cause: IllegalMove,
    },
    Library,
    Empty,
}

/// What the player is told of a file.
#[derive(Debug)]
pub enum Note {
    /// With the game's number, from 1, and its players as far as they are known.
    Skipped(usize, [String; 2], Flaw),
    Warning(Warning),
    /// Any games before the error have been taken.
    Unread(ReadError),
}

pub struct Importing<'a> {
    /// How the files are read.
    pub reader: Reader<'a>,
    /// The only game to take of each file, from 1.
    pub game: Option<usize>,
    /// Hears how much is done, from 0 to 1, and says whether to go on.
    pub progress: &'a dyn Fn(f32) -> bool,
    pub note: &'a dyn Fn(&Path, Note),
    /// The bytes to read in place of a path's. They are no file's, so they replace nothing.
    pub given: Option<(&'a Path, &'a [u8])>,
}

/// An import that is under way.
struct Run<'a> {
    intake: Intake<'a>,
    how: &'a Importing<'a>,
    count: Imported,
    /// The bytes of all its files, and of those that have been read.
    total_bytes: f32,
    bytes_done: f32,
}

impl Run<'_> {
    /// Takes in a path that was named, which has these files.
    fn import(&mut self, path: &Path, files: Vec<walkdir::Result<PathBuf>>) -> Outcome<()> {
        let name = self.stored_path(path);
        let import = self.intake.import(&name, None)?;
        for file in files {
            match file {
                Ok(file) => self.file(import, &file, file == path)?,
                Err(error) => {
                    let file = error.path().unwrap_or(path).to_owned();
                    self.note_unread(&file, ReadError::Io(error.into()));
                }
            }
            if !(self.how.progress)(self.bytes_done / self.total_bytes) {
                return Err(CollectionError::Stopped);
            }
        }
        if path.is_dir() && self.how.game.is_none() {
            hand_over_to_files(&mut self.intake, &name)?;
        }
        Ok(())
    }

    fn file(&mut self, import: i64, file: &Path, is_named: bool) -> Outcome<()> {
        let how = self.how;
        let (bytes_before, bytes) = (self.bytes_done, weight(file));
        self.bytes_done += bytes;
        if !is_named && is_database(file) {
            self.count.passed_over += 1;
            return Ok(());
        }
        let path = self.stored_path(file);
        let Self { intake, count, total_bytes, .. } = self;
        let mut open_file = intake.open_file(import, &path, false)?;
        // A pipe such as /dev/fd/63 has one name for whatever goes through it.
        let is_stream = how.given_for(file).is_some() || !file.is_file();
        let mut replacement =
            if is_stream { None } else { Some(Replacement::begin(intake, &path)?) };
        let progress = |part: f32| (how.progress)((bytes_before + part * bytes) / *total_bytes);
        let mut taken_count = 0;
        let Reading { skipped, error } = read_file(file, how, &progress, |record| {
            let taken = intake.add(&mut open_file, record)?;
            taken_count += 1;
            if taken.is_new {
                count.added += 1;
            } else {
                count.known += 1;
            }
            replacement.as_mut().map_or(Ok(()), |it| it.note(intake, taken, record))
        })?;
        count.skipped += skipped.len();
        if let Some(replacement) = replacement {
            let is_read_to_end = error.is_none() && how.game.is_none();
            replacement.finish(intake, is_read_to_end, &skipped)?;
        }
        let promises_games = is_named || Format::from_path(file).is_some() || taken_count > 0;
        match error {
            Some(error) if !promises_games && shows_no_record(&error) => count.passed_over += 1,
            Some(error) => self.note_unread(file, error),
            None => {}
        }
        Ok(())
    }

    fn commit(mut self) -> Outcome<Imported> {
        self.count.replaced = self.intake.delete_released(|_| (self.how.progress)(1.0))?;
        count_imports(&self.intake.db)?;
        self.intake.commit()?;
        Ok(self.count)
    }

    fn note_unread(&mut self, file: &Path, error: ReadError) {
        self.count.unread += 1;
        (self.how.note)(file, Note::Unread(error));
    }

    /// The one name under which a file is known, however it is reached.
    fn stored_path(&self, path: &Path) -> String {
        let whole = path.canonicalize().ok().filter(|_| self.how.given_for(path).is_none());
        whole.as_deref().unwrap_or(path).to_string_lossy().into_owned()
    }
}

impl Importing<'_> {
    fn given_for(&self, file: &Path) -> Option<&[u8]> {
        self.given.filter(|given| given.0 == file).map(|given| given.1)
    }
}

impl Collection {
    /// Adds all of it or, if it is stopped or killed, none. A file replaces what was imported from
    /// its path before, and a game replaces the one with its RenjuNet id.
    pub fn import(&mut self, paths: &[PathBuf], how: &Importing) -> Outcome<Imported> {
        let files: Vec<_> = paths.iter().map(|path| files_in(path)).collect();
        let total_bytes: f32 = files.iter().flatten().flatten().map(|file| weight(file)).sum();
        let mut run = Run {
            intake: Intake::begin(&mut self.db)?,
            how,
            count: Imported::default(),
            total_bytes: total_bytes.max(1.0),
            bytes_done: 0.0,
        };
        for (path, files) in paths.iter().zip(files) {
            run.import(path, files)?;
        }
        let count = run.commit()?;
        self.give_back_room();
        Ok(count)
    }

    /// The latest first.
    pub fn imports(&self) -> Outcome<Vec<Import>> {
        let mut all = self
            .db
            .prepare("SELECT id, path, games FROM imports WHERE stamp IS NULL ORDER BY id DESC")?;
        let import =
            |(id, path, games): (i64, String, u32)| Import { id, path, games: games as usize };
        let rows = all.query_map([], |row| row.try_into().map(import))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Returns how many games have gone: those that no other import has. No file is touched.
    pub fn remove(&mut self, imports: &[i64], progress: impl FnMut(f32) -> bool) -> Outcome<usize> {
        let mut intake = Intake::begin(&mut self.db)?;
        for &import in imports {
            intake.remove(import)?;
        }
        let count = intake.delete_released(progress)?;
        intake.commit()?;
        self.give_back_room();
        Ok(count)
    }

    /// Shrinks the file. If that fails the change before it still stands, and later games use the room.
    fn give_back_room(&self) {
        let _ = self.db.pragma_query(None, "incremental_vacuum", |_| Ok(()));
    }

    /// Takes in the changes to My games. While another Wuzi is importing, they wait for the next time.
    pub fn catch_up(&mut self) -> Outcome<()> {
        let name = |path: &Path| Some((path.file_name()?.to_str()?.to_owned(), Stamp::of(path)?));
        let mut files: HashMap<String, Stamp> =
            list_games(&self.my_games).iter().filter_map(|it| name(it)).collect();
        let mut gone = Vec::new();
        let mut known =
            self.db.prepare("SELECT id, path, stamp FROM imports WHERE stamp NOT NULL")?;
        for row in known.query_map([], |row| <(i64, String, i64)>::try_from(row))? {
            let (id, name, stamp) = row?;
            if files.get(&name) == Some(&Stamp(stamp)) {
                files.remove(&name);
            } else {
                gone.push(id)
            }
        }
        drop(known);
        if files.is_empty() && gone.is_empty() {
            return Ok(());
        }
        let mut intake = match Intake::begin(&mut self.db) {
            Err(CollectionError::Busy) => return Ok(()),
            intake => intake?,
        };
        for import in gone {
            intake.remove(import)?;
        }
        intake.delete_released(|_| true)?;
        let mut files = Vec::from_iter(files);
        files.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        for (name, stamp) in files {
            let import = intake.import(&name, Some(stamp))?;
            let mut file = intake.open_file(import, &name, true)?;
            // My games itself says why a file does not open.
            let games = Reader::default().file(&self.my_games.join(name)).map(|it| it.opened.games);
            for game in games.iter().flatten().filter(|game| flaw(game).is_none()) {
                intake.add(&mut file, game)?;
            }
        }
        intake.commit()
    }
}

/// A file's share in the progress of an import.
fn weight(file: &Path) -> f32 {
    file.metadata().map_or(0, |it| it.len()) as f32 + 1.0
}

/// Whether this may be a database that Wuzi has open. Reading it would undo SQLite's locks on it.
fn is_database(file: &Path) -> bool {
    file.extension().is_some_and(|it| it.as_encoded_bytes().starts_with(b"sqlite"))
}

/// Whether an error means that a file is something else, and not that it is a damaged record.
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

/// A file itself, or all the files in a folder but the hidden ones.
fn files_in(path: &Path) -> Vec<walkdir::Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let all = WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown);
    all.map(|entry| entry.map(|it| it.into_path()))
        .filter(|it| it.as_ref().map_or(true, |path| path.is_file()))
        .collect()
}

fn flaw(record: &Record) -> Option<Flaw> {
    if record.node_count() > LARGEST_GAME || record.is_library() {
        Some(Flaw::Library)
    } else {
        let has_stones = !record.node(NodeId::ROOT).notes().setup.is_empty();
        (record.main_moves().next().is_none() && !has_stones).then_some(Flaw::Empty)
    }
}

/// How the reading of a file has gone.
struct Reading {
    /// The players of each game that was skipped. There are none for a game too damaged to tell.
    skipped: Vec<Option<[String; 2]>>,
    /// What ended the reading early.
    error: Option<ReadError>,
}

/// Hands on each sound game.
fn read_file(
    file: &Path,
    how: &Importing,
    progress: &dyn Fn(f32) -> bool,
    add: impl FnMut(&Record) -> Outcome<()>,
) -> Outcome<Reading> {
    let (add, failure) = (RefCell::new(add), RefCell::new(None));
    let (illegal, skipped) = (Cell::new(None), RefCell::new(Vec::new()));
    let is_wanted = |number| how.game.is_none_or(|wanted| wanted == number);
    let skip = |number, names: Option<[String; 2]>, flaw| {
        skipped.borrow_mut().push(names.clone());
        (how.note)(file, Note::Skipped(number, names.unwrap_or_default(), flaw));
    };
    let each = |found| match found {
        Found::Warning(Warning::IllegalMove {
            in_variation: false, number, point, cause, ..
        }) => {
            illegal.set(Some(Flaw::Illegal { number, point, cause }));
        }
        Found::Warning(warning) => (how.note)(file, Note::Warning(warning)),
        Found::Damaged(number, error) => {
            illegal.take();
            if is_wanted(number) {
                skip(number, None, Flaw::Damaged(error));
            }
        }
        Found::Game(number, record) => match illegal.take().or_else(|| flaw(&record)) {
            _ if !is_wanted(number) || failure.borrow().is_some() => {}
            Some(flaw) => skip(number, Some(players(&record)), flaw),
            None => *failure.borrow_mut() = add.borrow_mut()(&record).err(),
        },
    };
    let goes_on = |done| failure.borrow().is_none() && progress(done);
    let reader = Reader { progress: Some(&goes_on), each: Some(&each), ..how.reader };
    let read = match how.given_for(file) {
        Some(bytes) => reader.bytes(bytes.into(), None),
        None => reader.file(file),
    };
    match (failure.take(), read.err()) {
        (Some(failure), _) => Err(failure),
        (_, Some(ReadError::Cancelled)) => Err(CollectionError::Stopped),
        (_, error) => Ok(Reading { skipped: skipped.take(), error }),
    }
}
