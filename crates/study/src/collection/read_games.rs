//! Reads the games of one file for an import, and skips those that the collection cannot take.

use std::cell::{Cell, RefCell};
use std::path::Path;

use wuzi_record::{NodeId, ReadError, ReadEvent, Reader, Record, Warning};

use super::game_data::players;
use super::{CollectionError, ImportNote, ImportOptions, Result, SkipReason};

/// A tree with more nodes than this is a library, not a game.
const LARGEST_GAME: usize = 20_000;

/// How the reading of a file has gone.
pub struct Reading {
    /// The players of each game that was skipped, or `None` for a game too damaged to tell.
    pub skipped: Vec<Option<[String; 2]>>,
    /// The error that ended the reading early.
    pub error: Option<ReadError>,
}

/// Returns why a record that has been read is no game for the collection, if it is none.
pub fn skip_reason(record: &Record) -> Option<SkipReason> {
    let has_setup = !record.node(NodeId::ROOT).notes().setup.is_empty();
    if record.node_count() > LARGEST_GAME || record.is_library() {
        Some(SkipReason::Library)
    } else if record.main_moves().next().is_none() && !has_setup {
        Some(SkipReason::Empty)
    } else {
        None
    }
}

/// Reads a file, and hands each sound game to `add`. An error from `add` ends the reading.
pub fn read_games(
    file: &Path,
    options: &ImportOptions,
    progress: &dyn Fn(f32) -> bool,
    add: impl FnMut(&Record) -> Result<()>,
) -> Result<Reading> {
    // The reader takes `Fn` callbacks, so what they change is in cells.
    let add = RefCell::new(add);
    let failure = RefCell::new(None);
    let skipped = RefCell::new(Vec::new());
    // The warning of an illegal move comes before the game that has it.
    let illegal_move = Cell::new(None);

    let is_wanted = |number| options.game.is_none_or(|wanted| wanted == number);
    let skip = |number, names: Option<[String; 2]>, reason| {
        skipped.borrow_mut().push(names.clone());
        (options.note)(file, ImportNote::Skipped(number, names.unwrap_or_default(), reason));
    };
    let each = |found| match found {
        ReadEvent::Warning(Warning::IllegalMove {
            in_variation: false,
            number,
            point,
            cause,
            ..
        }) => {
            illegal_move.set(Some(SkipReason::Illegal { number, point, cause }));
        }
        ReadEvent::Warning(warning) => (options.note)(file, ImportNote::Warning(warning)),
        ReadEvent::Damaged(number, error) => {
            illegal_move.set(None);
            if is_wanted(number) {
                skip(number, None, SkipReason::Damaged(error));
            }
        }
        ReadEvent::Game(number, record) => {
            let reason = illegal_move.take().or_else(|| skip_reason(&record));
            if !is_wanted(number) || failure.borrow().is_some() {
                return;
            }
            match reason {
                Some(reason) => skip(number, Some(players(&record)), reason),
                None => *failure.borrow_mut() = add.borrow_mut()(&record).err(),
            }
        }
    };
    let goes_on = |done| failure.borrow().is_none() && progress(done);
    let reader = Reader { progress: Some(&goes_on), on_event: Some(&each), ..options.reader };
    let read = match options.given_for(file) {
        Some(bytes) => reader.read_bytes(bytes, None),
        None => reader.read_file(file),
    };
    if let Some(failure) = failure.take() {
        return Err(failure);
    }
    match read.err() {
        Some(ReadError::Cancelled) => Err(CollectionError::Stopped),
        error => Ok(Reading { skipped: skipped.take(), error }),
    }
}
