//! Importing files and folders, removing an import, and keeping up with My games.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::intake::Intake;
use super::{Collection, CollectionError, Outcome};
use crate::record::{Format, Found, NodeId, ReadError, Reader, Record, Warning};
use crate::rules::IllegalMove;
use crate::store::{Stamp, list_games};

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
    pub skipped: usize,
    /// Files that could not be read to their end.
    pub unread: usize,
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
    /// The bytes to read in place of a path's.
    pub given: Option<(&'a Path, &'a [u8])>,
}

impl Collection {
    /// Adds all of it or, if it is stopped or killed, none.
    pub fn import(&mut self, paths: &[PathBuf], how: &Importing) -> Outcome<Imported> {
        let length = |file: &Path| file.metadata().map_or(0, |it| it.len()) as f32 + 1.0;
        let files: Vec<_> = paths.iter().map(|path| files_in(path)).collect();
        let total: f32 = files.iter().flatten().flatten().map(|file| length(file)).sum();
        let (mut intake, mut count, mut done) =
            (Intake::begin(&mut self.db)?, Imported::default(), 0.0);
        for (path, files) in paths.iter().zip(files) {
            let whole = path.canonicalize().unwrap_or(path.clone());
            let import = intake.import(&whole.to_string_lossy(), None)?;
            for file in files {
                let (file, read) = match file {
                    Ok(file) => {
                        let share = length(&file) / total;
                        let progress = |part: f32| (how.progress)(done + part * share);
                        let read = read_file(&file, how, &progress, |record| {
                            let is_new = intake.add(import, record, false)?;
                            *(if is_new { &mut count.added } else { &mut count.known }) += 1;
                            Ok(())
                        });
                        intake.begin_file();
                        done += share;
                        (file, read?)
                    }
                    Err(error) => (
                        error.path().unwrap_or(path).into(),
                        (0, Some(ReadError::Io(error.into()))),
                    ),
                };
                count.skipped += read.0;
                count.unread += usize::from(read.1.is_some());
                read.1.into_iter().for_each(|error| (how.note)(&file, Note::Unread(error)));
                if !(how.progress)(done) {
                    return Err(CollectionError::Stopped);
                }
            }
        }
        intake.commit().map(|()| count)
    }

    /// The latest first.
    pub fn imports(&self) -> Outcome<Vec<Import>> {
        let mut all = self.db.prepare(
            "SELECT id, path, (SELECT count(*) FROM owners WHERE import = id) FROM imports
             WHERE stamp IS NULL ORDER BY id DESC",
        )?;
        let import =
            |(id, path, games): (i64, String, u32)| Import { id, path, games: games as usize };
        let rows = all.query_map([], |row| row.try_into().map(import))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Returns how many games have gone: those that no other import has. No file is touched.
    pub fn remove(&mut self, imports: &[i64], progress: impl FnMut(f32) -> bool) -> Outcome<usize> {
        let mut intake = Intake::begin(&mut self.db)?;
        let count = intake.remove(imports, progress)?;
        intake.commit()?;
        self.db.pragma_query(None, "incremental_vacuum", |_| Ok(()))?;
        Ok(count)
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
        intake.remove(&gone, |_| true)?;
        let mut files = Vec::from_iter(files);
        files.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        for (name, stamp) in files {
            let import = intake.import(&name, Some(stamp))?;
            intake.begin_file();
            // My games itself says why a file does not open.
            let games = Reader::default().file(&self.my_games.join(name)).map(|it| it.opened.games);
            for game in games.iter().flatten().filter(|game| flaw(game).is_none()) {
                intake.add(import, game, true)?;
            }
        }
        intake.commit()
    }
}

/// A path that is named is read whatever it is called. In a folder, only records are.
fn files_in(path: &Path) -> Vec<Result<PathBuf, walkdir::Error>> {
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
    let is_record = |path: &PathBuf| path.is_file() && Format::from_path(path).is_some();
    all.map(|entry| entry.map(|it| it.into_path()))
        .filter(|it| it.as_ref().map_or(true, is_record))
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

/// Hands on each sound game. Returns how many were skipped, and what ended the reading early.
fn read_file(
    file: &Path,
    how: &Importing,
    progress: &dyn Fn(f32) -> bool,
    add: impl FnMut(&Record) -> Outcome<()>,
) -> Outcome<(usize, Option<ReadError>)> {
    let (add, failure) = (RefCell::new(add), RefCell::new(None));
    let (illegal, skipped) = (Cell::new(None), Cell::new(0));
    let is_wanted = |number| how.game.is_none_or(|wanted| wanted == number);
    let skip = |number, names, flaw| {
        skipped.set(skipped.get() + 1);
        (how.note)(file, Note::Skipped(number, names, flaw));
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
                skip(number, Default::default(), Flaw::Damaged(error));
            }
        }
        Found::Game(number, record) => match illegal.take().or_else(|| flaw(&record)) {
            _ if !is_wanted(number) || failure.borrow().is_some() => {}
            Some(flaw) => {
                let players = &record.info.players;
                skip(number, [players.black.export_name(), players.white.export_name()], flaw);
            }
            None => *failure.borrow_mut() = add.borrow_mut()(&record).err(),
        },
    };
    let goes_on = |done| failure.borrow().is_none() && progress(done);
    let reader = Reader { progress: Some(&goes_on), each: Some(&each), ..how.reader };
    let read = match how.given.filter(|given| given.0 == file) {
        Some((_, bytes)) => reader.bytes(bytes.into(), None),
        None => reader.file(file),
    };
    match (failure.take(), read.err()) {
        (Some(failure), _) => Err(failure),
        (_, Some(ReadError::Cancelled)) => Err(CollectionError::Stopped),
        (_, error) => Ok((skipped.get(), error)),
    }
}
