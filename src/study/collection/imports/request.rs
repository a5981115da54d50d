//! A change to the collection, as it runs on a worker.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use wuzi_engine::Stop;
use wuzi_record::Reader;
use wuzi_store::StoreError;
use wuzi_study::collection::{
    Collection, CollectionError, ImportCounts, ImportNote, ImportOptions,
};

use crate::platform::job::Request;

/// The report of an import lists no more than this many notes.
const MOST_NOTES: usize = 5000;
/// Progress is reported each time that this share of the work has been done.
const PROGRESS_STEP: f32 = 0.01;

/// A request to change the collection in a folder.
pub(super) struct ChangeCollection {
    pub folder: PathBuf,
    pub task: Task,
}

/// What is to be done to the collection.
pub(super) enum Task {
    /// Imports these files and folders.
    Import(Vec<PathBuf>),
    /// Removes the import with this id.
    Remove(i64),
}

/// One answer to [`ChangeCollection`]. Any but `Progress` is the last.
pub(super) enum Report {
    /// This share of the work is done, from 0 to 1.
    Progress(f32),
    Imported {
        counts: ImportCounts,
        /// What the player should know about the files, such as which games were skipped.
        notes: Vec<(PathBuf, ImportNote)>,
        /// What became of a collection file that could not be read.
        store_error: Option<StoreError>,
    },
    /// This many games have been removed.
    Removed(usize),
    Failed(CollectionError),
}

impl Request for ChangeCollection {
    type Answer = Report;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Report)) {
        let reported = Cell::new(0.0);
        let progress = |done: f32| {
            if done >= reported.get() + PROGRESS_STEP {
                reported.set(done);
                answer(Report::Progress(done));
            }
            !stop.is_stopped()
        };
        answer(self.run(&progress).unwrap_or_else(Report::Failed));
    }
}

impl ChangeCollection {
    /// Does the task. `progress` is told how much is done, and returns whether to go on.
    fn run(self, progress: &dyn Fn(f32) -> bool) -> Result<Report, CollectionError> {
        let (mut collection, store_error) = Collection::open(&self.folder)?;
        match self.task {
            Task::Import(paths) => {
                let notes = RefCell::new(Vec::new());
                let add_note = |file: &Path, note| {
                    let mut notes = notes.borrow_mut();
                    if notes.len() < MOST_NOTES {
                        notes.push((file.to_owned(), note));
                    }
                };
                let options = ImportOptions {
                    reader: Reader::default(),
                    game: None,
                    progress,
                    note: &add_note,
                    given: None,
                };
                let counts = collection.import(&paths, &options)?;
                Ok(Report::Imported { counts, notes: notes.take(), store_error })
            }
            Task::Remove(id) => Ok(Report::Removed(collection.remove(&[id], progress)?)),
        }
    }
}
